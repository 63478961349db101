// The command line: parses it, runs one command and prints any error.
#pragma once

namespace genelace {

/// Returns the exit status: 0, 1 for a failure, or 2 for wrong usage.
int run_command_line(int argc, const char* const* argv);

}  // namespace genelace
