#include "store/network/write_result.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/matrix.h"
#include "core/parallel.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"
#include "formats/models/xdsl.h"
#include "formats/text/table_writer.h"
#include "store/folder/layout.h"
#include "store/network/evidence_file.h"
#include "store/network/network_json.h"
#include "store/network/network_report.h"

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

void index_network(Network network, IndexWriter& index) {
  for (ScoredPair& link : network.links) link.score = as_written(link.score, 5);
  for (float& probability : network.probabilities) probability = as_written(probability, 4);
  index.append(network.links);
  index.end_part();
  index.append(network.probabilities);
  index.end_part();
}

void index_functions(const std::optional<FunctionPredictions>& functions, IndexWriter& index) {
  std::vector<SavedPrediction> saved;
  for (GeneId gene = 0; functions && gene < functions->of_gene.size(); ++gene) {
    for (const auto& [term, probability, neighbours] : functions->of_gene[gene]) {
      saved.push_back({gene, term, probability, static_cast<uint32_t>(neighbours.size())});
      std::ranges::copy(neighbours, saved.back().neighbours.begin());
    }
  }
  index.append(saved);
  index.end_part();
  if (functions) {
    index.append(std::array{static_cast<double>(functions->judged_genes), functions->right_in_first,
                            functions->right_in_ten});
  }
  index.end_part();
}

/// The parts that follow the evidence.
void finish_index(const Build& build, IndexWriter& index) {
  for (const DataSet& set : build.sets) index.append(set.name + '\0' + set.channel + '\0');
  index.end_part();
  index_network(build.network, index);
  index.append(build.experiment_links);
  index.end_part();
  index_functions(build.functions, index);
  index.commit();
}

}  // namespace

void write_result(const BuildRecord& build, const StagedFolder& staged) {
  using namespace result_file;

  IndexWriter index(staged / kIndex);
  parallel_invoke({
      [&] { write_network(staged / kNetwork, build); },
      [&] {
        write_evidence(staged / kEvidence, build, index);
        finish_index(build, index);
      },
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
  write_file(staged / kModel, network_model_json(build, checksum, record_files(staged, kChecked)));
}

void save_result(const BuildRecord& build, const Path& folder) {
  require_replaceable(folder, ResultKind::kNetwork);
  StagedFolder staged(folder);
  write_result(build, staged);
  staged.commit(result_file::kAll);
}

}  // namespace genelace
