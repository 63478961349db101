#include "network/association/term_candidates.h"

#include <cmath>

#include "core/parallel.h"
#include "math/statistics.h"

namespace genelace {
namespace {

/// A sum of votes, by the fold of the voters.
struct Votes : std::array<float, kFolds> {
  /// Scaled up to stand for all folds.
  float without(uint8_t silent_fold) const {
    float sum = 0;
    for (size_t fold = 0; fold < kFolds; ++fold) sum += fold == silent_fold ? 0 : (*this)[fold];
    return silent_fold == kNoFold ? sum : sum * kFolds / (kFolds - 1);
  }
};

}  // namespace

std::vector<TermQuery> open_queries(const GeneList& genes) {
  std::vector<TermQuery> queries;
  queries.reserve(genes.size());
  for (const GeneId gene : genes) queries.push_back({gene});
  return queries;
}

/// Counts one gene's votes at a time, at a cost that does not grow with the number of terms.
class TermCandidates::Counter {
 public:
  explicit Counter(const TermCandidates& all)
      : all_(&all), view_count_(all.views_.size()), slot_of_(all.terms_->sets().size(), kNoSlot) {}

  void count(GeneId gene) {
    for (const uint32_t term : terms_) slot_of_[term] = kNoSlot;
    terms_.clear();
    votes_.clear();
    totals_.assign(view_count_, {});
    for (size_t view = 0; view < view_count_; ++view) {
      for (const auto& [voter, weight] : all_->views_[view][gene]) {
        const uint8_t fold = all_->folds_[voter];
        totals_[view][fold] += weight;
        for (const uint32_t term : all_->terms_->sets_of(voter)) {
          if (view < kBroadViews && slot_of_[term] == kNoSlot) nominate(term);
          if (slot_of_[term] != kNoSlot) votes_[slot_of_[term] * view_count_ + view][fold] += weight;
        }
      }
    }
  }

  /// For a query of the gene last counted.
  void describe(const TermQuery& query, CandidateTable& table) const {
    constexpr float kTiny = 1e-6F;
    constexpr float kFaintVote = 0.05F;
    constexpr float kChannelPseudocount = 0.5F;  // Added to a total, so that a few faint votes claim little.
    const uint8_t silent = query.silent_fold;
    const std::vector<Traits>& traits = all_->traits_[all_->folds_[query.gene]][silent];
    std::vector<float> totals;
    totals.reserve(view_count_);
    for (const Votes& total : totals_) totals.push_back(total.without(silent) + kTiny);
    const std::vector<Neighbour> slots = best_slots(silent, totals, traits);

    auto column = table.features.begin();
    const auto add = [&](const auto& value_of_slot) {
      for (const Neighbour& slot : slots) column->push_back(value_of_slot(slot.gene));
      ++column;
    };
    const auto add_constant = [&](float value) { add([&](size_t) { return value; }); };
    add([&](size_t slot) { return traits[terms_[slot]].log_size; });
    add([&](size_t slot) { return traits[terms_[slot]].degree; });
    add_constant(all_->log_degrees_[query.gene]);
    for (size_t view = 0; view < view_count_; ++view) {
      const float pseudocount = view < kBroadViews ? 0 : kChannelPseudocount;
      add([&](size_t slot) { return std::sqrt(votes(slot, view, silent) / (totals[view] + pseudocount)); });
      if (view >= kBroadViews) continue;
      add([&](size_t slot) { return std::log(votes(slot, view, silent) + kFaintVote); });
      add_constant(std::log(totals[view] + kFaintVote));
    }
    for (const Neighbour& slot : slots) table.terms.push_back(terms_[slot.gene]);
    table.queries.resize(table.terms.size(), query);
  }

  size_t feature_count() const { return 3 + view_count_ + 2 * kBroadViews; }

 private:
  static constexpr uint32_t kNoSlot = UINT32_MAX;

  void nominate(uint32_t term) {
    slot_of_[term] = terms_.size();
    terms_.push_back(term);
    votes_.resize(votes_.size() + view_count_);
  }

