#include "network/association/term_candidates.h"

#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "core/parallel.h"
#include "core/prefetch.h"
#include "core/selection.h"
#include "math/statistics.h"

namespace genelace {
namespace {

/// A sum of votes, by the fold of the voters.
using Votes = std::array<float, kFolds>;

/// For each silent fold, and then for none: the sum of the others, scaled up to stand for all. Adding, and
/// not subtracting from a total, keeps the silent votes out of even the last digit.
std::array<float, kFolds + 1> without_each(const Votes& votes) {
  static_assert(kFolds == 4);
  constexpr float kScale = 4.0F / 3;
  const float low = votes[0] + votes[1];
  const float high = votes[2] + votes[3];
  return {kScale * (votes[1] + high), kScale * (votes[0] + high), kScale * (low + votes[3]),
          kScale * (low + votes[2]), low + high};
}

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
      : all_(&all),
        places_(all.terms_->sets().size()),
        nominated_(places_.size() + 2),
        broad_(places_.size() / kWidth + 1),
        of_channel_(places_.size()) {}

  /// The queries are all of one gene.
  void describe(std::span<const TermQuery> queries, CandidateTable& table) {
    const GeneId gene = queries[0].gene;
    totals_.clear();
    for (const Voters& view : all_->views_) {
      Votes total{};
      for (const auto& [voter, weight] : view[gene]) {
        total[all_->folds_[voter]] += weight;
        prefetch<uint32_t>(all_->terms_->sets_of(voter));
      }
      totals_.push_back(without_each(total));
    }
    count_broad_votes(gene);
    const size_t first = table.terms.size();
    add_up_shares();
    for (const TermQuery& query : queries) choose_terms(query, table);
    const auto terms = std::span(table.terms).subspan(first);
    const auto asked = std::span(table.queries).subspan(first);
    auto column = table.features.begin();
    const auto add = [&](const auto& value_of) {
      column->resize(first + terms.size());
      for (size_t i = 0; i < terms.size(); ++i) {
        (*column)[first + i] = value_of(terms[i], asked[i].silent_fold);
      }
      ++column;
    };
    const auto& traits = all_->traits_[all_->folds_[gene]];
    add([&](uint32_t term, uint8_t silent) { return traits[term][silent].log_size; });
    add([&](uint32_t term, uint8_t silent) { return traits[term][silent].degree; });
    add([&](uint32_t, uint8_t) { return static_cast<float>(all_->log_degrees_[gene]); });
    for (size_t view = 0; view < kBroadViews; ++view) {
      auto log_totals = totals_[view];
      for (float& total : log_totals) total = std::log(total + kFaintVote);
      add([&](uint32_t term, uint8_t silent) {
        return std::sqrt(without_each(broad_votes(term, view))[silent] / (totals_[view][silent] + kTiny));
      });
      add([&](uint32_t term, uint8_t silent) {
        return std::log(without_each(broad_votes(term, view))[silent] + kFaintVote);
      });
      add([&](uint32_t, uint8_t silent) { return log_totals[silent]; });
    }
    for (size_t view = kBroadViews; view < totals_.size(); ++view) {
      count_channel_votes(all_->views_[view][gene], terms);
      add([&](uint32_t term, uint8_t silent) {
        return std::sqrt(without_each(of_channel_[term])[silent] /
                         (totals_[view][silent] + kChannelPseudocount));
      });
    }
  }

 private:
  static constexpr size_t kShareRows = 8;  // One for each silent fold, rounded up for the kernel.
  static constexpr float kTiny = 1e-6F;
  static constexpr float kFaintVote = 0.05F;
  static constexpr float kChannelPseudocount =
      0.5F;  // Added to a total, so that a few faint votes claim little.

  /// A row for each broad view and fold of voters, with the votes for 64 nominated terms.
  using VoteBlock = std::array<WideRow, kBroadViews * kFolds>;

  Votes broad_votes(uint32_t term, size_t view) const {
    Votes votes;
    const size_t place = places_[term];
    for (size_t fold = 0; fold < kFolds; ++fold) {
      votes[fold] = broad_[place / kWidth][view * kFolds + fold][place % kWidth];
    }
    return votes;
  }

  void count_broad_votes(GeneId gene) {
    for (const uint32_t term : std::span(nominated_).subspan(1, last_place_)) places_[term] = 0;
    std::fill_n(broad_.begin(), last_place_ / kWidth + 1, VoteBlock{});
    uint32_t last = 0;
    for (size_t view = 0; view < kBroadViews; ++view) {
      for (const auto [voter, weight] : all_->views_[view][gene]) {
        const size_t row = view * kFolds + all_->folds_[voter];
        for (const uint32_t term : all_->terms_->sets_of(voter)) {
          const auto is_new = static_cast<uint32_t>(places_[term] == 0);  // A branch would be unpredictable.
          nominated_[last + 1] = term;
          last += is_new;
          const uint32_t place = places_[term] += is_new * last;
          broad_[place / kWidth][row][place % kWidth] += weight;
        }
      }
    }
    last_place_ = last;
  }

