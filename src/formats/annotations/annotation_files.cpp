#include "formats/annotations/annotation_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/gene_sets.h"
#include "core/identifiers.h"
#include "formats/annotations/evidence_codes.h"
#include "formats/detect/layout.h"

namespace genelace {
namespace {

enum GafColumn : uint8_t {
  kDatabase,
  kId,
  kSymbol,
  kQualifier,
  kTerm,
  kReference,
  kCode,
  kWith,
  kAspect,
  kSynonyms = 10,
  kType,
  kTaxon,
  kDate
};
constexpr size_t kInterProColumn = 11;

constexpr std::string_view kGpad = "GPAD";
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

/// From "SGD_REF:S1|PMID:7|PMID:8" or "7|8".
std::vector<uint32_t> cited_papers(std::string_view cell) {
  std::vector<uint32_t> papers;
  for (const std::string_view id : split(cell, '|')) {
    if (const auto number = pubmed_number(id)) papers.push_back(*number);
  }
  return papers;
}

uint32_t date_of(std::string_view cell) {
  constexpr size_t kDigits = 8;
  std::string digits;
  std::ranges::copy_if(cell, std::back_inserter(digits), is_digit);
  return digits.size() < kDigits ? 0 : std::stoul(digits.substr(0, kDigits));
}

bool is_negated(std::string_view qualifier) {
  return std::ranges::any_of(split(qualifier, '|'), [](auto word) {
    return equal_ignoring_case(word.substr(0, word.find(' ')), "NOT");
  });
}

template <typename Row>
bool is_gaf_row(const Row& row) {
  return row.size() > kAspect && row[kAspect].size() == 1 && row[kTerm].find(':') != std::string::npos;
}

/// An id is prefixed by its database, so that a number is not mistaken for another database's.
std::string full_id(std::string_view database, std::string_view id) {
  return all_digits(id) ? fmt::format("{}:{}", database, id) : std::string(id);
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
    } else if (account_->format == kGpad) {
      read_gpad();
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
    for (const Row& row : rows_) {
      if (!row.copied_from.empty()) families[{row.copied_from}].push_back(row.annotation.gene);
    }
    for (auto& [marks, genes] : families) {
      sort_unique(genes);
      if (genes.size() > 1) file.families.push_back(std::move(genes));
    }
    return file;
  }

 private:
  struct Row {
    Annotation annotation;
    unsigned taxon = 0;
    bool by_id = false;
    bool by_own_id = false;  ///< Of any kind that other organisms do not share.
    size_t line = 0;
    std::string copied_from;  ///< The homologue or ancestor, for an annotation by a curator's comparison.
  };

  void skip(std::string_view cause) { account_->skip(cause, table_.line_number()); }

  /// None, with the row skipped, if it is negated or its term is unknown.
  std::optional<TermId> stated_term(std::string_view qualifier, std::string_view id) {
    const auto term = ontology_->by_id.find(in_capitals(id));
    if (!is_negated(qualifier) && term != ontology_->by_id.end()) return term->second;
    skip(is_negated(qualifier) ? "marked NOT" : kUnknownTerm);
    return std::nullopt;
  }

  /// A gene's rows come together, so the last one's answer is kept.
  void find_gaf_gene() {
    const std::array cells{table_[kDatabase], table_[kId], table_[kSymbol], table_[kSynonyms]};
    if (std::ranges::equal(cells, last_.cells)) return;
    std::ranges::copy(cells, last_.cells.begin());
    const std::string id = full_id(table_[kDatabase], table_[kId]);
    last_.by_id = names_->knows(id);
    std::vector<std::string_view> spellings{id, table_[kSymbol]};
    if (!last_.by_id) std::ranges::copy(split(table_[kSynonyms], '|'), std::back_inserter(spellings));
    // Without a names file, other files are likeliest to use the symbol.
    if (!names_->has_index()) std::swap(spellings[0], spellings[1]);
    last_.gene = names_->resolve_any(spellings);
    last_.failure = names_->take_failure();
    last_.by_own_id =
        std::ranges::any_of(spellings, [&](std::string_view name) { return names_->is_own_id(name); });
  }

