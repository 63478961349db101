cmake_minimum_required(VERSION 3.25)
project(genelace_examples LANGUAGES CXX)

if(NOT TARGET genelace::genelace)
  find_package(genelace REQUIRED)
endif()

add_executable(rank_in_memory rank_in_memory.cpp)
target_link_libraries(rank_in_memory PRIVATE genelace::genelace)
