#include "cli/signals.h"

#include <fcntl.h>
#include <unistd.h>
#include <array>
#include <csignal>
#include <thread>

#include "genelace/tools.h"

namespace genelace {
namespace {

std::array<int, 2> signal_pipe{};

/// A handler may do next to nothing, so it wakes a thread.
void pass_on(int signal) {
  const auto number = static_cast<char>(signal);
  if (write(signal_pipe[1], &number, 1) != 1) _exit(128 + signal);
}

}  // namespace

void clean_up_on_signals() {
  if (pipe2(signal_pipe.data(), O_CLOEXEC) != 0) return;
  std::thread([] {
    char number = 0;
    while (read(signal_pipe[0], &number, 1) != 1) {
    }
    remove_temporary_files();
    std::signal(number, SIG_DFL);
    std::raise(number);
  }).detach();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, pass_on) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
  }
}

}  // namespace genelace
