// genelace correlate: the most correlated pairs of a matrix's rows.
#include <memory>

#include "cli/command.h"
#include "cli/heap.h"
#include "genelace/tools.h"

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
    keep_freed_memory();
    TableWriter out(output_);
    const std::optional<bool> transposed =
        transposed_ == "auto" ? std::nullopt : std::optional(transposed_ == "true");
    write_correlations(
        out,
        correlate_file(matrix_, {top_, as_is_, {.samples = samples_, .transposed = transposed}}, progress));
    out.commit();
  }

 private:
  std::string matrix_;
  size_t top_ = CorrelateOptions().top;
  bool as_is_ = false;
  std::vector<std::string> samples_;
  std::string transposed_ = "auto";
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> correlate_command() { return std::make_unique<CorrelateCommand>(); }

}  // namespace genelace
