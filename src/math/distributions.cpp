#include "math/distributions.h"

#include <algorithm>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace genelace {
namespace {

constexpr double kNegligible = 1e-14;
// Long doubles would make quantiles ten times slower for no digit that matters here.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

}  // namespace

double critical_correlation(size_t n, double confidence) {
  const double freedom = n - 2.0;
  const double t =
      quantile(boost::math::students_t_distribution<double, InDoubles>(freedom), (1 + confidence) / 2);
  return t / std::sqrt(freedom + t * t);
}

double poisson_upper_tail(double count, double mean) {
  return count <= 0 ? 1 : boost::math::gamma_p(count, mean, InDoubles());
}

double combined_minus_log_p(double minus_log_p, size_t count) {
  // ln of the sum of minus_log_p^k / k! for k < count, rescaled as it grows.
  constexpr double kRescaleAbove = 1e200;
  double term = 1;
  double sum = 1;
  double log_scale = 0;
  for (size_t k = 1; k < count; ++k) {
    term *= minus_log_p / k;
    sum += term;
    if (sum < kRescaleAbove) continue;
    log_scale += std::log(sum);
    term /= sum;
    sum = 1;
  }
  return std::max(0.0, minus_log_p - log_scale - std::log(sum));
}

Hypergeometric::Hypergeometric(size_t population) : population_(population), log_factorial_(population + 1) {
  long double sum = 0;
  for (size_t i = 2; i <= population; ++i) log_factorial_[i] = static_cast<double>(sum += std::log(i));
}

double Hypergeometric::log_mass(size_t k, size_t n, size_t m) const {
  const auto log_choose = [&](size_t all, size_t some) {
    return log_factorial_[all] - log_factorial_[some] - log_factorial_[all - some];
  };
  return log_choose(n, k) + log_choose(population_ - n, m - k) - log_choose(population_, m);
}

double Hypergeometric::minus_log_p(size_t k, size_t n, size_t m) const {
  if (m < n) std::swap(n, m);  // So that rounding cannot break the symmetry.
  const size_t least = n + m - std::min(n + m, population_);
  if (k <= least) return 0;
  // The mass at i + 1 over that at i. Each tail is summed away from the mode, where terms only shrink.
  const auto ratio = [&](size_t i) {
    return 1.0 * (n - i) * (m - i) / ((i + 1.0) * (population_ + i + 1 - n - m));
  };
  double term = 1;
  double sum = 1;
  if (k * population_ > n * m) {
    for (size_t i = k; i < n && term > kNegligible * sum; ++i) sum += term *= ratio(i);
    return -log_mass(k, n, m) - std::log(sum);
  }
  for (size_t i = k - 1; i > least && term > kNegligible * sum; --i) sum += term /= ratio(i - 1);
  return -std::log1p(-std::exp(log_mass(k - 1, n, m)) * sum);
}

double Hypergeometric::weighted_minus_log_p(double k, double n, double m) const {
  const auto whole = [&](double count) {
    return std::min(population_, static_cast<size_t>(std::ceil(count - 1e-4)));
  };
  const size_t most = std::min(whole(n), whole(m));
  const size_t below = std::min(static_cast<size_t>(k), most);
  const double fraction = k - below;
  const double low = minus_log_p(below, whole(n), whole(m));
  return fraction == 0 || below == most
             ? low
             : std::lerp(low, minus_log_p(below + 1, whole(n), whole(m)), fraction);
}

double normal_upper_quantile(double p) {
  return quantile(
      complement(boost::math::normal_distribution<double, InDoubles>(), std::clamp(p, 1e-300, 1 - 1e-15)));
}

}  // namespace genelace
