#include "io/column_titles.h"

#include <algorithm>

#include "core/strings.h"

namespace genelace {
namespace {

bool is_gene_word(std::string_view word) {
  return is_any_of(word, {"gene", "genes",  "geneid",   "genename", "genesymbol", "symbol",   "name",
                          "id",   "orf",    "yorf",     "locus",    "protein",    "node",     "interactor",
                          "bait", "prey",   "source",   "target",   "from",       "to",       "query",
                          "tf",   "entrez", "entrezid", "uniprot",  "partner",    "regulator"});
}

bool is_side(std::string_view word) { return is_any_of(word, {"a", "b", "1", "2"}); }

}  // namespace

std::string column_key(std::string_view title) {
  std::string key = to_lower(title);
  std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
  return key;
}

bool is_gene_column_title(std::string_view cell) {
  std::string spaced(cell);
  std::ranges::replace_if(spaced, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  bool names_genes = false;
  for (const std::string_view word : split(spaced, ' ')) {
    if (is_gene_word(word) ||
        (is_side(word.substr(word.size() - 1)) && is_gene_word(word.substr(0, word.size() - 1)))) {
      names_genes = true;
    } else if (!is_side(word) &&
               !is_any_of(word, {"systematic", "standard", "official", "stable", "common", "tag"})) {
      return false;
    }
  }
  return names_genes;
}

bool is_lower_better_title(std::string_view title) {
  const std::string key = column_key(title);
  return is_any_of(key, kPValueTitles) || is_any_of(key, kAdjustedPTitles) ||
         is_any_of(key, {"evalue", "rank", "distance"});
}

}  // namespace genelace
