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

}  // namespace

void write_network(TableWriter& out, const Build& build) {
  const auto& [links, probabilities] = build.network;
  out.cells("gene_a", "gene_b", "score");
  if (!probabilities.empty()) out.cell("probability");
  const size_t width = build.channels.size();
  std::vector<float> cells(links.size() * width);  // Row by row, since the rows are visited out of order.
  for (size_t k = 0; k < width; ++k) {
    out.cell(build.channels[k].name);
    const std::vector<float> column = scores_at(build.channels[k].links, links, kMissing);
    for (size_t i = 0; i < links.size(); ++i) cells[i * width + k] = column[i];
  }
  out.end_row();

  std::vector<uint32_t> order(links.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](uint32_t i) { return links[i].score; });
  for (const uint32_t i : order) {
    out.cells(build.genes[links[i].a].name, build.genes[links[i].b].name, Fixed{links[i].score, 5});
    if (!probabilities.empty()) out.cell(Fixed{probabilities[i]});
    for (const float score : std::span(cells).subspan(i * width, width)) out.cell(Fixed{score, 3});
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
  std::vector<std::string_view> names{result_file::kModel, result_file::kReport, result_file::kGenes};
  std::ranges::copy(kind == ResultKind::kNetwork ? std::span<const std::string_view>(result_file::kAll)
                                                 : pathway_file::kAll,
                    std::back_inserter(names));
  StagedFolder staged(to);
  for (const std::string_view name : names) {
    if (std::filesystem::exists(from / name)) {
      std::filesystem::copy_file(from / name, staged / name, std::filesystem::copy_options::skip_existing);
    }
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
