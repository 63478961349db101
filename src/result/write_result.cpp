#include "result/write_result.h"

#include <numeric>

#include "core/matrix.h"
#include "core/parallel.h"
#include "io/gene_files.h"
#include "io/name_files.h"
#include "io/table_writer.h"
#include "io/xdsl.h"
#include "result/evidence_file.h"
#include "result/layout.h"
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

void write_experiment_links(const Path& path, const Build& build) {
  TableWriter out(path);
  out.row("gene_a", "gene_b", "weight");
  for (const auto& [a, b, weight] : build.experiment_links) {
    out.row(build.genes[a].name, build.genes[b].name, Significant{weight});
  }
  out.commit();
}

}  // namespace

void write_result(const Build& build, const StagedFolder& staged) {
  using namespace result_file;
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
  if (const GeneList spare = members(build.annotations.spare_paralogues); !spare.empty()) {
    write_gene_list(staged / kSpareParalogues, spare, build.genes);
  }
  std::string checksum;
  if (!build.bayes_net.empty()) {
    write_file(staged / kBayesNet, xdsl_text(build.bayes_net));
    checksum = file_checksum(staged / kBayesNet);
  }
  write_file(staged / kModel, network_model_json(build, checksum));
}

}  // namespace genelace
