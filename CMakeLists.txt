cmake_minimum_required(VERSION 3.25)
project(genelace VERSION 0.4.0 DESCRIPTION "Probabilistic gene networks" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # The Python module holds the same libraries.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Options structs are filled by naming only the fields that differ from their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 sees an overlap in plain std::string concatenation.
endif()

find_package(httplib QUIET)
if(NOT httplib_FOUND) # Debian's build describes itself only to pkg-config.
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::Httplib)
endif()

add_subdirectory(src)
add_subdirectory(apps)
include(cmake/Packaging.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()

option(GENELACE_PYTHON "Build the Python package, in python/ of the build folder" OFF)
if(GENELACE_PYTHON)
  add_subdirectory(python)
endif()
