// genelace workflow: a build as a Snakemake workflow.

#include <memory>

#include "cli/build_options.h"
#include "genelace/project.h"

namespace genelace {
namespace {

class WorkflowCommand : public Command {
 public:
  std::string name() const override { return "workflow"; }
  std::string summary() const override {
    return "Write a build as a Snakemake workflow, with a job for each data set";
  }

  std::vector<Option> options() override {
    return arguments_.options(
        {{"-o,--output", "DIR", &output_,
          "Write a Snakefile and a Slurm profile here (default: print the Snakefile)"}});
  }

  void run(Progress& progress) const override {
    write_workflow(read_project(arguments_.project), arguments_.checked(),
                   std::filesystem::read_symlink("/proc/self/exe"), output_, progress);
  }

 private:
  BuildArguments arguments_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> workflow_command() { return std::make_unique<WorkflowCommand>(); }

}  // namespace genelace
