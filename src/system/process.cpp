#include "system/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "core/error.h"
#include "core/strings.h"
#include "system/output.h"

namespace genelace {

ProcessResult run_process(const std::vector<std::string>& arguments, const std::string& package) {
  std::vector<std::string> owned = arguments;
  std::vector<char*> argv(owned.size() + 1);
  std::ranges::transform(owned, argv.begin(), [](std::string& argument) { return argument.data(); });

  const TemporaryFolder logs;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, (logs / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, (logs / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, argv[0], &streams, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (failure != 0) {
    throw Error(fmt::format("cannot run {}: {}; on Debian, install the package {}", arguments[0],
                            std::generic_category().message(failure), package));
  }

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw Error("cannot wait for " + arguments[0] + ": " + last_system_error());
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_bytes(logs / "out"),
          read_bytes(logs / "err")};
}

void run_tool(const std::vector<std::string>& arguments, const std::string& package) {
  constexpr size_t kShownBytes = 1000;
  const ProcessResult result = run_process(arguments, package);
  if (result.status == 0) return;
  std::string printed = result.out + result.err;
  printed.erase(printed.find_last_not_of('\n') + 1);
  printed.erase(0, printed.size() - std::min(printed.size(), kShownBytes));
  throw Error(fmt::format("{} failed with status {} and printed:\n{}", arguments[0], result.status, printed));
}

Path find_program(const std::string& name) {
  const char* folders = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  for (const std::string_view folder : split(folders ? folders : "", ':')) {
    if (access((Path(folder) / name).c_str(), X_OK) == 0) return Path(folder) / name;
  }
  return {};
}

}  // namespace genelace
