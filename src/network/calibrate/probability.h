// From a model's scores to probabilities.
#pragma once

#include "math/curves.h"
#include "network/calibrate/tally.h"

namespace genelace {

/// A strictly rising curve from score to the log-odds of a positive. It has no knots if the tally is empty.
Polyline fit_log_odds_curve(const Tally& tally);

}  // namespace genelace
