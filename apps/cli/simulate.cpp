// genelace simulate: a made-up organism to try the program on.
#include <fmt/format.h>

#include <memory>

#include "cli/command.h"
#include "genelace/project.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class SimulateCommand : public Command {
 public:
  std::string name() const override { return "simulate"; }
  std::string summary() const override { return "Make a project for a simulated organism with known truth"; }

  std::vector<Option> options() override {
    return {{"-o,--output", "DIR", &folder_, "The folder to write", true},
            {.flags = "--genes",
             .value_name = "N",
             .target = &simulation_.genes,
             .help = "Genes",
             .least = 50,
             .most = kMaxGenes},
            {.flags = "--datasets",
             .value_name = "K",
             .target = &simulation_.expression_sets,
             .help = "Expression sets of 50 arrays",
             .most = 9999},
            seed_option(simulation_.seed)};
  }

  void run(Progress& progress) const override {
    progress.stage("Simulating", 0);
    write_simulated_project(folder_, simulation_);
    progress.note(fmt::format("{}: a simulated organism of {} genes",
                              (Path(folder_) / "genelace.toml").string(), simulation_.genes));
  }

 private:
  std::string folder_;
  SimulationOptions simulation_;
};

}  // namespace

std::unique_ptr<Command> simulate_command() { return std::make_unique<SimulateCommand>(); }

}  // namespace genelace
