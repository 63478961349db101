#include "io/annotation_files.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/gene_sets.h"

namespace genelace {
namespace {

enum GafColumn : uint8_t {
  kId = 1,
  kSymbol,
  kQualifier,
  kTerm,
  kCode = 6,
  kWith,
  kAspect,
  kSynonyms = 10,
  kTaxon = 12
};
constexpr size_t kInterProColumn = 11;

constexpr std::string_view kInterProScan = "InterProScan table";
constexpr std::string_view kUnknownTerm = "whose term is obsolete or not in the ontology";

std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  for (char& c : capitals) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return capitals;
}

/// Each occurrence of the prefix with the digits after it, in capitals.
void add_ids(std::string_view text, std::string_view prefix, std::vector<std::string>& ids) {
  for (size_t i = 0; i + prefix.size() < text.size(); ++i) {
    if (!is_digit(text[i + prefix.size()]) || !equal_ignoring_case(text.substr(i, prefix.size()), prefix) ||
        (i > 0 && is_letter(text[i - 1]))) {
      continue;
    }
    ids.push_back(in_capitals(text.substr(i, text.find_first_not_of("0123456789", i + prefix.size()) - i)));
  }
}

bool is_negated(std::string_view qualifier) {
  return std::ranges::any_of(split(qualifier, '|'), [](auto word) {
    return equal_ignoring_case(word.substr(0, word.find(' ')), "NOT");
  });
}

class AnnotationReader {
 public:
  AnnotationReader(const Path& path, const Ontology& ontology, NameResolver& names,
                   const std::vector<bool>& hidden)
      : table_(path), hidden_(&hidden), ontology_(&ontology), names_(&names), account_(&names.account()) {}

  AnnotationFile read() {
    account_->format = annotation_format(table_);
    if (account_->format == kGaf) {
      read_gaf();
    } else {
      read_other();
    }
    const auto is_hidden = [&](GeneId gene) { return gene < hidden_->size() && (*hidden_)[gene]; };
    std::erase_if(rows_, [&](const Row& row) { return is_hidden(row.annotation.gene); });
    std::erase_if(family_marks_, [&](const auto& entry) { return is_hidden(entry.first); });
    keep_main_taxon();
    AnnotationFile file;
    for (Row& row : rows_) file.annotations.push_back(std::move(row.annotation));
    std::map<std::vector<std::string>, GeneList> families;
    for (auto& [gene, marks] : family_marks_) {
      sort_unique(marks);
      if (!marks.empty()) families[marks].push_back(gene);
    }
    for (auto& [marks, genes] : families) {
      if (genes.size() > 1) file.families.push_back(std::move(genes));
    }
    return file;
  }

 private:
  struct Row {
    Annotation annotation;
    unsigned taxon = 0;
    bool by_id = false;
    size_t line = 0;
  };

  void skip(std::string_view cause) { account_->skip(cause, table_.line_number()); }

  void read_gaf() {
    while (table_.next()) {
      if (table_.size() <= kAspect) table_.fail("a GAF row has 15 or 17 cells");
      ++account_->rows;
      const auto term = ontology_->by_id.find(in_capitals(table_[kTerm]));
      if (is_negated(table_[kQualifier]) || term == ontology_->by_id.end()) {
        skip(is_negated(table_[kQualifier]) ? "marked NOT" : kUnknownTerm);
        continue;
      }
      const bool by_id = names_->knows(table_[kId]);
      std::vector<std::string_view> spellings{table_[kId], table_[kSymbol]};
      if (!by_id) std::ranges::copy(split(table_[kSynonyms], '|'), std::back_inserter(spellings));
      const auto gene = names_->resolve_any(spellings);
      if (!gene) {
        skip(kNoSuchGene);
        continue;
      }
      const unsigned taxon = taxa_.id(to_lower(table_[kTaxon].substr(0, table_[kTaxon].find('|'))));
      rows_.push_back(
          {{*gene, term->second, in_capitals(table_[kCode])}, taxon, by_id, table_.line_number()});
      add_ids(table_[kWith], "IPR", family_marks_[*gene]);
    }
  }

