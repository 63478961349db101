// Tail probabilities and critical values.
#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

namespace genelace {

/// The least Pearson r over `n` points that a two-sided t-test accepts at this confidence.
double critical_correlation(size_t n, double confidence);

/// P(X >= count) for a Poisson variable; the count need not be whole.
double poisson_upper_tail(double count, double mean);

/// -ln P(the product of `count` uniform variables is at most exp(-minus_log_p)): Fisher's way to join
/// P-values.
double combined_minus_log_p(double minus_log_p, size_t count);

inline double logistic(double x) { return 1 / (1 + std::exp(-x)); }
inline double logit(double p) { return std::log(p / (1 - p)); }

/// The overlap X of two random subsets, of sizes n and m, of one population.
class Hypergeometric {
 public:
  explicit Hypergeometric(size_t population);

  /// -ln P(X >= k), accurate far below the smallest double.
  double minus_log_p(size_t k, size_t n, size_t m) const;
  /// The same for weighted counts: linear between whole values of k.
  double weighted_minus_log_p(double k, double n, double m) const;

 private:
  double log_mass(size_t k, size_t n, size_t m) const;

  size_t population_;
  std::vector<double> log_factorial_;
};

/// The z that a standard normal variable exceeds with this probability; 37 or so for a probability of 0.
double normal_upper_quantile(double p);

}  // namespace genelace
