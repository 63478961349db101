#include "network/evidence/gene_mentions.h"

#include <algorithm>

#include "core/gene_sets.h"

namespace genelace {
namespace {

constexpr unsigned kFilterBits = 22;

bool in_word(char c) { return is_letter(c) || is_digit(c); }

struct Word {
  uint64_t hash = 0;  ///< FNV-1a of its lower case.
  size_t length = 0;

  size_t slot() const { return (hash * 0x9E3779B97F4A7C15) >> (64 - kFilterBits); }
};

Word first_word(std::string_view text) {
  Word word{.hash = 0xCBF29CE484222325};
  for (; word.length < text.size() && in_word(text[word.length]); ++word.length) {
    word.hash = (word.hash ^ static_cast<unsigned char>(to_lower(text[word.length]))) * 0x100000001B3;
  }
  return word;
}

/// Words and laboratory abbreviations that are also gene symbols in common organisms.
bool is_ordinary_word(std::string_view name) {
  return is_any_of(
      name, {"act", "ace", "age", "aid",  "all", "and", "arm", "atp",    "bad", "can",   "cat",   "cell",
             "dna", "end", "fat", "for",  "gap", "gfp", "has", "impact", "kit", "large", "light", "map",
             "max", "men", "met", "mice", "min", "not", "one", "orf",    "pcr", "per",   "rest",  "rna",
             "sds", "set", "she", "sum",  "tag", "the", "top", "two",    "was", "who"});
}

bool has_digit(std::string_view name) { return std::ranges::any_of(name, is_digit); }

bool is_distinctive(const std::string& name, bool is_alias) {
  if (name.size() < (is_alias ? 4 : 3) || !in_word(name[0]) || std::ranges::none_of(name, is_letter)) {
    return false;
  }
  return has_digit(name) || (!is_alias && name != to_lower(name) && !is_ordinary_word(name));
}

}  // namespace

GeneMentions::GeneMentions(const GeneIndex& genes) : may_start_(size_t{1} << kFilterBits) {
  for (GeneId id = 0; id < genes.size(); ++id) {
    const auto consider = [&](const std::string& name, bool is_alias) {
      const NameMatch owner = genes.find(name);
      if (!is_distinctive(name, is_alias) || !owner.found() || owner.gene != id) return;
      add(name, id, has_digit(name));
      if (is_digit(name.back()) && genes.find(name + 'p').kind == NameMatch::Kind::kUnknown) {
        add(name + 'p', id, true);
      }
    };
    consider(genes[id].name, false);
    consider(genes[id].symbol, false);
    for (const auto& alias : genes[id].aliases) consider(alias, true);
  }
  for (auto& [word, patterns] : by_first_word_) {
    std::ranges::stable_sort(patterns, std::greater(),
                             [](const Pattern& pattern) { return pattern.name.size(); });
  }
}

void GeneMentions::add(const std::string& name, GeneId gene, bool any_case) {
  const Word word = first_word(name);
  may_start_[word.slot()] = true;
  by_first_word_[word.hash].push_back({name, gene, any_case});
}

const GeneMentions::Pattern* GeneMentions::match(std::string_view text, uint64_t first_word) const {
  const auto found = by_first_word_.find(first_word);
  if (found == by_first_word_.end()) return nullptr;
  for (const Pattern& pattern : found->second) {
    const size_t length = pattern.name.size();
    if (length < text.size() && in_word(text[length])) continue;
    const std::string_view start = text.substr(0, length);
    if (pattern.any_case ? equal_ignoring_case(start, pattern.name) : start == pattern.name) return &pattern;
  }
  return nullptr;
}

GeneList GeneMentions::find(std::string_view text) const {
  GeneList genes;
  while (!text.empty()) {
    const Word word = first_word(text);
    const Pattern* pattern = may_start_[word.slot()] ? match(text, word.hash) : nullptr;
    if (pattern) genes.push_back(pattern->gene);
    text.remove_prefix(std::min(text.size(), (pattern ? pattern->name.size() : word.length) + 1));
  }
  sort_unique(genes);
  return genes;
}

}  // namespace genelace
