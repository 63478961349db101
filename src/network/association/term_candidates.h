// The terms that a gene's neighbours vote for, and the features from which a model weighs each.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/parallel.h"
#include "math/neural_network.h"
#include "network/association/voters.h"
#include "network/reference/folds.h"
#include "network/reference/reference.h"

namespace genelace {

/// In place of a fold whose genes may not vote.
inline constexpr uint8_t kNoFold = kFolds;

/// A query is a gene with the votes of one fold, or of none, left out.
struct TermQuery {
  GeneId gene;
  uint8_t silent_fold = kNoFold;
};

/// For each of the genes, the query in which all may vote.
std::vector<TermQuery> open_queries(const GeneList& genes);

/// An entry for each candidate term of each query in turn.
struct CandidateTable {
  std::vector<TermQuery> queries;
  std::vector<uint32_t> terms;
  FeatureColumns features;

  /// Of the terms, estimated without the folds of the gene and of the silent voters.
  const std::vector<BFloat>& log_sizes() const { return features[0]; }
};

struct CandidateOptions {
  size_t count = 40;  ///< For each query.
  float size_penalty =
      0;  ///< Terms compete by their votes over size to this power, or broad ones would take every place.
};

/// No feature depends on the terms of the gene itself, or on those of the silent fold's genes.
class TermCandidates {
 public:
  /// `views` are as from gather_views, and `degrees` are each gene's in the experimental links.
  TermCandidates(std::span<const Voters> views, std::vector<double> degrees, const Reference& terms,
                 std::span<const uint8_t> folds, const CandidateOptions& options);
  TermCandidates(const TermCandidates&) = delete;
  TermCandidates& operator=(const TermCandidates&) = delete;
  ~TermCandidates() = default;

  std::span<const Voters> views() const { return views_; }
  const Reference& terms() const { return *terms_; }
  std::span<const uint8_t> folds() const { return folds_; }
  /// Quickest if the queries of one gene are together.
  CandidateTable of(std::span<const TermQuery> queries) const;
  /// For each fold, a model of whether a candidate is right, trained on the `annotated` genes of the other
  /// folds.
  std::vector<NeuralNetwork> train_models(const CandidateTable& table, const std::vector<bool>& annotated,
                                          uint64_t seed) const;

 private:
  /// Measured without the asking gene's whole fold. Leaving out only that gene would shift the values of its
  /// own terms, and a model can learn to notice that.
  struct Traits {
    float log_size;
    float degree;  ///< Poorly connected genes tend to be in poorly connected terms.
    float size_weight;
  };
  class Counter;

  std::span<const Voters> views_;
  std::vector<double> log_degrees_;
  const Reference* terms_;
  std::span<const uint8_t> folds_;
  size_t count_;
  std::shared_ptr<PerThread<Counter>> counters_;
  /// By own fold, term and silent fold.
  std::array<std::vector<std::array<Traits, kFolds + 1>>, kFolds> traits_;
};

/// In the order of a table's columns.
std::vector<std::string> candidate_feature_names(std::span<const std::string> channels);

}  // namespace genelace