  /// From what the last row's annotation was inferred with.
  void mark_family(std::string_view with) {
    if (with.empty()) return;
    Row& row = rows_.back();
    add_ids(with, "IPR", family_marks_[row.annotation.gene]);
    if (row.annotation.evidence_code == "IEA" || !is_by_homology(row.annotation.evidence_code)) return;
    std::vector<std::string> nodes;  // Of PANTHER's family trees.
    add_ids(with, "PTN", nodes);
    row.copied_from = nodes.empty() ? with : nodes[0];
  }

  void read_gaf() {
    while (table_.next()) {
      if (table_.size() <= kAspect) table_.fail("a GAF row has 15 or 17 cells");
      ++account_->rows;
      if (!is_gaf_row(table_.cells()) || to_lower(table_[kType]).find("complex") != std::string::npos) {
        skip(is_gaf_row(table_.cells()) ? "of complexes" : "whose cells are not where GAF has them");
        continue;
      }
      const auto term = stated_term(table_[kQualifier], table_[kTerm]);
      if (!term) continue;
      find_gaf_gene();
      if (!last_.gene) {
        skip(last_.failure);
        continue;
      }
      const std::string_view taxon = table_[kTaxon].substr(0, table_[kTaxon].find('|'));
      rows_.push_back({{*last_.gene, *term, in_capitals(table_[kCode]), cited_papers(table_[kReference]),
                        date_of(table_[kDate])},
                       taxa_.id(taxon.substr(taxon.find(':') + 1)),
                       last_.by_id,
                       last_.by_own_id,
                       table_.line_number()});
      mark_family(table_[kWith]);
    }
  }

  /// Version 2 joins the first two cells of version 1 and parts the third, so the rest stay in place.
  void read_gpad() {
    enum GpadColumn : uint8_t { kGoId = 3, kCited, kEco, kWithFrom, kDated = 8 };
    while (table_.next()) {
      if (table_.size() <= kEco) table_.fail("a GPAD row has 12 cells");
      ++account_->rows;
      const bool is_joined = table_[0].find(':') != std::string_view::npos;
      const auto term = stated_term(table_[is_joined ? 1 : 2], table_[kGoId]);
      if (!term) continue;
      const auto gene = names_->resolve(is_joined ? std::string(table_[0]) : full_id(table_[0], table_[1]));
      if (!gene) {
        skip(names_->take_failure());
        continue;
      }
      rows_.push_back({{*gene, *term, in_capitals(go_evidence_code(table_[kEco])),
                        cited_papers(table_[kCited]), date_of(table_[kDated])},
                       taxa_.id(""),
                       true,
                       true,
                       table_.line_number()});
      mark_family(table_[kWithFrom]);
    }
  }

  void read_other() {
    std::vector<std::string> ids;
    for (const std::string& cell : table_.sample()[0]) add_ids(cell, "GO:", ids);
    const Layout layout =
        ids.empty() ? detect_layout(table_, *names_) : Layout{.columns = type_columns(table_, 0, *names_)};
    const bool starts_with_term = to_lower(table_.sample().back()[0]).starts_with("go:");
    const size_t gene_column = table_.find_column({"GeneID"}).value_or(starts_with_term ? 1 : 0);
    layout.prepare(*names_, std::array{gene_column});
    const auto cell = [&](Titles titles) { return table_.find_column(titles).value_or(SIZE_MAX); };
    const size_t group = cell({"eggNOG_OGs"});
    const size_t code = cell({"evidence", "evidence_code"});
    const size_t qualifier = cell({"qualifier"});
    const size_t taxon = cell({"tax_id"});
    const size_t papers = cell(kPublicationTitles);
    while (table_.next()) {
      ++account_->rows;
      const auto gene = names_->resolve(table_[gene_column]);
      if (!gene || is_negated(table_[qualifier])) {
        skip(gene ? "marked NOT" : names_->take_failure());
        continue;
      }
      if (!is_missing_mark(table_[group])) {
        family_marks_[*gene].emplace_back(table_[group].substr(0, table_[group].find(',')));
      }
      if (account_->format == kInterProScan) add_ids(table_[kInterProColumn], "IPR", family_marks_[*gene]);
      add_terms(*gene, is_missing_mark(table_[code]) ? "IEA" : in_capitals(table_[code]),
                taxa_.id(table_[taxon]), cited_papers(table_[papers]));
    }
    if (code == SIZE_MAX) keep_most_specific();
  }

