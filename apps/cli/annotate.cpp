// genelace annotate: the likely processes of each gene.

#include <fmt/format.h>

#include <algorithm>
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
    const Reference& terms = result.terms();
    GeneList wanted = all_genes(genes.size());
    if (!genes_.empty()) wanted = genes_from_argument(genes_, genes, progress);
    const auto annotated =
        std::ranges::stable_partition(wanted, [&](GeneId gene) { return !terms.annotated()[gene]; });
    if (unannotated_) wanted.erase(annotated.begin(), annotated.end());

    progress.stage("Predicting", 0);
    const FunctionPredictions predictions = functions_of(wanted, result, options_);
    progress.stage("", 0);
    if (2 * terms.annotated_genes().size() < genes.size()) {
      progress.note(
          "most genes have no term: their probabilities hold only if they belong to some term of this "
          "reference");
    }
    progress.note(fmt::format(
        "for genes like the unannotated ones, expect a right term first for {:.0f}%, and among the first ten "
        "for {:.0f}% (from {} annotated genes, with their own terms hidden)",
        100 * predictions.right_in_first, 100 * predictions.right_in_ten, predictions.judged_genes));

    TableWriter out(output_);
    write_functions(out, wanted, predictions, result);
    out.commit();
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
