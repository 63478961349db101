find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)

pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC genelace_cli GTest::gmock nlohmann_json::nlohmann_json PkgConfig::Highway
                                          ZLIB::ZLIB LibArchive::LibArchive httplib::httplib)
target_compile_definitions(test_support PUBLIC GENELACE_PROGRAM="$<TARGET_FILE:genelace>"
                                               GENELACE_BENCHMARKS="${PROJECT_SOURCE_DIR}/benchmarks"
                                               GENELACE_RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released")
target_compile_options(test_support PUBLIC -O1)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(fuzz|support)/[^/]*$")
add_executable(genelace_tests ${sources})
target_link_libraries(genelace_tests PRIVATE test_support GTest::gtest_main)
add_dependencies(genelace_tests genelace)
gtest_discover_tests(genelace_tests DISCOVERY_MODE PRE_TEST)

# Compiled always, so that they are kept up, but linked only by the `fuzz` preset.
foreach(name readers results workbooks)
  if(CMAKE_CXX_FLAGS MATCHES fuzzer)
    add_executable(fuzz_${name} fuzz/${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT fuzz/${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE test_support)
endforeach()

file(GLOB page_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/tests/*.test.mjs)
foreach(file ${page_tests})
  get_filename_component(name ${file} NAME_WE)
  foreach(browser chromium firefox)
    add_test(NAME Pages.${name}.${browser} COMMAND node --test ${file})
    set_tests_properties(Pages.${name}.${browser} PROPERTIES TIMEOUT 300
                         ENVIRONMENT "GENELACE_PROGRAM=$<TARGET_FILE:genelace>;BROWSER=${browser}")
  endforeach()
endforeach()

add_test(NAME Layers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_test(NAME Installation COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${PROJECT_BINARY_DIR})
add_test(NAME Library COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library.sh ${PROJECT_BINARY_DIR}
                              -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS})
