find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/genelace)
file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
pybind11_add_module(genelace_python NO_EXTRAS ${sources})
target_include_directories(genelace_python PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(genelace_python PRIVATE genelace::genelace)
target_link_options(genelace_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(genelace_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                                                 INSTALL_RPATH_USE_LINK_PATH ON)

file(GLOB files CONFIGURE_DEPENDS genelace/*.py genelace/*.pyi genelace/py.typed)
add_custom_target(python_sources COMMAND ${CMAKE_COMMAND} -E make_directory ${package}
                                 COMMAND ${CMAKE_COMMAND} -E copy_if_different ${files} ${package} VERBATIM)
add_dependencies(genelace_python python_sources)

if(SKBUILD)
  install(TARGETS genelace_python DESTINATION genelace COMPONENT python)
  install(TARGETS genelace DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
endif()

if(BUILD_TESTING)
  add_test(NAME Python COMMAND Python::Interpreter -m pytest -q -p no:cacheprovider --doctest-modules ${package}
                               ${CMAKE_CURRENT_SOURCE_DIR}/tests)
  set_tests_properties(Python PROPERTIES TIMEOUT 600 ENVIRONMENT
      "PYTHONPATH=${PROJECT_BINARY_DIR}/python;PYTHONDONTWRITEBYTECODE=1;GENELACE_PROGRAM=$<TARGET_FILE:genelace>;MPLBACKEND=agg")
endif()
