#include "store/network/write_result.h"

#include <algorithm>
#include <array>

#include "core/matrix.h"
#include "core/parallel.h"
#include "core/prefetch.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"
#include "formats/models/xdsl.h"
#include "formats/text/table_writer.h"
#include "store/folder/layout.h"
#include "store/network/evidence_file.h"
#include "store/network/network_json.h"
#include "store/network/network_report.h"
#include "store/network/profile_file.h"

namespace genelace {
namespace {

void write_experiment_links(const Path& path, const Build& build) {
  TableWriter out(path);
  out.row("gene_a", "gene_b", "weight");
  for (const auto& [a, b, weight] : build.experiment_links) {
    out.row(build.genes[a].name, build.genes[b].name, Significant{weight});
  }
  out.commit();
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
  for (const DataSet& set : build.sets) index.append(set.name + '\0' + set.channel + '\0' + set.kind + '\0');
  index.end_part();
  index.add_part(build.network.links);
  index.add_part(build.network.probabilities);
  index.add_part(build.experiment_links);
  index_functions(build.functions, index);
  index.commit();
}

/// `b` is a link's place, so ties stay in the order of their genes.
ScoredPairs places_best_first(const ScoredPairs& links) {
  ScoredPairs order(links.size());
  for (uint32_t i = 0; i < links.size(); ++i) order[i] = {0, i, links[i].score};
  sort_best_first(order);
  return order;
}

}  // namespace

void write_weights(TableWriter& out, const Network& network, const GeneIndex& genes, size_t top) {
  ScoredPairs order = places_best_first(network.links);
  order.resize(std::min(top, order.size()));
  out.row("gene_a", "gene_b", network.probabilities.empty() ? "score" : "probability");
  out.expect_rows(order.size());
  for (const ScoredPair& place : order) {
    const auto& [a, b, score] = network.links[place.b];
    out.row(Numbered{genes[a].name, a}, Numbered{genes[b].name, b},
            Exact{network.probabilities.empty() ? score : network.probabilities[place.b]});
  }
}

void write_network(TableWriter& out, const Build& build) {
  constexpr size_t kGenesInTask = 64;
  constexpr size_t kRowsAhead = 8;
  const ScoredPairs& links = build.network.links;
  const std::vector<float>& probabilities = build.network.probabilities;
  out.cells("gene_a", "gene_b", "score");
  if (!probabilities.empty()) out.cell("probability");
  const size_t width = build.channels.size();
  std::vector<float> cells(links.size() * width);  // Row by row, since the rows are visited out of order.
  for (const Channel& channel : build.channels) out.cell(channel.name);
  out.end_row();
  parallel_ranges(build.genes.size(), kGenesInTask, [&](size_t begin, size_t end) {
    const auto own = pairs_starting_in(links, begin, end);
    const size_t first = own.data() - links.data();
    for (size_t k = 0; k < width; ++k) {
      const std::vector<float> column =
          scores_at(pairs_starting_in(build.channels[k].links, begin, end), own, kMissing);
      for (size_t i = 0; i < own.size(); ++i) cells[(first + i) * width + k] = column[i];
    }
  });

  const ScoredPairs order = places_best_first(links);
  out.expect_rows(order.size());
  std::vector<std::string> names;  // Closer together than in the genes.
  for (const Gene& gene : build.genes.genes()) names.push_back(gene.name);
  const auto cells_of = [&](size_t link) {
    return std::span<const float>(cells).subspan(link * width, width);
  };
  for (size_t row = 0; row < order.size(); ++row) {
    const size_t i = order[row].b;
    const size_t later = order[std::min(row + kRowsAhead, order.size() - 1)].b;
    prefetch(cells_of(later));
    prefetch(std::span(links).subspan(later, 1));
    if (!probabilities.empty()) prefetch(std::span(probabilities).subspan(later, 1));
    const auto& [a, b, sum] = links[i];
    out.cells(Numbered{names[a], a}, Numbered{names[b], b}, Fixed{sum, 5});
    if (!probabilities.empty()) out.cell(Fixed{probabilities[i]});
    for (const float score : cells_of(i)) out.cell(Fixed{score, 3});
    out.end_row();
  }
}

void write_result(const BuildRecord& build, const StagedFolder& staged) {
  using namespace result_file;

  IndexWriter index(staged / kIndex);
  parallel_invoke({
      [&] { write_table(staged / kNetwork, [&](TableWriter& out) { write_network(out, build); }); },
      [&] {
        write_evidence(staged / kEvidence, build, index);
        finish_index(build, index);
      },
      [&] { write_profile_index(staged / kProfileIndex, build); },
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

void copy_result(const Path& from, const Path& to, ResultKind kind) {
  require_readable(from, kind);
  require_replaceable(to, kind);
  const auto names = kind == ResultKind::kNetwork ? std::span<const std::string_view>(result_file::kAll)
                                                  : pathway_file::kAll;
  StagedFolder staged(to);
  for (const std::string_view name : names) {
    if (std::filesystem::exists(from / name)) std::filesystem::copy_file(from / name, staged / name);
  }
  staged.commit(names);
}

void save_result(const BuildRecord& build, const Path& folder) {
  require_replaceable(folder, ResultKind::kNetwork);
  StagedFolder staged(folder);
  write_result(build, staged);
  staged.commit(result_file::kAll);
}

}  // namespace genelace
