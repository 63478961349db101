#include "store/network/load_result.h"

#include <algorithm>
#include <memory>

#include "store/folder/layout.h"
#include "store/folder/model_file.h"
#include "store/folder/saved_table.h"
#include "store/network/index_file.h"
#include "store/network/network_json.h"
#include "store/network/profile_file.h"
#include "store/network/unindexed.h"

namespace genelace {
namespace {

class SavedParts : public ResultParts {
 public:
  explicit SavedParts(Path folder) : folder_(std::move(folder)) {
    const FileRecords files = require_readable(folder_, ResultKind::kNetwork);
    genes_ = read_saved_genes(folder_ / result_file::kGenes);
    if (std::ranges::count(files, result_file::kIndex, &FileRecord::name) > 0) {
      index_.emplace(folder_ / result_file::kIndex);
      profiles_.emplace(folder_ / result_file::kProfileIndex);
    }
  }

  const GeneIndex& genes() const override { return genes_; }
  FittedSums fitted_sums() const override { return fitted_sums_(); }

  Network network() const override {
    if (!index_) return read_network_table(folder_, genes_);
    const auto probabilities = index_->part<float>(IndexPart::kProbabilities);
    Network network{indexed_links(*index_, IndexPart::kLinks), {probabilities.begin(), probabilities.end()}};
    index_->require_sound(probabilities.empty() || probabilities.size() == network.links.size());
    return network;
  }

  ScoredPairs experiment_links() const override {
    return index_ ? indexed_links(*index_, IndexPart::kExperimentLinks)
                  : read_experiment_table(folder_, genes_);
  }

  EvidenceTable evidence(const std::optional<ScoredPair>& only) const override {
    if (!index_) return read_evidence_table(folder_, genes_, only);
    const auto all = index_->part<EvidenceRow>(IndexPart::kEvidence);
    const auto rows = only ? rows_of_pair(all, *only) : all.subspan(0);
    EvidenceTable table{{}, {rows.begin(), rows.end()}};
    const auto names = index_->texts(static_cast<size_t>(IndexPart::kSetNames));
    for (size_t i = 0; i + 2 < names.size(); i += 3) {
      table.sets.push_back({names[i], names[i + 1], names[i + 2]});
    }
    index_->require_sound(std::ranges::all_of(rows, [&](const EvidenceRow& row) {
      return row.link.a < row.link.b && row.link.b < genes_.size() && row.set < table.sets.size();
    }));
    return table;
  }

  std::optional<FunctionPredictions> functions(const GeneList& wanted, size_t term_count) const override {
    if (!index_) return std::nullopt;
    const auto accuracy = index_->part<double>(IndexPart::kPredictionAccuracy);
    if (accuracy.size() != 3) return std::nullopt;
    FunctionPredictions result{std::vector<std::vector<Prediction>>(genes_.size()),
                               static_cast<size_t>(accuracy[0]), accuracy[1], accuracy[2]};
    const auto all = index_->part<SavedPrediction>(IndexPart::kPredictions);
    for (const GeneId gene : wanted) {
      result.of_gene[gene].clear();
      for (const SavedPrediction& saved : std::ranges::equal_range(all, gene, {}, &SavedPrediction::gene)) {
        index_->require_sound(saved.term < term_count && saved.neighbour_count <= kNeighboursShown &&
                              std::ranges::max(saved.neighbours) < genes_.size());
        result.of_gene[gene].push_back(
            {saved.term,
             saved.probability,
             {saved.neighbours.begin(), saved.neighbours.begin() + saved.neighbour_count}});
      }
    }
    return result;
  }

  std::vector<GeneProfiles> profiles() const override {
    return profiles_ ? read_profile_index(*profiles_, genes_.size()) : std::vector<GeneProfiles>();
  }
  std::vector<SampleValues> samples() const override {
    return profiles_ ? read_sample_values(*profiles_) : std::vector<SampleValues>();
  }

  GeneSets terms() const override { return read_saved_sets(folder_ / result_file::kTerms, genes_); }
  GeneSets masked_terms() const override {
    return read_saved_sets(folder_ / result_file::kMaskedTerms, genes_);
  }

  GeneSets inherited_terms() const override {
    return read_saved_sets(folder_ / result_file::kInheritedTerms, genes_);
  }

  GeneList spare_paralogues() const override {
    const Path path = folder_ / result_file::kSpareParalogues;
    GeneList spare;
    if (!std::filesystem::exists(path)) return spare;
    for (SavedTable row(path, genes_); row.next();) spare.push_back(row.gene(0));
    return spare;
  }

 private:
  ScoredPairs indexed_links(const IndexFile& index, IndexPart part) const {
    const auto links = index.part<ScoredPair>(part);
    index.require_sound(std::ranges::all_of(
        links, [&](const ScoredPair& link) { return link.a < link.b && link.b < genes_.size(); }));
    return {links.begin(), links.end()};
  }

  Path folder_;
  GeneIndex genes_;
  std::optional<IndexFile> index_;
  std::optional<IndexFile> profiles_;
  Lazy<FittedSums> fitted_sums_{[this] { return read_fitted_sums(folder_); }};
};

}  // namespace

Result load_result(const Path& folder) { return Result(std::make_unique<SavedParts>(folder)); }

void copy_saved_table(const Path& path, std::span<const std::string> text_columns, TableWriter& out) {
  SavedTable row(path, GeneIndex());
  std::vector<bool> is_text;
  for (size_t column = 0; column < row.size(); ++column) {
    out.cell(row[column]);
    is_text.push_back(std::ranges::count(text_columns, row[column]) > 0);
  }
  for (out.end_row(); row.next(); out.end_row()) {
    for (size_t column = 0; column < row.size(); ++column) {
      is_text[column] ? out.cell(row[column]) : out.cell(Exact{row.number(column)});
    }
  }
}

std::string load_report(const Path& folder) {
  const Path path = folder / result_file::kReport;
  // A link could lead out of the result.
  return std::filesystem::is_regular_file(std::filesystem::symlink_status(path)) ? read_bytes(path) : "";
}

}  // namespace genelace
