#include "pathways/solvers/parity.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

namespace genelace {
namespace {

Parity sum_of(const Parity& x, const Parity& y) {
  Parity sum{.odd = x.odd != y.odd};
  std::ranges::set_symmetric_difference(x.variables, y.variables, std::back_inserter(sum.variables));
  return sum;
}

}  // namespace

ParitySystem::ParitySystem(size_t variables) : sums_(variables), users_(variables), freedom_(variables) {
  for (uint32_t i = 0; i < variables; ++i) sums_[i].variables = users_[i] = {i};
}

bool ParitySystem::add(const Parity& equation) { return add(equation, nullptr); }

bool ParitySystem::add(const Parity& equation, Undo* undo) {
  Parity reduced{.odd = equation.odd};
  for (const uint32_t variable : equation.variables) reduced = sum_of(reduced, sums_[variable]);
  if (reduced.variables.empty()) return false;

  // Replacing the least used variable keeps the sums short.
  const uint32_t pivot =
      std::ranges::min(reduced.variables, {}, [&](uint32_t v) { return users_[v].size(); });
  for (const uint32_t user : users_[pivot]) {
    Parity& sum = sums_[user];
    if (!std::ranges::binary_search(sum.variables, pivot)) continue;
    for (const uint32_t variable : reduced.variables) {
      if (std::ranges::binary_search(sum.variables, variable)) continue;
      users_[variable].push_back(user);
      if (undo) undo->longer_lists.push_back(variable);
    }
    Parity replaced = std::exchange(sum, sum_of(sum, reduced));
    if (undo) undo->sums.emplace_back(user, std::move(replaced));
  }
  --freedom_;
  return true;
}

ParitySystem::Gain ParitySystem::gain_from(std::span<const Parity> sums) {
  Undo undo;
  Gain gain;
  for (const Parity& sum : sums) gain.rank += add(sum, &undo) ? 1 : 0;
  for (auto& [variable, earlier] : std::views::reverse(undo.sums)) {
    if (is_determined(variable)) gain.settled.push_back(variable);
    sums_[variable] = std::move(earlier);
  }
  for (const uint32_t variable : undo.longer_lists) users_[variable].pop_back();
  freedom_ += gain.rank;
  std::ranges::sort(gain.settled);
  return gain;
}

bool ParitySystem::is_free(uint32_t variable) const {
  return sums_[variable].variables.size() == 1 && sums_[variable].variables[0] == variable;
}

bool ParitySystem::value(uint32_t variable, std::span<const uint8_t> choices) const {
  bool odd = sums_[variable].odd;
  for (const uint32_t term : sums_[variable].variables) odd = odd != (choices[term] != 0);
  return odd;
}

std::vector<uint32_t> ParitySystem::groups() const {
  boost::disjoint_sets_with_storage<> sets(size());
  for (size_t i = 0; i < size(); ++i) {
    for (const size_t term : sums_[i].variables) sets.union_set(i, term);
  }
  std::vector<uint32_t> labels(size());
  for (size_t i = 0; i < size(); ++i) labels[i] = sets.find_set(i);
  return labels;
}

}  // namespace genelace
