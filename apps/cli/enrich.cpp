// genelace enrich: a hit list's enriched terms, and its modules in the network.

#include <memory>

#include "cli/group_options.h"
#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class EnrichCommand : public Command {
 public:
  std::string name() const override { return "enrich"; }
  std::string summary() const override { return "Find a hit list's enriched terms and network modules"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {"--genes", "GENES", &hits_,
             "The hits: a file, names with commas between, or a whole table of scores", true},
            {"--score", "COLUMN", &score_,
             "The column that ranks a table's genes, or none to take every row for a hit"},
            {"--sets", "GMT", &sets_, "Test these sets in place of the result's terms"},
            {.flags = "--all-terms",
             .target = &all_terms_,
             .help = "List even the terms that repeat a stronger one"},
            {"--background", "GENES", &background_, "The genes that could have been hits (default: all)"},
            {"--table", "NAME", &table_, "What to show", false, {"terms", "modules"}},
            fdr_option(options_.max_fdr),
            probability_option(options_.min_probability),
            seed_option(options_.seed),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const Result result = load_result(folder_);
    const GeneIndex& genes = result.genes();
    EnrichOptions options = options_;
    options.folds_similar = !all_terms_;
    if (!background_.empty()) options.background = genes_from_argument(background_, genes, progress);
    if (!sets_.empty()) options.sets = sets_from_file(sets_, genes, progress);
    const HitList hits = hits_from_argument(hits_, score_, genes, progress);
    write_table(output_, [&](TableWriter& out) {
      answer_enrichment(out, result, hits, options, table_ == "modules", progress);
    });
  }

 private:
  std::string folder_;
  std::string hits_;
  std::string background_;
  std::string table_ = "terms";
  std::string score_;
  std::string sets_;
  bool all_terms_ = false;
  EnrichOptions options_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> enrich_command() { return std::make_unique<EnrichCommand>(); }

}  // namespace genelace
