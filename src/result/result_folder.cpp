#include "result/result_folder.h"

#include <map>

#include "calibrate/data_set.h"
#include "core/error.h"
#include "integrate/weighted_sum.h"
#include "io/gene_files.h"
#include "io/name_files.h"
#include "io/table.h"
#include "io/table_writer.h"
#include "math/distributions.h"
#include "result/layout.h"
#include "result/model_file.h"

namespace genelace {
namespace {

enum EvidenceColumn : uint8_t { kChannel = 2, kDataSet, kRawScore, kLls, kAmongBest };

/// The rows of a result's table of pairs: all of them, or those of one pair.
class LinkRows {
 public:
  LinkRows(const Path& path, const GeneIndex& genes, const std::optional<ScoredPair>& only = std::nullopt)
      : table_(path), names_(genes) {
    table_.read_header();
    if (!only) return;
    only_ = {genes[only->a].name, genes[only->b].name};
    table_.skip_lines_without(only_[0]);
  }

  bool next() {
    while (table_.next()) {
      if (only_.empty() || (plain_text(table_[0]) == only_[0] && plain_text(table_[1]) == only_[1])) {
        return true;
      }
    }
    return false;
  }

  const Table& table() const { return table_; }

  ScoredPair link(size_t score_column) {
    const auto a = names_.resolve(table_[0]);
    const auto b = names_.resolve(table_[1]);
    if (!a || !b || a == b) {
      table_.fail("this row does not name two genes of genes.tsv; the result is damaged");
    }
    return scored_pair(*a, *b, table_.required_number(score_column));
  }

 private:
  Table table_;
  NameResolver names_;
  std::vector<std::string> only_;
};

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
  require_readable(folder_, ResultKind::kNetwork);
  genes_ = read_gene_names(folder_ / result_file::kGenes);
}

GeneId ResultFolder::gene(const std::string& name) const {
  const NameMatch match = genes_.find(trim(name));
  if (match.found()) return match.gene;
  throw Error(in_quotes(name) + (match.kind == NameMatch::Kind::kAmbiguous
                                     ? " is a name of several genes; use the systematic name"
                                     : " matches no gene of this result"));
}

Network ResultFolder::network(const std::optional<ScoredPair>& only) const {
  LinkRows rows(folder_ / result_file::kNetwork, genes_, only);
  const size_t score = rows.table().column("score");
  const auto probability = rows.table().find_column({"probability"});
  Network network;
  while (rows.next()) {
    network.links.push_back(rows.link(score));
    if (probability) network.probabilities.push_back(rows.table().required_number(*probability));
  }
  return network;
}

ScoredPairs ResultFolder::experiment_links() const {
  ScoredPairs links;
  for (LinkRows rows(folder_ / result_file::kExperimentLinks, genes_); rows.next();) {
    links.push_back(rows.link(2));
  }
  sort_by_genes(links);
  return links;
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

std::span<const EvidenceTable::Row> EvidenceTable::of(const ScoredPair& pair) const {
  const auto range =
      std::ranges::equal_range(rows, pair.key(), {}, [](const Row& row) { return row.link.key(); });
  return {range.begin(), range.end()};
}

EvidenceTable ResultFolder::evidence(const std::optional<ScoredPair>& only) const {
  EvidenceTable table;
  StringPool names;
  for (LinkRows rows(folder_ / result_file::kEvidence, genes_, only); rows.next();) {
    const Table& row = rows.table();
    const uint32_t set = names.id(plain_text(row[kDataSet]));
    if (set == table.sets.size()) {
      table.sets.push_back({names.strings().back(), std::string(plain_text(row[kChannel]))});
    }
    table.rows.push_back({rows.link(kLls), static_cast<float>(row.number(kRawScore)), set});
  }
  std::ranges::stable_sort(table.rows, {}, [](const EvidenceTable::Row& row) {
    return std::pair(row.link.key(), -row.link.score);
  });
  return table;
}

std::string ResultFolder::report() const {
  const Path path = folder_ / result_file::kReport;
  // A link could lead out of the result.
  return std::filesystem::is_regular_file(std::filesystem::symlink_status(path)) ? read_bytes(path) : "";
}

std::vector<ScoredPairs> ResultFolder::channel_sums(std::span<const std::string> without) const {
  constexpr SumRule kWithinChannels{.decay = 3};

  std::map<std::string, StringMap<ScoredPairs>, std::less<>> channels;
  for (LinkRows rows(folder_ / result_file::kEvidence, genes_); rows.next();) {
    const Table& row = rows.table();
    if (row[kAmongBest] != "1") continue;
    channels[std::string(plain_text(row[kChannel]))][std::string(plain_text(row[kDataSet]))].push_back(
        rows.link(kLls));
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
      sort_by_genes(links);
      if (!is_left_out(set) && (!joined_is_tainted || !is_part_of(set, joined_set_name(channel)))) {
        kept.push_back(std::move(links));
      }
    }
    sums.push_back(weighted_sum(kept, kWithinChannels, genes_.size()));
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
  return weighted_sum(channel_sums(names), {.decay = 1}, genes_.size());
}

GeneSets ResultFolder::read_sets(std::string_view file) const {
  NameResolver names(genes_);
  return std::filesystem::is_empty(folder_ / file) ? GeneSets() : read_gene_sets(folder_ / file, names);
}

GeneSets ResultFolder::terms() const {
  GeneSets sets = read_sets(result_file::kTerms);
  std::ranges::move(read_sets(result_file::kMaskedTerms), std::back_inserter(sets));
  return sets;
}

GeneSets ResultFolder::inherited_terms() const { return read_sets(result_file::kInheritedTerms); }

GeneList ResultFolder::spare_paralogues() const {
  const Path path = folder_ / result_file::kSpareParalogues;
  NameResolver names(genes_);
  return std::filesystem::exists(path) ? read_gene_list(path, names) : GeneList();
}

}  // namespace genelace
