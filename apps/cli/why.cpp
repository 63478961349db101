// genelace why: the evidence behind one link.
#include "network/query/why.h"

#include <algorithm>
#include <memory>

#include "cli/command.h"
#include "core/matrix.h"
#include "formats/text/table_writer.h"
#include "store/network/load_result.h"

namespace genelace {
namespace {

class WhyCommand : public Command {
 public:
  std::string name() const override { return "why"; }
  std::string summary() const override { return "Show the evidence behind a link"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {.flags = "GENE_A", .target = &first_, .help = "A gene's name or alias", .required = true},
            {.flags = "GENE_B", .target = &second_, .help = "Another", .required = true},
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const Result result = load_result(folder_);
    const ScoredPair pair = scored_pair(result.gene(first_), result.gene(second_), 0);
    const GeneIndex& genes = result.genes();
    const LinkExplanation why = explain_link(result, pair.a, pair.b);
    if (!why.score) {
      progress.note("the network does not link these genes, and may not have kept weak evidence for them");
    }

    TableWriter out(output_);
    out.row("kind", "name", "score", "probability", "channel", "raw_score");
    if (why.score) {
      out.row("link", display_names(GeneList{pair.a, pair.b}, genes), Fixed{*why.score, 3},
              Fixed{why.probability.value_or(kMissing)}, "", "");
    }
    for (const auto& [set, channel, lls, raw_score] : why.data_sets) {
      out.row("data_set", set, Fixed{lls, 3}, "", channel, Significant{raw_score});
    }
    for (const auto& [via, strength] : why.routes) {
      out.row("via", display_names(via, genes), Fixed{strength, 3}, "", "", "");
    }
    for (const auto& [term, share] : why.shared_terms) {
      out.row("neighbours_term", result.terms().sets()[term].id_and_name(), Fixed{share, 3}, "", "", "");
    }
    out.commit();
  }

 private:
  std::string folder_;
  std::string first_;
  std::string second_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> why_command() { return std::make_unique<WhyCommand>(); }

}  // namespace genelace
