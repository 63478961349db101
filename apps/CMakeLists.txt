find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_module(serve USES library WITH nlohmann_json::nlohmann_json httplib::httplib)
add_module(cli USES library serve WITH CLI11::CLI11)

add_executable(genelace main.cpp)
target_link_libraries(genelace PRIVATE genelace_cli)
