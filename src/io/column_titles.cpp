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
  std::string spaced;
  for (const char c : cell) {
    const bool starts_word = c != to_lower(c) && spaced.size() > 1 && is_letter(spaced.back()) &&
                             spaced.back() == to_lower(spaced.back());
    spaced.append(starts_word ? " " : "") += c;  // As in "fromNode".
  }
  std::ranges::replace_if(spaced, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  bool names_genes = false;
  for (const std::string_view word : split(spaced, ' ')) {
    if (is_gene_word(word) ||
        (is_side(word.substr(word.size() - 1)) && is_gene_word(word.substr(0, word.size() - 1)))) {
      names_genes = true;
    } else if (!is_side(word) && !is_any_of(word, {"systematic", "standard", "official", "stable", "common",
                                                   "tag", "array", "regulatory", "uni", "prot"})) {
      return false;
    }
  }
  return names_genes;
}

bool is_lower_better_title(std::string_view title) {
  return is_p_title(title) || is_any_of(column_key(title), {"evalue", "rank", "distance"});
}

bool is_adjusted_p_title(std::string_view title) {
  const std::string key = column_key(title);
  const auto ends = [&](std::string_view ending) { return key.ends_with(ending); };
  return key.find("log") == std::string::npos &&
         (key == "q" ||
          std::ranges::any_of(Titles{"padj", "padjust", "pvaladj", "adjp", "adjpval", "adjpvalue",
                                     "adjustedp", "adjustedpvalue", "fdr", "qval", "qvalue"},
                              ends));
}

bool is_raw_p_title(std::string_view title) {
  const std::string key = column_key(title);
  return key.find("log") == std::string::npos && !is_adjusted_p_title(title) &&
         (key == "p" || key.ends_with("pval") || key.ends_with("pvalue"));
}

}  // namespace genelace
