// genelace why: the evidence behind one link.
#include <algorithm>
#include <memory>

#include "cli/command.h"
#include "core/error.h"
#include "core/matrix.h"
#include "formats/text/table_writer.h"
#include "network/query/explanation.h"
#include "store/network/result_folder.h"

namespace genelace {
namespace {

constexpr size_t kShown = 5;

void write_indirect(const ResultFolder& result, const ScoredPair& pair, TableWriter& out) {
  const GeneIndex& genes = result.genes();
  const Graph experiments(result.experiment_links(), genes.size());
  for (const auto& [via, strength] : strongest_routes(experiments, pair.a, pair.b, kShown)) {
    out.row("via", display_names(via, genes), Fixed{strength, 3}, "", "", "");
  }
  const Reference terms(result.terms(), genes.size());
  for (const auto& [term, share] : neighbourhood_terms(experiments, terms, pair.a, pair.b, kShown)) {
    const GeneSet& set = terms.sets()[term];
    out.row("neighbours_term", set.id_and_name(), Fixed{share, 3}, "", "", "");
  }
}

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
    const ResultFolder result(folder_);
    const ScoredPair pair = scored_pair(result.gene(first_), result.gene(second_), 0);
    if (pair.a == pair.b) throw UsageError("both names are of the gene " + result.genes()[pair.a].name);
    const auto [links, probabilities] = result.network();
    const size_t place = std::ranges::find(links, pair.key(), &ScoredPair::key) - links.begin();
    if (place == links.size()) {
      progress.note("the network does not link these genes, and may not have kept weak evidence for them");
    }

    TableWriter out(output_);
    out.row("kind", "name", "score", "probability", "channel", "raw_score");
    if (place < links.size()) {
      out.row("link", display_names(GeneList{pair.a, pair.b}, result.genes()), Fixed{links[place].score, 3},
              Fixed{probabilities.empty() ? kMissing : probabilities[place]}, "", "");
    }
    const EvidenceTable evidence = result.evidence(pair);
    for (const auto& [link, raw_score, set, among_best] : evidence.rows) {
      out.row("data_set", evidence.sets[set].name, Fixed{link.score, 3}, "", evidence.sets[set].channel,
              Significant{raw_score});
    }
    write_indirect(result, pair, out);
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
