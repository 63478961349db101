#include "network/calibrate/probability.h"

#include <algorithm>

#include "math/distributions.h"
#include "network/calibrate/calibration.h"

namespace genelace {

Polyline fit_log_odds_curve(const Tally& tally) {
  constexpr double kBinPairs = 200;
  constexpr double kGrowth =
      0.4;  // Pairs of one term come and go together, so bins must be large to be steady.
  std::vector<Point> points;
  for (const Bin& bin : bin_tally(tally, kBinPairs, kGrowth)) {
    const double pairs = bin.positives + bin.negatives;
    points.push_back({bin.score, (bin.positives + 0.5) / (pairs + 1), pairs});
  }
  if (points.empty()) return {};
  std::ranges::reverse(points);
  Polyline curve = fit_monotone(points);
  for (Point& knot : curve.knots) knot.y = logit(knot.y);

  // A gentle slope beyond the outer bins keeps the order of the links there, and claims little for them.
  constexpr double kFar = 100;
  constexpr double kSlope = 0.05;
  curve.knots.insert(curve.knots.begin(),
                     {curve.knots.front().x - kFar, curve.knots.front().y - kSlope * kFar});
  curve.knots.push_back({curve.knots.back().x + kFar, curve.knots.back().y + kSlope * kFar});
  return curve;
}

}  // namespace genelace
