include(GNUInstallDirs)
include(${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake)

# One library a folder. USES names the modules that it builds on, WITH its outside libraries.
function(add_module folder)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;WITH")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  cmake_path(GET folder FILENAME name)
  list(TRANSFORM module_USES REPLACE ".*/" "")
  list(TRANSFORM module_USES PREPEND genelace_)
  add_library(genelace_${name} STATIC ${sources})
  target_include_directories(genelace_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_libraries(genelace_${name} PUBLIC ${module_USES} fmt::fmt PRIVATE ${module_WITH})
endfunction()

# Builds a file into a module, as `std::string_view name()`.
function(embed module name file)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${name}.cpp @ONLY)
  target_sources(genelace_${module} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp PROPERTIES OBJECT_DEPENDS ${file})
endfunction()

add_module(core WITH TBB::tbb PkgConfig::Highway)
add_module(system USES core WITH CURL::libcurl LibArchive::LibArchive OpenSSL::Crypto PkgConfig::xxHash ZLIB::ZLIB)
add_module(math USES core WITH Boost::headers Eigen3::Eigen PkgConfig::Highway)
add_module(formats USES math system WITH nlohmann_json::nlohmann_json ICU::uc EXPAT::EXPAT pugixml::pugixml FastFloat::fast_float)
add_module(network/reference USES math)
add_module(network/calibrate USES network/reference WITH Boost::headers)
add_module(network/evaluate USES network/reference)
add_module(network/evidence USES network/calibrate)
add_module(network/association USES network/calibrate)
add_module(network/weighted_sum USES network/association network/evaluate)
add_module(network/learned USES network/weighted_sum)
add_module(network/magic USES network/calibrate)
add_module(network/profiles USES network/association)
add_module(network/query USES network/learned network/profiles)
add_module(network/build USES network/evidence network/magic network/query)
add_module(pathways USES math)
add_module(report)
add_module(store USES formats network/build pathways report WITH nlohmann_json::nlohmann_json)
add_module(project USES store WITH cereal::cereal tomlplusplus::tomlplusplus)
add_module(simulate USES formats)
target_compile_definitions(genelace_core PRIVATE GENELACE_VERSION="${PROJECT_VERSION}")

target_compile_definitions(genelace_system PRIVATE ZLIB_CONST)

embed(project builtin_catalogue ${PROJECT_SOURCE_DIR}/share/catalogue.toml)

embed(project snakefile_rules ${PROJECT_SOURCE_DIR}/share/workflow/rules.smk)
embed(project slurm_profile ${PROJECT_SOURCE_DIR}/share/workflow/slurm.yaml)
embed(project slurm_v8_profile ${PROJECT_SOURCE_DIR}/share/workflow/slurm_v8.yaml)

set(web ${PROJECT_SOURCE_DIR}/web)
set(pages ${CMAKE_CURRENT_BINARY_DIR}/pages)
find_program(NPM npm REQUIRED)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/*)
add_custom_command(OUTPUT ${web}/node_modules/.package-lock.json DEPENDS ${web}/package-lock.json
                   COMMAND ${NPM} ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error WORKING_DIRECTORY ${web})
add_custom_command(OUTPUT ${pages}/style.css ${pages}/report.js ${pages}/explorer.js
                   DEPENDS ${page_sources} ${web}/bundle.mjs ${web}/node_modules/.package-lock.json
                   COMMAND ${NPM} run --silent bundle ${pages} WORKING_DIRECTORY ${web} VERBATIM)
embed(report page_style ${pages}/style.css)
embed(report report_script ${pages}/report.js)
embed(report explorer_script ${pages}/explorer.js)

file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS *.cpp *.h)
set(checksum ${CMAKE_CURRENT_BINARY_DIR}/source_checksum.txt)
add_custom_command(OUTPUT ${checksum} DEPENDS ${all_sources} ${page_sources}
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${all_sources};${page_sources}" -DOUTPUT=${checksum}
                           -DCOMPILER=${CMAKE_CXX_COMPILER_VERSION} -P ${PROJECT_SOURCE_DIR}/cmake/source_checksum.cmake VERBATIM)
embed(project source_checksum ${checksum})

add_library(genelace_library INTERFACE)
add_library(genelace::genelace ALIAS genelace_library)
set_target_properties(genelace_library PROPERTIES EXPORT_NAME genelace)
target_compile_features(genelace_library INTERFACE cxx_std_20)
target_link_libraries(genelace_library INTERFACE genelace_project genelace_simulate)
target_include_directories(genelace_library INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/genelace/detail>)
