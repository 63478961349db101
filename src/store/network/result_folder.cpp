#include "store/network/result_folder.h"

#include <algorithm>
#include <map>

#include "core/error.h"
#include "network/calibrate/data_set.h"
#include "network/weighted_sum/weighted_sum.h"

#include "math/distributions.h"
#include "store/folder/layout.h"
#include "store/folder/model_file.h"
#include "store/folder/saved_table.h"
#include "store/network/network_json.h"
#include "store/network/unindexed.h"

namespace genelace {
namespace {

std::span<const EvidenceRow> rows_of_pair(std::span<const EvidenceRow> rows, const ScoredPair& pair) {
  return std::ranges::equal_range(rows, pair.key(), {},
                                  [](const EvidenceRow& row) { return row.link.key(); });
}

bool is_part_of(std::string_view name, const std::string& whole) {
  return equal_ignoring_case(name.substr(0, whole.size()), whole) &&
         (name.size() == whole.size() || name[whole.size()] == '/');
}

ScoredPairs weighted_sum(const std::vector<ScoredPairs>& parts, const SumRule& rule, size_t gene_count) {
  ScoreStacks stacks(gene_count);
  for (const ScoredPairs& part : parts) stacks.add(part);
  return stacks.merge(rule);
}

}  // namespace

ResultFolder::ResultFolder(Path folder) : folder_(std::move(folder)) {
  const FileRecords files = require_readable(folder_, ResultKind::kNetwork);
  genes_ = read_saved_genes(folder_ / result_file::kGenes);
  if (std::ranges::count(files, result_file::kIndex, &FileRecord::name) > 0)
    index_.emplace(folder_ / result_file::kIndex);
}

void ResultFolder::require_sound(bool is_sound) const {
  if (!is_sound) throw Error(folder_ / result_file::kIndex, "this does not fit the result's other files");
}

ScoredPairs ResultFolder::indexed_links(IndexPart part) const {
  const auto links = index_->part<ScoredPair>(part);
  require_sound(std::ranges::all_of(
      links, [&](const ScoredPair& link) { return link.a < link.b && link.b < genes_.size(); }));
  return {links.begin(), links.end()};
}

GeneId ResultFolder::gene(const std::string& name) const {
  const NameMatch match = genes_.find(trim(name));
  if (match.found()) return match.gene;
  throw Error(in_quotes(name) + (match.kind == NameMatch::Kind::kAmbiguous
                                     ? " is a name of several genes; use the systematic name"
                                     : " matches no gene of this result"));
}

Network ResultFolder::network() const {
  if (!index_) return read_network_table(folder_, genes_);
  const auto probabilities = index_->part<float>(IndexPart::kProbabilities);
  Network network{indexed_links(IndexPart::kLinks), {probabilities.begin(), probabilities.end()}};
  require_sound(probabilities.empty() || probabilities.size() == network.links.size());
  return network;
}

ScoredPairs ResultFolder::experiment_links() const {
  return index_ ? indexed_links(IndexPart::kExperimentLinks) : read_experiment_table(folder_, genes_);
}

WeightedLinks ResultFolder::weighted_links(Network network) const {
  constexpr double kUsualLogOdds = -4.6;  // One pair in a hundred, for a network that has no probabilities.
  auto& [links, probabilities] = network;
  for (size_t i = 0; i < links.size(); ++i) {
    links[i].score = probabilities.empty() ? logistic(links[i].score + kUsualLogOdds) : probabilities[i];
  }
  sort_by_genes(links);
  return {std::move(links), experiment_links()};
}

std::span<const EvidenceRow> EvidenceTable::of(const ScoredPair& pair) const {
  return rows_of_pair(rows, pair);
}

EvidenceTable ResultFolder::evidence(const std::optional<ScoredPair>& only) const {
  if (!index_) return read_evidence_table(folder_, genes_, only);
  const auto all = index_->part<EvidenceRow>(IndexPart::kEvidence);
  const auto rows = only ? rows_of_pair(all, *only) : all;
  EvidenceTable table{{}, {rows.begin(), rows.end()}};
  const auto text = index_->part<char>(IndexPart::kSetNames);
  const auto names = split({text.data(), text.size()}, '\0');
  for (size_t i = 0; i + 1 < names.size(); i += 2)
    table.sets.push_back({std::string(names[i]), std::string(names[i + 1])});
  require_sound(std::ranges::all_of(rows, [&](const EvidenceRow& row) {
    return row.link.a < row.link.b && row.link.b < genes_.size() && row.set < table.sets.size();
  }));
  return table;
}

std::optional<FunctionPredictions> ResultFolder::functions(const GeneList& wanted, size_t term_count) const {
  if (!index_) return std::nullopt;
  const auto accuracy = index_->part<double>(IndexPart::kPredictionAccuracy);
  if (accuracy.size() != 3) return std::nullopt;
  FunctionPredictions result{std::vector<std::vector<Prediction>>(genes_.size()),
                             static_cast<size_t>(accuracy[0]), accuracy[1], accuracy[2]};
  const auto all = index_->part<SavedPrediction>(IndexPart::kPredictions);
  for (const GeneId gene : wanted) {
    result.of_gene[gene].clear();
    for (const SavedPrediction& saved : std::ranges::equal_range(all, gene, {}, &SavedPrediction::gene)) {
      require_sound(saved.term < term_count && saved.neighbour_count <= kNeighboursShown &&
                    std::ranges::max(saved.neighbours) < genes_.size());
      result.of_gene[gene].push_back(
          {saved.term,
           saved.probability,
           {saved.neighbours.begin(), saved.neighbours.begin() + saved.neighbour_count}});
    }
  }
  return result;
}

std::string ResultFolder::report() const {
  const Path path = folder_ / result_file::kReport;
  // A link could lead out of the result.
  return std::filesystem::is_regular_file(std::filesystem::symlink_status(path)) ? read_bytes(path) : "";
}

std::vector<ScoredPairs> ResultFolder::channel_sums(std::span<const std::string> without) const {
  FittedSums fitted = read_fitted_sums(folder_);
  const EvidenceTable table = evidence();
  std::vector<ScoredPairs> best_links(table.sets.size());
  for (const EvidenceRow& row : table.rows) {
    if (row.among_best != 0) best_links[row.set].push_back(row.link);
  }
  std::map<std::string, std::map<std::string, ScoredPairs>> channels;
  for (size_t set = 0; set < best_links.size(); ++set) {
    if (!best_links[set].empty())
      channels[table.sets[set].channel][table.sets[set].name] = std::move(best_links[set]);
  }

  std::vector<std::string> known;
  std::vector<ScoredPairs> sums;
  for (auto& [channel, sets] : channels) {
    known.push_back(channel);
    const auto is_left_out = [&, &whole = channel](const std::string& set) {
      return std::ranges::any_of(without, [&](const auto& name) {
        return equal_ignoring_case(whole, name) || is_part_of(set, name);
      });
    };
    // A joined expression set holds the arrays of others.
    const bool joined_is_tainted =
        std::ranges::any_of(sets, [&](const auto& set) { return is_left_out(set.first); });
    std::vector<ScoredPairs> kept;
    for (auto& [set, links] : sets) {
      known.push_back(set);
      if (!is_left_out(set) && (!joined_is_tainted || !is_part_of(set, joined_set_name(channel)))) {
        kept.push_back(std::move(links));
      }
    }
    sums.push_back(weighted_sum(kept, fitted.within[channel], genes_.size()));
  }
  sort_unique(known);
  for (const auto& name : without) {
    if (std::ranges::none_of(known, [&](const auto& set) { return is_part_of(set, name); })) {
      throw Error("no data set or channel with links is named " + in_quotes(name) + suggestion(name, known));
    }
  }
  return sums;
}

ScoredPairs ResultFolder::summed_evidence_without(std::span<const std::string> names) const {
  return weighted_sum(channel_sums(names), read_fitted_sums(folder_).across, genes_.size());
}

GeneSets ResultFolder::terms() const {
  GeneSets sets = read_saved_sets(folder_ / result_file::kTerms, genes_);
  std::ranges::move(read_saved_sets(folder_ / result_file::kMaskedTerms, genes_), std::back_inserter(sets));
  return sets;
}

GeneSets ResultFolder::inherited_terms() const {
  return read_saved_sets(folder_ / result_file::kInheritedTerms, genes_);
}

GeneList ResultFolder::spare_paralogues() const {
  const Path path = folder_ / result_file::kSpareParalogues;
  GeneList spare;
  if (!std::filesystem::exists(path)) return spare;
  for (SavedTable row(path, genes_); row.next();) spare.push_back(row.gene(0));
  return spare;
}

}  // namespace genelace
