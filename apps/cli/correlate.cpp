// genelace correlate: the most correlated pairs of a matrix's rows.
#include <memory>

#include "cli/command.h"
#include "core/error.h"
#include "formats/expression/matrix_files.h"
#include "formats/text/table_writer.h"
#include "math/correlation.h"
#include "network/evidence/normalise.h"

namespace genelace {
namespace {

class CorrelateCommand : public Command {
 public:
  std::string name() const override { return "correlate"; }
  std::string summary() const override { return "List the most correlated pairs of genes in a matrix"; }

  std::vector<Option> options() override {
    return {
        {.flags = "MATRIX", .target = &matrix_, .help = "A table with a gene on each row", .required = true},
        {.flags = "--top", .value_name = "N", .target = &top_, .help = "How many pairs to list", .least = 1},
        {"--as-is", "", &as_is_, "Do not take logarithms of counts, intensities or unlogged ratios"},
        {"--samples", "COLUMN", &samples_,
         "The columns to use: titles, patterns such as 'LFQ*', or ranges such as 5-40"},
        {"--transposed",
         "ANSWER",
         &transposed_,
         "Whether the genes are across the top",
         false,
         {"auto", "true", "false"}},
        output_option(output_)};
  }

  void run(Progress& progress) const override {
    TableWriter out(output_);
    progress.stage("Reading", 0);
    NameResolver names;
    const MatrixOptions options{
        {.samples = samples_,
         .transposed = transposed_ == "auto" ? std::nullopt : std::optional(transposed_ == "true")}};
    Matrix rows = read_matrix_file(matrix_, names, options).values;
    for (const auto& complaint : names.tally().complaints()) progress.note(complaint);
    for (const auto& note : names.account().notes) progress.note(note);
    const Normalised normalised = naming_file(matrix_, [&] {
      return normalise_expression(std::move(rows),
                                  {as_is_ ? std::optional(ExpressionScale::kLogRatios) : std::nullopt});
    });
    for (const auto& note : normalised.notes) progress.note(note);
    const Matrix& matrix = normalised.groups[0];
    progress.stage("Correlating", 0);
    const ScoredPairs pairs = top_correlations(matrix, top_);
    progress.stage("", 0);
    if (pairs.empty()) progress.note("no two genes vary over five or more shared columns");

    out.row("gene_a", "gene_b", "r");
    for (const auto& [a, b, r] : pairs) out.row(names.collected()[a], names.collected()[b], Fixed{r, 6});
    out.commit();
  }

 private:
  std::string matrix_;
  size_t top_ = 100'000;
  bool as_is_ = false;
  std::vector<std::string> samples_;
  std::string transposed_ = "auto";
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> correlate_command() { return std::make_unique<CorrelateCommand>(); }

}  // namespace genelace
