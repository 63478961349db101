// Sparse linear equations over GF(2), kept solved as they are added.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace genelace {

/// The sum of some variables, none of them twice, is odd or even.
struct Parity {
  std::vector<uint32_t> variables;
  bool odd = false;
};

/// Every variable is held as a sum of the free ones.
class ParitySystem {
 public:
  struct Gain {
    size_t rank = 0;                ///< The bits of entropy removed.
    std::vector<uint32_t> settled;  ///< The variables that become determined.
  };

  explicit ParitySystem(size_t variables);

  /// Returns false, and changes nothing, if the earlier equations decide this sum already.
  bool add(const Parity& equation);
  /// What knowing these sums would bring, whatever their values. The system is left as it was.
  Gain gain_from(std::span<const Parity> sums);

  size_t size() const { return sums_.size(); }
  /// The dimension of the null space: the entropy of the solutions, in bits.
  size_t freedom() const { return freedom_; }
  bool is_determined(uint32_t variable) const { return sums_[variable].variables.empty(); }
  bool is_free(uint32_t variable) const;
  /// In the solution whose free variables are as in `choices`.
  bool value(uint32_t variable, std::span<const uint8_t> choices) const;
  /// A label for each variable, shared by those that are not independent of each other.
  std::vector<uint32_t> groups() const;

 private:
  struct Undo {
    std::vector<std::pair<uint32_t, Parity>> sums;
    std::vector<uint32_t> longer_lists;
  };
  bool add(const Parity& equation, Undo* undo);

  std::vector<Parity> sums_;
  std::vector<std::vector<uint32_t>> users_;  ///< For a free variable, at least the sums that hold it.
  size_t freedom_;
};

}  // namespace genelace
