#include "network/association/term_candidates.h"

#include <bit>
#include <cmath>
#include <utility>

#include "core/parallel.h"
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
        term_count_(all.terms_->sets().size()),
        is_nominated_(term_count_),
        nominated_(term_count_ + 1),
        broad_(term_count_),
        of_channel_(term_count_) {}

  /// The queries are all of one gene.
  void describe(std::span<const TermQuery> queries, CandidateTable& table) {
    const GeneId gene = queries[0].gene;
    totals_.clear();
    for (const Voters& view : all_->views_) {
      Votes total{};
      for (const auto& [voter, weight] : view[gene]) total[all_->folds_[voter]] += weight;
      totals_.push_back(without_each(total));
    }
    count_broad_votes(gene);
    const size_t first = table.terms.size();
    choose_terms(queries, table);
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
    add([&](uint32_t term, uint8_t silent) { return traits[silent][term].log_size; });
    add([&](uint32_t term, uint8_t silent) { return traits[silent][term].degree; });
    add([&](uint32_t, uint8_t) { return static_cast<float>(all_->log_degrees_[gene]); });
    for (size_t view = 0; view < kBroadViews; ++view) {
      auto log_totals = totals_[view];
      for (float& total : log_totals) total = std::log(total + kFaintVote);
      add([&](uint32_t term, uint8_t silent) {
        return std::sqrt(without_each(broad_[term][view])[silent] / (totals_[view][silent] + kTiny));
      });
      add([&](uint32_t term, uint8_t silent) {
        return std::log(without_each(broad_[term][view])[silent] + kFaintVote);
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
  static constexpr float kTiny = 1e-6F;
  static constexpr float kFaintVote = 0.05F;
  static constexpr float kChannelPseudocount =
      0.5F;  // Added to a total, so that a few faint votes claim little.

  void count_broad_votes(GeneId gene) {
    for (const uint32_t term : std::span(nominated_).first(nominated_count_)) {
      broad_[term] = {};
      is_nominated_[term] = 0;
    }
    size_t count = 0;
    for (size_t view = 0; view < kBroadViews; ++view) {
      for (const auto [voter, weight] : all_->views_[view][gene]) {
        const size_t fold = all_->folds_[voter];
        for (const uint32_t term : all_->terms_->sets_of(voter)) {
          nominated_[count] = term;
          count += 1 - std::exchange(is_nominated_[term], 1);
          broad_[term][view][fold] += weight;
        }
      }
    }
    nominated_count_ = count;
  }

  /// Right only for the `wanted` terms, which spares a test for each vote.
  void count_channel_votes(std::span<const Neighbour> voters, std::span<const uint32_t> wanted) {
    for (const uint32_t term : wanted) of_channel_[term] = {};
    for (const auto [voter, weight] : voters) {
      const size_t fold = all_->folds_[voter];
      for (const uint32_t term : all_->terms_->sets_of(voter)) of_channel_[term][fold] += weight;
    }
  }

  void choose_terms(std::span<const TermQuery> queries, CandidateTable& table) {
    for (const TermQuery& query : queries) {
      std::array<Votes, kBroadViews> factors{};
      for (size_t view = 0; view < kBroadViews; ++view) {
        for (size_t fold = 0; fold < kFolds; ++fold) {
          factors[view][fold] =
              fold == query.silent_fold ? 0 : 1 / (totals_[view][query.silent_fold] + kTiny);
        }
      }
      const std::vector<Traits>& traits = all_->traits_[all_->folds_[query.gene]][query.silent_fold];
      rivals_.resize(nominated_count_);
      size_t kept = 0;
      for (const uint32_t term : std::span(nominated_).first(nominated_count_)) {
        Votes shares{};
        for (size_t view = 0; view < kBroadViews; ++view) {
          for (size_t fold = 0; fold < kFolds; ++fold) {
            shares[fold] += factors[view][fold] * broad_[term][view][fold];
          }
        }
        const float share = (shares[0] + shares[2]) + (shares[1] + shares[3]);
        rivals_[kept] = uint64_t{std::bit_cast<uint32_t>(share * traits[term].size_weight)} << 32U |
                        term;  // Ties go by the term.
        kept += static_cast<size_t>(share > 0);
      }
      keep_largest(std::span(rivals_).first(kept), all_->count_);
      rivals_.resize(std::min(kept, all_->count_));
      for (const uint64_t rival : rivals_) table.terms.push_back(static_cast<uint32_t>(rival));
      table.queries.resize(table.terms.size(), query);
    }
  }

  const TermCandidates* all_;
  size_t term_count_;
  std::vector<uint32_t> is_nominated_;
  std::vector<uint32_t> nominated_;  ///< The terms with a vote in a broad view.
  size_t nominated_count_ = 0;
  std::vector<std::array<Votes, kBroadViews>> broad_;  ///< By term.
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
