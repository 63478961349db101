#include "formats/text/column_titles.h"

#include <algorithm>

#include "core/strings.h"

namespace genelace {
namespace {

bool is_gene_word(std::string_view word) {
  return is_any_of(
      word,
      {"gene",      "genes",   "geneid",    "genename", "genesymbol", "symbol",     "name",   "id",
       "orf",       "yorf",    "locus",     "protein",  "node",       "interactor", "bait",   "prey",
       "source",    "target",  "from",      "to",       "query",      "tf",         "entrez", "entrezid",
       "uniprot",   "partner", "regulator", "ensembl",  "hgnc",       "accession",  "idx",    "kinase",
       "substrate", "ligand",  "receptor",  "mirna",    "mrna",       "factor"});
}

bool is_side(std::string_view word) { return is_any_of(word, {"a", "b", "1", "2"}); }

/// As in "negLog10P", but not in "ortholog", "paralog", "logistic" or "logrank".
bool mentions_logarithm(std::string_view title) {
  std::string text = to_lower(title);
  for (const std::string_view other : {"olog", "alog", "logistic", "logrank", "log-rank"}) {
    for (size_t at = 0; (at = text.find(other, at)) != std::string::npos;) {
      text.replace(at, other.size(), " ");
    }
  }
  return text.find("log") != std::string::npos;
}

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
    } else if (!is_side(word) &&
               !is_any_of(word, {"systematic", "standard", "official", "stable", "common", "tag", "array",
                                 "regulatory", "uni", "prot", "ncbi", "external", "attrib", "version"})) {
      return false;
    }
  }
  return names_genes;
}

bool is_sample_column_title(std::string_view title) {
  std::string key = column_key(title);
  for (const std::string_view ending : {"id", "name"}) {
    if (key.ends_with(ending)) key.resize(key.size() - ending.size());
  }
  return is_any_of(key, {"sample", "samples", "cell", "cellline", "barcode", "patient", "subject", "donor",
                         "library", "run", "model", "depmap"});
}

bool is_chromosome_title(std::string_view title) {
  return is_any_of(column_key(title), {"chr", "chrom", "chromosome", "chromosomename", "seqname", "seqnames",
                                       "contig", "strand"});
}

bool is_position_title(std::string_view title) {
  return is_any_of(column_key(title), {"start", "end", "stop", "width", "pos", "position", "chromstart",
                                       "chromend", "tss", "genestartbp", "geneendbp"});
}

bool is_annotation_title(std::string_view title) {
  return is_any_of(column_key(title),
                   {"gweight", "gorder", "length", "genelength", "transcriptlength", "effectivelength",
                    "efflength", "startposition", "endposition", "taxid"});
}

bool is_summary_title(std::string_view title) {
  const std::string key = column_key(title);
  const auto has = [&](std::string_view word) { return key.find(word) != std::string::npos; };
  return is_any_of(key, {"mean", "average", "median", "sum", "total", "variance", "aveexpr", "aveexp"}) ||
         std::ranges::any_of(
             Titles{"basemean", "lfcse", "stderr", "stdev", "nbeads", "dispersion", "logpval", "log10p"},
             has);
}

bool is_test_statistic_title(std::string_view title) {
  const std::string key = column_key(title);
  return is_fold_change_title(title) ||
         is_any_of(key, {"t", "b", "f", "z", "lr", "se", "stat", "logcpm", "pct1", "pct2"}) ||
         to_lower(title).ends_with("_stat");
}

bool is_fold_change_title(std::string_view title) {
  const std::string key = column_key(title);
  const auto has = [&](std::string_view word) { return key.find(word) != std::string::npos; };
  return is_any_of(key, {"fc", "lfc"}) || std::ranges::any_of(Titles{"foldchange", "logfc", "log2fc"}, has);
}

bool is_effect_title(std::string_view title) {
  const std::string key = column_key(title);
  return is_fold_change_title(title) || key.ends_with("ratio") || key.find("difference") != std::string::npos;
}

bool may_be_plain_ratio(std::string_view title) {
  const std::string key = column_key(title);
  return is_effect_title(title) && !mentions_logarithm(title) && key != "lfc" &&
         key.find("difference") == std::string::npos;
}

bool is_logged_p_title(std::string_view title) {
  const std::string key = column_key(title);
  return mentions_logarithm(title) &&
         (key.find("pval") != std::string::npos || key.ends_with("logp") || key.ends_with("log10p"));
}

bool is_lower_better_title(std::string_view title) {
  return is_p_title(title) || is_any_of(column_key(title), {"evalue", "rank", "distance"});
}

bool is_adjusted_p_title(std::string_view title) {
  const std::string key = column_key(title);
  const auto ends = [&](std::string_view ending) { return key.ends_with(ending); };
  return !mentions_logarithm(title) &&
         (key == "q" ||
          std::ranges::any_of(Titles{"padj", "padjust", "pvaladj", "adjp", "adjpval", "adjpvalue",
                                     "adjustedp", "adjustedpvalue", "fdr", "qval", "qvalue"},
                              ends));
}

bool is_raw_p_title(std::string_view title) {
  const std::string key = column_key(title);
  return !mentions_logarithm(title) && !is_adjusted_p_title(title) &&
         (key == "p" || key.ends_with("pval") || key.ends_with("pvalue") ||
          key.find("detectionp") != std::string::npos);
}

}  // namespace genelace
