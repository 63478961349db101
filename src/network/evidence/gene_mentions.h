// Finding the genes that a text names, in one pass for all names.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/genes.h"

namespace genelace {

/// Names match as whole words, the longest first. One with a digit matches in any case, and with a trailing
/// "p" as yeast proteins are written. Skipped are names that several genes share, aliases of under four
/// characters or without a digit, and digitless names that are short, all lower case or ordinary words. The
/// other digitless names must match in case.
class GeneMentions {
 public:
  explicit GeneMentions(const GeneIndex& genes);

  /// Ascending, without repeats.
  GeneList find(std::string_view text) const;

 private:
  struct Pattern {
    std::string name;
    GeneId gene;
    bool any_case;
  };

  void add(const std::string& name, GeneId gene, bool any_case);
  const Pattern* match(std::string_view text, uint64_t first_word) const;

  std::vector<bool> may_start_;  ///< By the hash of a word; it spares most words the lookup.
  std::unordered_map<uint64_t, std::vector<Pattern>> by_first_word_;
};

}  // namespace genelace
