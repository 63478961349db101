// Which gene to delete next, and how quickly each way of choosing settles the open signs.
#pragma once

#include <array>

#include "pathways/model.h"

namespace genelace {

struct Experiment {
  GeneId gene = 0;
  size_t bits = 0;                ///< The mutual information of its outcome and the open signs.
  size_t predicted = 0;           ///< The genes that the model says will change.
  std::vector<uint32_t> settled;  ///< The edges whose signs it would determine.
};

/// How to choose: for most bits, by degree in the model, at random, or for most edges settled.
enum class Strategy : uint8_t { kInformation, kHubs, kChance, kEdges };

/// For each strategy, the open edges before any experiment and after each.
using LearningCurves = std::array<std::vector<double>, 4>;

/// A deletion is predicted to change each gene that the model's edges lead to, by the sign of the shortest
/// path.
class Designer {
 public:
  Designer(const PathwayModel& model, const Knockouts& knockouts, const GeneList& candidates);

  /// The informative candidates, each on its own merit, best first.
  std::vector<Experiment> ranked(Strategy by = Strategy::kInformation) const;
  /// Up to `size` experiments, each the best given those before it.
  std::vector<Experiment> batch(size_t size, Strategy by = Strategy::kInformation) const;
  /// Averaged over `repeats` runs with random ties.
  LearningCurves learning_curves(size_t experiments, size_t repeats, uint64_t seed) const;
  /// The edges of explaining paths whose signs those paths leave free.
  size_t open_edges() const { return open_edges_; }

  /// Those of them that all the candidates together would settle.
  size_t edges_within_reach() const;

 private:
  struct Candidate {
    GeneId gene;
    size_t degree;  ///< In the model.
    std::vector<Parity> predictions;
  };
  using Order = std::vector<const Candidate*>;

  static Experiment assess(const Candidate& candidate, ParitySystem& system);
  static Experiment perform(const Candidate& candidate, ParitySystem& system);
  std::vector<double> learning_curve(Strategy strategy, size_t experiments, size_t repeats,
                                     uint64_t seed) const;
  Order in_order() const;
  std::vector<Experiment> greedy(const Order& order, size_t size, Strategy by) const;

  ParitySystem system_;
  std::vector<Candidate> candidates_;
  size_t open_edges_ = 0;
};

/// The number of experiments after which this many edges or fewer are open, if the curve gets there.
std::optional<size_t> experiments_to_reach(std::span<const double> curve, double open);

}  // namespace genelace
