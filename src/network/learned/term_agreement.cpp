#include "network/learned/term_agreement.h"

#include <cmath>
#include <utility>

#include "core/parallel.h"
#include "core/prefetch.h"
#include "math/distributions.h"
#include "math/sparse_sums.h"
#include "math/statistics.h"

namespace genelace {
namespace {

constexpr size_t kGenesInTask = 32;
constexpr double kLeastProbability = 0.01;  // Less counts as none, which keeps profiles short.
constexpr double kShrinkageShare = 0.15;

constexpr size_t kEnoughTeachers = 5000;  // More genes would hardly be drawn in training.

}  // namespace

TermAgreement::TermAgreement(const TermCandidates& candidates, const std::vector<bool>& annotated,
                             float size_penalty, uint64_t seed)
    : models_(candidates.train_models(
          candidates.of(open_queries(at_most(members(annotated), kEnoughTeachers))), annotated, seed)),
      term_count_(candidates.terms().sets().size()),
      profiles_(annotated.size()) {
  const std::span<const uint8_t> folds = candidates.folds();
  parallel_ranges(profiles_.size(), kGenesInTask, [&](size_t begin, size_t end) {
    std::array<std::vector<TermQuery>, kFolds> queries;
    for (GeneId gene = begin; gene < end; ++gene) {
      for (uint8_t silent = 0; silent <= kNoFold; ++silent) queries[folds[gene]].push_back({gene, silent});
    }
    for (size_t fold = 0; fold < kFolds; ++fold) {
      add_profiles(candidates.of(queries[fold]), models_[fold], size_penalty);
    }
  });

  std::vector<double> lengths;
  for (GeneId gene = 0; gene < profiles_.size(); ++gene) {
    lengths.push_back(std::sqrt(profiles_[gene][kNoFold].squares));
    voting_folds_.push_back(annotated[gene] ? folds[gene] : kNoFold);
  }
  shrinkage_ = kShrinkageShare * mean(lengths) + 1e-6;
}

void TermAgreement::add_profiles(const CandidateTable& table, const NeuralNetwork& model,
                                 float size_penalty) {
  const float least_log_odds = logit(kLeastProbability);
  const std::vector<float> log_odds = std::move(model.predict(table.features)[0]);
  for (size_t i = 0; i < log_odds.size(); ++i) {
    if (log_odds[i] < least_log_odds) continue;
    Profile& profile = profiles_[table.queries[i].gene][table.queries[i].silent_fold];
    const float value = logistic(log_odds[i]) * std::exp(-size_penalty / 2 * table.log_sizes()[i]);
    profile.entries.push_back({table.terms[i], value});
    profile.squares += value * value;
  }
}

Agreement TermAgreement::between(std::span<const ScoredPair> wanted) const {
  Agreement result{std::vector<float>(wanted.size()), std::vector<float>(wanted.size())};
  PerThread<Columns> scratch([&] { return Columns(kFolds + 1, std::vector<float>(term_count_)); });
  for_each_first_gene(wanted, [&](GeneId gene, std::span<const ScoredPair> pairs) {
    Columns& spread = scratch.local();
    const auto fill = [&](float factor) {
      for (size_t fold = 0; fold <= kNoFold; ++fold) {
        for (const auto& [term, value] : profiles_[gene][fold].entries) spread[fold][term] = factor * value;
      }
    };
    fill(1);
    for (const ScoredPair& pair : pairs) prefetch<Entry>(profiles_[pair.b][voting_folds_[gene]].entries);
    for (const ScoredPair& pair : pairs) {
      const uint8_t silent = voting_folds_[pair.b];
      const Profile& theirs = profiles_[pair.b][voting_folds_[gene]];
      float product = 0;
      for (const auto& [term, value] : theirs.entries) product += value * spread[silent][term];
      const size_t i = &pair - wanted.data();
      result.product[i] = product;
      result.cosine[i] = product / ((std::sqrt(profiles_[gene][silent].squares) + shrinkage_) *
                                    (std::sqrt(theirs.squares) + shrinkage_));
    }
    fill(0);
  });
  return result;
}

std::vector<std::vector<Neighbour>> TermAgreement::index_terms(uint8_t silent_fold) const {
  std::vector<std::vector<Neighbour>> genes((kFolds + 1) * term_count_);
  for (GeneId gene = 0; gene < profiles_.size(); ++gene) {
    const Profile& profile = profiles_[gene][silent_fold];
    for (const auto& [term, value] : profile.entries) {
      if (profile.matters(value)) genes[voting_folds_[gene] * term_count_ + term].push_back({gene, value});
    }
  }
  return genes;
}

ScoredPairs TermAgreement::most_agreeing(size_t count) const {
  const auto indices = parallel_map(kFolds + 1, [&](size_t silent_fold) { return index_terms(silent_fold); });
  PerThread<SparseSums> scratch([&] { return SparseSums(profiles_.size()); });
  ScoredPairs pairs = concatenate(parallel_map(profiles_.size(), [&](size_t gene) {
    SparseSums& products = scratch.local();
    for (size_t their_fold = 0; their_fold <= kNoFold; ++their_fold) {
      const Profile& profile = profiles_[gene][their_fold];
      for (const auto& [term, value] : profile.entries) {
        if (profile.matters(value)) {
          products.add_scaled(indices[voting_folds_[gene]][their_fold * term_count_ + term], value);
        }
      }
    }
    std::vector<Neighbour> met;
    products.take(met);
    std::erase_if(met, [&](const Neighbour& other) { return other.gene == gene; });
    keep_heaviest(met, count);
    ScoredPairs row;
    for (const auto& [other, product] : met) row.push_back(scored_pair(gene, other, product));
    return row;
  }));
  sort_by_genes(pairs);
  return pairs;
}

}  // namespace genelace
