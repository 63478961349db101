#include "result/write_result.h"

#include <numeric>

#include "core/matrix.h"
#include "core/parallel.h"
#include "integrate/diffused.h"
#include "io/gene_files.h"
#include "io/name_files.h"
#include "io/table_writer.h"
#include "io/xdsl.h"
#include "result/layout.h"
#include "result/model_file.h"
#include "result/network_json.h"
#include "result/network_report.h"

namespace genelace {
namespace {

void write_network(const Path& path, const Build& build) {
  const auto& [links, probabilities] = build.network;
  TableWriter out(path);
  out.cells("gene_a", "gene_b", "score");
  if (!probabilities.empty()) out.cell("probability");
  std::vector<std::vector<float>> columns;
  for (const Channel& channel : build.channels) {
    out.cell(channel.name);
    columns.push_back(scores_at(channel.links, links, kMissing));
  }
  out.end_row();

  std::vector<uint32_t> order(links.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](uint32_t i) { return links[i].score; });
  for (const uint32_t i : order) {
    out.cells(build.genes[links[i].a].name, build.genes[links[i].b].name, Fixed{links[i].score, 5});
    if (!probabilities.empty()) out.cell(Fixed{probabilities[i]});
    for (const auto& column : columns) out.cell(Fixed{column[i], 3});
    out.end_row();
  }
  out.commit();
}

/// A data set's rows are its links that the network has, and each gene's best few. The choice of the latter
/// owes nothing to other data sets, so a query can leave one out and be sure that no trace of it is left.
void write_evidence(const Path& path, const Build& build) {
  const size_t best_links = std::clamp<size_t>(200 / build.sets.size(), 3, 30);
  TableWriter out(path);
  out.row("gene_a", "gene_b", "channel", "data_set", "raw_score", "lls", "among_best");
  for (const DataSet& set : build.sets) {
    const std::vector<float> in_network = scores_at(build.network.links, set.links, kMissing);
    const std::vector<float> among_best =
        scores_at(strongest_links(set.links, build.genes.size(), best_links), set.links, kMissing);
    for (size_t i = 0; i < set.links.size(); ++i) {
      if (is_missing(in_network[i]) && is_missing(among_best[i])) continue;
      const auto& [a, b, lls] = set.links[i];
      out.row(build.genes[a].name, build.genes[b].name, set.channel, set.name, Significant{set.raw[i]},
              Fixed{lls, 3}, is_missing(among_best[i]) ? "0" : "1");
    }
  }
  out.commit();
}

void write_experiment_links(const Path& path, const Build& build) {
  TableWriter out(path);
  out.row("gene_a", "gene_b", "weight");
  for (const auto& [a, b, weight] : build.experiment_links) {
    out.row(build.genes[a].name, build.genes[b].name, Significant{weight});
  }
  out.commit();
}

}  // namespace

void write_result(const Build& build, const Path& folder) {
  using namespace result_file;
  require_replaceable(folder, ResultKind::kNetwork);
  StagedFolder staged(folder);
  parallel_invoke({
      [&] { write_network(staged / kNetwork, build); },
      [&] { write_evidence(staged / kEvidence, build); },
      [&] { write_file(staged / kReport, network_report(build)); },
      [&] { write_experiment_links(staged / kExperimentLinks, build); },
      [&] { write_gene_sets(staged / kMaskedTerms, build.annotations.masked_sets(), build.genes); },
      [&] { write_gene_names(staged / kGenes, build.genes); },
      [&] { write_gene_sets(staged / kTerms, build.annotations.terms.direct, build.genes); },
      [&] { write_gene_sets(staged / kInheritedTerms, build.annotations.terms.inherited, build.genes); },

  });
  std::string checksum;
  if (!build.bayes_net.empty()) {
    write_file(staged / kBayesNet, xdsl_text(build.bayes_net));
    checksum = file_checksum(staged / kBayesNet);
  }
  write_file(staged / kModel, network_model_json(build, checksum));
  staged.commit(kAll);
}

}  // namespace genelace
