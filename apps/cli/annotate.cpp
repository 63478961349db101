// genelace annotate: the likely processes of each gene.

#include <memory>

#include "cli/command.h"
#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class AnnotateCommand : public Command {
 public:
  std::string name() const override { return "annotate"; }
  std::string summary() const override { return "Predict each gene's processes"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {"--genes", "GENES", &genes_, "Only these: a file, or names with commas between"},
            {"--unannotated", "", &unannotated_, "Only genes with no known term"},
            {.flags = "--top",
             .value_name = "N",
             .target = &options_.terms_per_gene,
             .help = "Terms for each gene",
             .least = 1},
            seed_option(options_.seed),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const Result result = load_result(folder_);
    const GeneIndex& genes = result.genes();
    const GeneList wanted =
        genes_.empty() ? all_genes(genes.size()) : genes_from_argument(genes_, genes, progress);
    write_table(output_, [&](TableWriter& out) {
      answer_functions(out, result, wanted, unannotated_, options_, progress);
    });
  }

 private:
  std::string folder_;
  std::string genes_;
  bool unannotated_ = false;
  FunctionOptions options_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> annotate_command() { return std::make_unique<AnnotateCommand>(); }

}  // namespace genelace
