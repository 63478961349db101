#include "cli/run.h"

int main(int argc, char** argv) { return genelace::run_command_line(argc, argv); }