  void add_terms(GeneId gene, const std::string& code, unsigned taxon, const std::vector<uint32_t>& papers) {
    std::vector<std::string> ids;
    for (const std::string_view text : table_.cells()) add_ids(text, "GO:", ids);
    const size_t before = rows_.size();
    for (const std::string& id : ids) {
      const auto term = ontology_->by_id.find(id);
      if (term == ontology_->by_id.end()) continue;
      rows_.push_back({.annotation = {gene, term->second, code, papers}, .taxon = taxon, .by_own_id = true});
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
    if (rows_.empty()) return;
    std::vector<ptrdiff_t> rows_of_taxon(taxa_.strings().size());
    for (const Row& row : rows_) ++rows_of_taxon[row.taxon];
    std::vector<bool> is_own(rows_of_taxon.size());
    for (size_t i = 0; i < is_own.size(); ++i) {
      is_own[i] = rows_of_taxon[i] > 0 && names_->is_own_taxon(taxa_.strings()[i]);
    }
    const size_t commonest = std::ranges::max_element(rows_of_taxon) - rows_of_taxon.begin();
    const bool has_own_ids =
        2 * std::ranges::count_if(rows_,
                                  [&](const Row& row) { return row.taxon == commonest && row.by_own_id; }) >
        rows_of_taxon[commonest];
    if (has_own_ids || std::count(is_own.begin(), is_own.end(), true) == 0) {
      if (!has_own_ids) names_->require_own_taxon(table_.path(), taxa_.strings()[commonest]);
      is_own[commonest] = true;
    }
    drop("of another organism", [&](const Row& row) { return !is_own[row.taxon]; });
    if (10 * std::ranges::count_if(rows_, &Row::by_id) > 9 * std::ssize(rows_)) {
      drop("whose gene id is retired", [](const Row& row) { return !row.by_id; });
    }
  }

  Table table_;
  const std::vector<bool>* hidden_;
  const Ontology* ontology_;
  NameResolver* names_;
  FileAccount* account_;
  struct {
    std::array<std::string, 4> cells;
    std::optional<GeneId> gene;
    std::string_view failure;
    bool by_id = false;
    bool by_own_id = false;
  } last_;
  StringPool taxa_;
  std::vector<Row> rows_;
  std::map<GeneId, std::vector<std::string>> family_marks_;
};

}  // namespace

std::string annotation_format(const Table& table) {
  const Table::Row& first = table.sample()[0];
  const Table::Row& last = table.sample().back();
  const auto has_go_id_and_eco = [](const Table::Row& row) {
    return row.size() > 5 && row[3].starts_with("GO:") && row[5].starts_with("ECO:");
  };
  const auto mostly = [&](const auto& test) {
    return 2 * std::ranges::count_if(table.sample(), test) >= std::ssize(table.sample());
  };
  if (!table.declaration("!gpa").empty() || mostly(has_go_id_and_eco)) return std::string(kGpad);
  if (!table.declaration("!gaf-version").empty() || mostly(is_gaf_row<Table::Row>)) return std::string(kGaf);
  if (std::ranges::find(first, "eggnogogs", column_key) != first.end()) return "eggNOG-mapper annotations";
  if (last.size() >= kInterProColumn && last[1].size() == 32 && all_digits(last[2])) {
    return std::string(kInterProScan);
  }
  std::vector<std::string> ids;
  for (const Table::Row& row : table.sample()) {
    for (const std::string& cell : row) add_ids(cell, "GO:", ids);
  }
  return ids.empty() ? "" : std::string(kTableOfTerms);
}

AnnotationFile read_annotations(const Path& path, const Ontology& ontology, NameResolver& names,
                                const std::vector<bool>& hidden) {
  return AnnotationReader(path, ontology, names, hidden).read();
}

}  // namespace genelace
