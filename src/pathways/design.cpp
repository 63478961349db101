#include "pathways/design.h"

#include <map>

#include "core/parallel.h"
#include "core/random.h"

namespace genelace {
namespace {

auto merit(const Experiment& experiment, Strategy by) {
  const size_t edges = experiment.settled.size();
  return by == Strategy::kEdges ? std::pair(edges, experiment.bits) : std::pair(experiment.bits, edges);
}

}  // namespace

Designer::Designer(const PathwayModel& model, const Knockouts& knockouts, const GeneList& candidates)
    : system_(model.equations()) {
  std::vector<PhysicalEdge> wiring;
  std::vector<uint32_t> places;
  std::vector<size_t> degrees(knockouts.gene_count());
  for (uint32_t i = 0; i < model.edges.size(); ++i) {
    if (model.edges[i].explaining == 0) continue;
    wiring.push_back(model.edges[i].edge);
    wiring.back().directed = true;
    places.push_back(i);
    ++degrees[wiring.back().source];
    ++degrees[wiring.back().target];
    open_edges_ += system_.is_determined(i) ? 0 : 1;
  }

  PathWalker walker(wiring, knockouts, model.max_length);
  for (const GeneId gene : candidates) {
    std::map<GeneId, Steps> shortest;
    walker.walk(gene, [&](GeneId target, const Steps& steps) {
      Steps& held = shortest[target];
      if (held.empty() || steps.size() < held.size()) held = steps;
    });
    Candidate& candidate = candidates_.emplace_back(Candidate{gene, degrees[gene]});
    for (const auto& [target, steps] : shortest) {
      Parity& sum = candidate.predictions.emplace_back();
      for (const Step& step : steps) sum.variables.push_back(places[step.edge]);
    }
  }
}

Experiment Designer::assess(const Candidate& candidate, ParitySystem& system) {
  auto [bits, settled] = system.gain_from(candidate.predictions);
  return {candidate.gene, bits, candidate.predictions.size(), std::move(settled)};
}

Experiment Designer::perform(const Candidate& candidate, ParitySystem& system) {
  // Which signs an outcome determines does not depend on what the outcome is.
  Experiment experiment = assess(candidate, system);
  for (const Parity& sum : candidate.predictions) system.add(sum);
  return experiment;
}

Designer::Order Designer::in_order() const {
  Order order;
  for (const Candidate& candidate : candidates_) order.push_back(&candidate);
  return order;
}

std::vector<Experiment> Designer::ranked(Strategy by) const {
  ParitySystem system = system_;
  std::vector<Experiment> experiments;
  for (const Candidate& candidate : candidates_) {
    Experiment experiment = assess(candidate, system);
    if (experiment.bits > 0) experiments.push_back(std::move(experiment));
  }
  std::ranges::stable_sort(experiments, std::greater(), [&](const Experiment& e) { return merit(e, by); });
  return experiments;
}

std::vector<Experiment> Designer::greedy(const Order& order, size_t size, Strategy by) const {
  ParitySystem system = system_;
  // A candidate's bits can only fall, so one whose last count is below the best need not be counted again.
  std::vector<size_t> most_bits(order.size(), SIZE_MAX);
  std::vector<Experiment> chosen;
  while (chosen.size() < size) {
    Experiment best;
    const Candidate* winner = nullptr;
    for (size_t i = 0; i < order.size(); ++i) {
      if (most_bits[i] == 0 || (by == Strategy::kInformation && most_bits[i] < best.bits)) continue;
      Experiment experiment = assess(*order[i], system);
      most_bits[i] = experiment.bits;
      if (merit(experiment, by) <= merit(best, by)) continue;
      best = std::move(experiment);
      winner = order[i];
    }
    if (!winner) break;
    chosen.push_back(perform(*winner, system));
  }
  return chosen;
}

std::vector<Experiment> Designer::batch(size_t size, Strategy by) const {
  return greedy(in_order(), size, by);
}

std::vector<double> Designer::learning_curve(Strategy strategy, size_t experiments, size_t repeats,
                                             uint64_t seed) const {
  const auto runs = parallel_map(repeats, [&](size_t repeat) {
    Order order = in_order();
    Random(seed, repeat).shuffle(order);
    if (strategy == Strategy::kInformation || strategy == Strategy::kEdges) {
      return greedy(order, experiments, strategy);
    }
    if (strategy == Strategy::kHubs) std::ranges::stable_sort(order, std::greater(), &Candidate::degree);
    order.resize(std::min(order.size(), experiments));
    ParitySystem system = system_;
    std::vector<Experiment> done;
    for (const Candidate* candidate : order) done.push_back(perform(*candidate, system));
    return done;
  });
  std::vector<double> curve{static_cast<double>(open_edges_)};
  for (size_t step = 0, settled = 0; step < experiments; ++step) {
    for (const auto& run : runs) settled += step < run.size() ? run[step].settled.size() : 0;
    curve.push_back(open_edges_ - static_cast<double>(settled) / repeats);
  }
  return curve;
}

LearningCurves Designer::learning_curves(size_t experiments, size_t repeats, uint64_t seed) const {
  LearningCurves curves;
  for (size_t i = 0; i < curves.size(); ++i) {
    curves[i] = learning_curve(static_cast<Strategy>(i), experiments, repeats, seed);
  }
  return curves;
}

size_t Designer::edges_within_reach() const {
  ParitySystem system = system_;
  size_t settled = 0;
  for (const Candidate& candidate : candidates_) settled += perform(candidate, system).settled.size();
  return settled;
}

std::optional<size_t> experiments_to_reach(std::span<const double> curve, double open) {
  const auto reached = std::ranges::find_if(curve, [&](double left) { return left <= open; });
  return reached == curve.end() ? std::nullopt : std::optional<size_t>(reached - curve.begin());
}

}  // namespace genelace
