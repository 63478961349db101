// genelace serve: explore a result in the browser.
#include <memory>

#include "cli/command.h"
#include "genelace/build.h"
#include "serve/server.h"

namespace genelace {
namespace {

class ServeCommand : public Command {
 public:
  std::string name() const override { return "serve"; }
  std::string summary() const override { return "Explore a result in the browser"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {.flags = "--port",
             .value_name = "N",
             .target = &port_,
             .help = "The port; 0 is any (default: 8765, or any if that is taken)",
             .most = 65535},
            {"--host", "ADDRESS", &host_, "The address to listen on (default: this machine alone)"}};
  }

  void run(Progress& progress) const override {
    if (result_format_version(folder_, ResultKind::kPathways) > 0) {
      throw Error(folder_, "this holds pathways; open its report.html in a browser");
    }
    if (host_.empty()) throw UsageError("--host needs an address");
    progress.stage("Loading", 0);
    const LoadedResult result(folder_);
    progress.stage("", 0);
    if (!is_any_of(host_, {"127.0.0.1", "localhost", "::1"})) {
      progress.note("anyone who can reach this address can read the result");
    }
    serve(result, {host_, port_ == kUnset ? std::nullopt : std::optional<int>(port_)},
          [&](const std::string& address) {
            write_file("", address + '\n');
            progress.note("open " + address + " in a browser; Ctrl-C stops the server");
          });
  }

 private:
  static constexpr size_t kUnset = SIZE_MAX;

  std::string folder_;
  size_t port_ = kUnset;
  std::string host_ = ServerOptions().host;
};

}  // namespace

std::unique_ptr<Command> serve_command() { return std::make_unique<ServeCommand>(); }

}  // namespace genelace
