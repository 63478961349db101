// Failures that are the user's to mend. They are thrown where found and printed once, by the command line.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace genelace {

class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message) : std::runtime_error(message) {}
  Error(const std::string& file, const std::string& cause)
      : std::runtime_error(file + ": " + cause), cause_start_(file.size() + 2) {}
  Error(const std::string& file, size_t line, const std::string& cause)
      : Error(line == 0 ? file : file + ":" + std::to_string(line), cause) {}

  /// The message without the place.
  std::string cause() const { return what() + cause_start_; }

 private:
  size_t cause_start_ = 0;
};

/// The command was called wrongly, as opposed to given a bad file.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// The caller asked for a stop. It is no Error, so that nothing takes it for a fault of the input.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

/// Returns `work()`, putting the file's name before any error of code that knows no files.
template <typename Work>
auto naming_file(const std::string& file, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
}

}  // namespace genelace