  float votes(size_t slot, size_t view, uint8_t silent_fold) const {
    return votes_[slot * view_count_ + view].without(silent_fold);
  }

  std::vector<Neighbour> best_slots(uint8_t silent_fold, std::span<const float> totals,
                                    std::span<const Traits> traits) const {
    std::vector<Neighbour> slots;
    slots.reserve(terms_.size());
    for (uint32_t slot = 0; slot < terms_.size(); ++slot) {
      float share = 0;
      for (size_t view = 0; view < kBroadViews; ++view) {
        share += votes(slot, view, silent_fold) / totals[view];
      }
      if (share > 0) slots.push_back({slot, share * traits[terms_[slot]].size_weight});
    }
    keep_heaviest(slots, all_->count_);
    return slots;
  }

  const TermCandidates* all_;
  size_t view_count_;
  std::vector<uint32_t> slot_of_;
  std::vector<uint32_t> terms_;  ///< One for each slot: those with a vote in a broad view.
  std::vector<Votes> votes_;     ///< By slot and view.
  std::vector<Votes> totals_;    ///< By view.
};

TermCandidates::TermCandidates(std::span<const Voters> views, std::vector<double> degrees,
                               const Reference& terms, std::span<const uint8_t> folds,
                               const CandidateOptions& options)
    : views_(views), log_degrees_(std::move(degrees)), terms_(&terms), folds_(folds), count_(options.count) {
  for (double& degree : log_degrees_) degree = std::log(degree + 1e-3);
  const double usual_degree = mean(log_degrees_);
  for (size_t own = 0; own < kFolds; ++own) {
    for (size_t silent = 0; silent <= kNoFold; ++silent) {
      const double share_counted =
          (silent == own || silent == kNoFold ? kFolds - 1.0 : kFolds - 2.0) / kFolds;
      for (const GeneSet& term : terms.sets()) {
        std::vector<double> member_degrees{usual_degree};
        for (const GeneId gene : term.genes) {
          if (folds[gene] != own && folds[gene] != silent) member_degrees.push_back(log_degrees_[gene]);
        }
        const float size = (member_degrees.size() - 1) / share_counted + 2;
        traits_[own][silent].push_back({std::log(size), static_cast<float>(mean(member_degrees)),
                                        std::pow(size, -options.size_penalty)});
      }
    }
  }
}

CandidateTable TermCandidates::of(std::span<const TermQuery> queries) const {
  Counter counter(*this);
  CandidateTable table{.features = Columns(counter.feature_count())};
  for (auto& column : table.features) column.reserve(queries.size() * count_);
  for (size_t i = 0; i < queries.size(); ++i) {
    if (i == 0 || queries[i].gene != queries[i - 1].gene) counter.count(queries[i].gene);
    counter.describe(queries[i], table);
  }
  return table;
}

std::vector<std::string> candidate_feature_names(std::span<const std::string> channels) {
  std::vector<std::string> names{"term size", "term degree", "gene degree"};
  for (const std::string view : {"links", "diffusion", "all channels"}) {
    names.insert(names.end(), {"share by " + view, "votes by " + view, "all votes by " + view});
  }
  for (const std::string& channel : channels) names.push_back("share in " + channel);
  return names;
}

std::vector<NeuralNetwork> TermCandidates::train_models(const CandidateTable& table,
                                                        const std::vector<bool>& annotated,
                                                        uint64_t seed) const {
  return parallel_map(kFolds, [&](size_t fold) {
    std::vector<uint32_t> examples;
    Columns targets(1);
    for (uint32_t i = 0; i < table.terms.size(); ++i) {
      const GeneId gene = table.queries[i].gene;
      if (!annotated[gene] || folds_[gene] == fold) continue;
      examples.push_back(i);
      targets[0].push_back(terms_->holds(gene, table.terms[i]) ? 1 : 0);
    }
    return NeuralNetwork(table.features, examples, targets, {.seed = seed + fold});
  });
}

}  // namespace genelace
