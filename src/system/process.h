// Running other programs, without a shell.
#pragma once

#include <string>
#include <vector>

#include "system/files.h"

namespace genelace {

struct ProcessResult {
  int status = 0;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;
};

/// Runs a program found on PATH. If there is none, the error names the Debian `package` to install.
ProcessResult run_process(const std::vector<std::string>& arguments, const std::string& package);
/// The same, but failure is an error that quotes what the program printed.
void run_tool(const std::vector<std::string>& arguments, const std::string& package);

/// Where it is on PATH; empty if nowhere.
Path find_program(const std::string& name);

}  // namespace genelace
