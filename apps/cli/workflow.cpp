// genelace workflow: a build as a Snakemake workflow.
#include "project/setup/workflow.h"

#include <memory>

#include "cli/build_options.h"
#include "core/error.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;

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
    const Project project = read_project(arguments_.project);
    const std::string text =
        snakefile_text(project, arguments_.checked(), std::filesystem::read_symlink("/proc/self/exe"));
    if (!project.genes.has("names")) {
      progress.note("with no [genes] `names` file, every job must look at every data set's file");
    }
    const Path output(output_);
    const bool is_folder =
        !output.empty() && output.filename() != "Snakefile" && output.extension() != ".smk";
    const Path snakefile = is_folder ? output / "Snakefile" : output;
    if (fs::is_regular_file(snakefile) &&
        !read_bytes(snakefile).starts_with(text.substr(0, text.find('\n')))) {
      throw Error(snakefile, "genelace did not write this, so it is left alone; choose another -o");
    }
    if (is_folder) fs::create_directories(output / "slurm");
    write_file(snakefile, text);
    if (!is_folder) return;
    if (!fs::exists(output / "slurm/config.yaml")) write_file(output / "slurm/config.yaml", slurm_profile());
    progress.note("in " + output_ + ", run `snakemake --cores N`, or `snakemake --profile slurm`");
  }

 private:
  BuildArguments arguments_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> workflow_command() { return std::make_unique<WorkflowCommand>(); }

}  // namespace genelace
