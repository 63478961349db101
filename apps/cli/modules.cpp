// genelace modules: the whole network divided, and its modules set against samples and traits.
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/group_options.h"
#include "genelace/build.h"
#include "genelace/common.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class ModulesCommand : public Command {
 public:
  std::string name() const override { return "modules"; }
  std::string summary() const override {
    return "Divide the network into modules, and relate them to samples and traits";
  }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {"--table",
             "NAME",
             &table_,
             "What to show (default: genes, or what --matrix or --traits allows)",
             false,
             {"genes", "modules", "activity", "traits"}},
            {.flags = "--resolution",
             .value_name = "X",
             .target = &options_.resolution,
             .help = "Higher gives more and smaller modules",
             .least = 0.001,
             .most = 1000},
            {"--matrix", "FILE", &matrix_,
             "The samples: a file, or the name of a data set (default: the result's only matrix)"},
            {"--traits", "FILE", &traits_, "A table with the traits of each sample"},
            fdr_option(options_.max_fdr),
            seed_option(options_.seed),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const std::string table = chosen_table();
    if (table == "traits" && traits_.empty()) throw UsageError("that table needs --traits");
    const Result result = load_result(folder_);
    const std::vector<Module> modules = modules_of(result, options_);
    progress.note(describe_modules(modules));
    TableWriter out(output_);
    if (table == "genes") {
      write_module_genes(out, modules, result.genes());
    } else if (table == "modules") {
      write_modules(out, modules, result);
    } else {
      const ModuleActivity activity = activity_of(modules, samples_from_argument(matrix_, result, progress));
      table == "activity"
          ? write_activity(out, activity)
          : write_trait_links(out, link_traits(activity, traits_from({traits_}, activity.samples, progress)),
                              modules, result);
    }
    out.commit();
  }

 private:
  std::string chosen_table() const {
    if (!table_.empty()) return table_;
    if (!traits_.empty()) return "traits";
    return matrix_.empty() ? "genes" : "activity";
  }

  std::string folder_;
  std::string table_;
  std::string matrix_;
  std::string traits_;
  ModuleOptions options_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> modules_command() { return std::make_unique<ModulesCommand>(); }

}  // namespace genelace