  /// Right only for the `wanted` terms, which spares a test for each vote.
  void count_channel_votes(std::span<const Neighbour> voters, std::span<const uint32_t> wanted) {
    for (const uint32_t term : wanted) of_channel_[term] = {};
    for (const auto [voter, weight] : voters) {
      const size_t fold = all_->folds_[voter];
      for (const uint32_t term : all_->terms_->sets_of(voter)) of_channel_[term][fold] += weight;
    }
  }

  /// For each block of nominated terms and silent fold: their shares of the votes, summed over the broad
  /// views.
  void add_up_shares() {
    std::array<std::array<float, kBroadViews * kFolds>, kShareRows> factors{};
    for (size_t silent = 0; silent <= kNoFold; ++silent) {
      for (size_t row = 0; row < kBroadViews * kFolds; ++row) {
        factors[silent][row] = row % kFolds == silent ? 0 : 1 / (totals_[row / kFolds][silent] + kTiny);
      }
    }
    shares_.resize(last_place_ / kWidth + 1);
    for (size_t block = 0; block < shares_.size(); ++block) {
      multiply({factors[0].data(), factors[0].size(), 1}, broad_[block], shares_[block]);
    }
  }

  void choose_terms(const TermQuery& query, CandidateTable& table) {
    const auto& traits = all_->traits_[all_->folds_[query.gene]];
    const size_t count = all_->count_;
    rivals_.clear();
    float floor = std::numeric_limits<float>::min();
    for (size_t place = 1; place <= last_place_; ++place) {
      const uint32_t term = nominated_[place];
      const float claim = shares_[place / kWidth][query.silent_fold][place % kWidth] *
                          traits[term][query.silent_fold].size_weight;
      if (claim < floor) continue;
      rivals_.push_back(uint64_t{std::bit_cast<uint32_t>(claim)} << 32U | term);  // Ties go by the term.
      if (rivals_.size() < 3 * count) continue;
      keep_largest(std::span(rivals_), count);
      rivals_.resize(count);
      floor = std::bit_cast<float>(static_cast<uint32_t>(std::ranges::min(rivals_) >> 32U));
    }
    keep_largest(std::span(rivals_), count);
    rivals_.resize(std::min(rivals_.size(), count));
    for (const uint64_t rival : rivals_) table.terms.push_back(static_cast<uint32_t>(rival));
    table.queries.resize(table.terms.size(), query);
  }

  const TermCandidates* all_;
  std::vector<uint32_t> places_;     ///< Of each term among the nominated, from 1; or 0.
  std::vector<uint32_t> nominated_;  ///< By place, the terms with a vote in a broad view.
  size_t last_place_ = 0;
  std::vector<VoteBlock> broad_;
  std::vector<std::array<WideRow, kShareRows>> shares_;
  std::vector<Votes> of_channel_;
  std::vector<std::array<float, kFolds + 1>> totals_;  ///< By view and silent fold.
  std::vector<uint64_t> rivals_;
};

TermCandidates::TermCandidates(std::span<const Voters> views, std::vector<double> degrees,
                               const Reference& terms, std::span<const uint8_t> folds,
                               const CandidateOptions& options)
    : views_(views),
      log_degrees_(std::move(degrees)),
      terms_(&terms),
      folds_(folds),
      count_(options.count),
      counters_(std::make_shared<PerThread<Counter>>([this] { return Counter(*this); })) {
  for (double& degree : log_degrees_) degree = std::log(degree + 1e-3);
  const double usual_degree = mean(log_degrees_);
  for (size_t own = 0; own < kFolds; ++own) {
    traits_[own].resize(terms.sets().size());
    for (size_t silent = 0; silent <= kNoFold; ++silent) {
      const double share_counted =
          (silent == own || silent == kNoFold ? kFolds - 1.0 : kFolds - 2.0) / kFolds;
      for (size_t term = 0; term < terms.sets().size(); ++term) {
        std::vector<double> member_degrees{usual_degree};
        for (const GeneId gene : terms.sets()[term].genes) {
          if (folds[gene] != own && folds[gene] != silent) member_degrees.push_back(log_degrees_[gene]);
        }
        const float size = (member_degrees.size() - 1) / share_counted + 2;
        traits_[own][term][silent] = {std::log(size), static_cast<float>(mean(member_degrees)),
                                      std::pow(size, -options.size_penalty)};
      }
    }
  }
}

CandidateTable TermCandidates::of(std::span<const TermQuery> queries) const {
  CandidateTable table{.features = FeatureColumns(3 + views_.size() + 2 * kBroadViews)};
  for (auto& column : table.features) column.reserve(queries.size() * count_);
  while (!queries.empty()) {
    const size_t count =
        std::ranges::find_if(queries, [&](const TermQuery& query) { return query.gene != queries[0].gene; }) -
        queries.begin();
    counters_->local().describe(queries.first(count), table);
    queries = queries.subspan(count);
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
