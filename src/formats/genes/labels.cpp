#include "formats/genes/labels.h"

#include <algorithm>
#include <array>

#include "formats/text/column_titles.h"

namespace genelace {
namespace {

bool is_decoration(std::string_view word) {
  return is_any_of(word, {"del", "delta", "deletion", "ko", "null", "mutant", "vs", "wt", "control", "ctrl",
                          "targets", "deseq2", "edger", "limma", "results", "res"});
}

/// "gcn4KO" is gcn4.
std::string without_suffix(const std::string& word, const NameResolver& names) {
  for (size_t length = word.size(); length > 1 && !names.knows(word); --length) {
    const std::string stem = word.substr(0, length - 1);
    if (is_decoration(word.substr(length - 1)) && names.knows(stem)) return stem;
  }
  return word;
}

std::vector<std::string> words_of(std::string_view label, bool keeps_hyphens) {
  std::string spaced(label);
  std::ranges::replace_if(
      spaced, [&](char c) { return !is_letter(c) && !is_digit(c) && (c != '-' || !keeps_hyphens); }, ' ');
  std::vector<std::string> words;
  for (std::string_view word : split(spaced, ' ')) {
    const size_t hyphen = word.rfind('-');
    if (hyphen != std::string_view::npos && is_decoration(word.substr(hyphen + 1))) {
      word = word.substr(0, hyphen);
    }
    const bool is_replicate = word.data() != spaced.data() && equal_ignoring_case(word.substr(0, 3), "rep") &&
                              all_digits(word.substr(3));
    if (!is_decoration(word) && !is_replicate) words.emplace_back(word);
  }
  return words;
}

}  // namespace

std::optional<GeneId> gene_in_label(std::string_view label, NameResolver& names) {
  if (names.knows(label)) return names.resolve(label);
  for (const bool keeps_hyphens : std::array{true, false}) {
    std::vector<std::string> words = words_of(label, keeps_hyphens);
    for (std::string& word : words) word = without_suffix(word, names);
    if (names.has_index()) std::erase_if(words, [&](const std::string& word) { return !names.knows(word); });
    if (words.empty()) continue;
    const auto is_first = [&](const std::string& word) { return names.same_gene(word, words[0]); };
    if (!names.has_index() || std::ranges::all_of(words, is_first)) {
      return names.resolve_in_any_case(words[0]);
    }
  }
  return names.resolve_in_any_case(label);
}

bool names_control(std::string_view label) {
  return is_any_of(column_key(label),
                   {"wt", "wildtype", "control", "ctrl", "reference", "parent", "parental"});
}

}  // namespace genelace