  void read_other() {
    std::vector<std::string> ids;
    for (const std::string& cell : table_.sample()[0]) add_ids(cell, "GO:", ids);
    const auto is_title = [](const std::string& cell) {
      return is_gene_column_title(cell) ||
             is_any_of(column_key(cell), {"go", "goid", "gos", "goterm", "term"});
    };
    if (ids.empty() && std::ranges::any_of(table_.sample()[0], is_title)) table_.read_header();
    const bool starts_with_term = to_lower(table_.sample().back()[0]).starts_with("go:");
    const size_t gene_column = table_.find_column({"GeneID"}).value_or(starts_with_term ? 1 : 0);
    const auto cell = [&](Titles titles) { return table_.find_column(titles).value_or(SIZE_MAX); };
    const size_t group = cell({"eggNOG_OGs"});
    const size_t code = cell({"evidence", "evidence_code"});
    const size_t qualifier = cell({"qualifier"});
    const size_t taxon = cell({"tax_id"});
    while (table_.next()) {
      ++account_->rows;
      const auto gene = names_->resolve(table_[gene_column]);
      if (!gene || is_negated(table_[qualifier])) {
        skip(gene ? "marked NOT" : kNoSuchGene);
        continue;
      }
      if (!is_missing_mark(table_[group])) {
        family_marks_[*gene].emplace_back(table_[group].substr(0, table_[group].find(',')));
      }
      if (account_->format == kInterProScan) add_ids(table_[kInterProColumn], "IPR", family_marks_[*gene]);
      add_terms(*gene, is_missing_mark(table_[code]) ? "IEA" : in_capitals(table_[code]),
                taxa_.id(table_[taxon]));
    }
    if (code == SIZE_MAX) keep_most_specific();
  }

  void add_terms(GeneId gene, const std::string& code, unsigned taxon) {
    std::vector<std::string> ids;
    for (const std::string_view text : table_.cells()) add_ids(text, "GO:", ids);
    const size_t before = rows_.size();
    for (const std::string& id : ids) {
      const auto term = ontology_->by_id.find(id);
      if (term == ontology_->by_id.end()) continue;
      rows_.push_back(Row{Annotation{gene, term->second, code}, taxon});
    }
    if (rows_.size() == before) skip(ids.empty() ? "without a GO term" : kUnknownTerm);
  }

  /// Some programs list every ancestor too.
  void keep_most_specific() {
    std::ranges::stable_sort(rows_, {}, [](const Row& row) { return row.annotation.gene; });
    std::vector<GeneId> implied_for(ontology_->terms.size(), UINT32_MAX);
    std::vector<Row> kept;
    for (auto first = rows_.begin(), last = first; first != rows_.end(); first = last) {
      const GeneId gene = first->annotation.gene;
      std::vector<TermId> pending;
      for (; last != rows_.end() && last->annotation.gene == gene; ++last) {
        pending.push_back(last->annotation.term);
      }
      while (!pending.empty()) {
        const Term& term = ontology_->terms[pending.back()];
        pending.pop_back();
        std::ranges::copy_if(term.parents, std::back_inserter(pending),
                             [&](TermId parent) { return std::exchange(implied_for[parent], gene) != gene; });
      }
      std::copy_if(first, last, std::back_inserter(kept),
                   [&](const Row& row) { return implied_for[row.annotation.term] != gene; });
    }
    rows_ = std::move(kept);
  }

  void keep_main_taxon() {
    const auto drop = [&](std::string_view cause, const auto& is_dropped) {
      for (const Row& row : rows_) {
        if (is_dropped(row)) account_->skip(cause, row.line);
      }
      std::erase_if(rows_, is_dropped);
    };
    std::vector<size_t> rows_of_taxon(taxa_.strings().size());
    for (const Row& row : rows_) ++rows_of_taxon[row.taxon];
    const size_t main_taxon = std::ranges::max_element(rows_of_taxon) - rows_of_taxon.begin();
    drop("of another organism", [&](const Row& row) { return row.taxon != main_taxon; });
    if (10 * std::ranges::count_if(rows_, &Row::by_id) > 9 * std::ssize(rows_)) {
      drop("whose gene id is retired", [](const Row& row) { return !row.by_id; });
    }
  }

  Table table_;
  const std::vector<bool>* hidden_;
  const Ontology* ontology_;
  NameResolver* names_;
  FileAccount* account_;
  StringPool taxa_;
  std::vector<Row> rows_;
  std::map<GeneId, std::vector<std::string>> family_marks_;
};

}  // namespace

std::string annotation_format(const Table& table) {
  const Table::Row& first = table.sample()[0];
  const Table::Row& last = table.sample().back();
  if (last.size() > kAspect && last[kAspect].size() == 1 && last[kTerm].find(':') != std::string::npos) {
    return std::string(kGaf);
  }
  if (std::ranges::find(first, "eggnogogs", column_key) != first.end()) return "eggNOG-mapper annotations";
  if (last.size() >= kInterProColumn && last[1].size() == 32 && all_digits(last[2])) {
    return std::string(kInterProScan);
  }
  std::vector<std::string> ids;
  for (const Table::Row& row : table.sample()) {
    for (const std::string& cell : row) add_ids(cell, "GO:", ids);
  }
  return ids.empty() ? "" : "table of GO terms";
}

AnnotationFile read_annotations(const Path& path, const Ontology& ontology, NameResolver& names,
                                const std::vector<bool>& hidden) {
  return AnnotationReader(path, ontology, names, hidden).read();
}

}  // namespace genelace
