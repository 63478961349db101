#include "formats/annotations/literature_files.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.h"
#include "formats/detect/layout.h"
#include "formats/text/table.h"
#include "formats/text/xml_stream.h"

namespace genelace {
namespace {

struct PubmedRecords {
  struct Record {
    std::string id;
    std::string text;
  };

  void open(std::string_view element) {
    if (element == "DeleteCitation") deleting = true;
    // Later PMID elements of a record are the papers that it cites.
    if (element == "PMID" && current.id.empty()) target = &current.id;
    if (element == "ArticleTitle" || element == "AbstractText") target = &current.text;
  }

  void close(std::string_view element) {
    if (element == "ArticleTitle" || element == "AbstractText") current.text += ' ';
    if (element == "PMID" || element == "ArticleTitle" || element == "AbstractText") target = nullptr;
    if (element == "MedlineCitation" || element == "BookDocument" || (deleting && element == "PMID")) {
      finished.push_back(std::exchange(current, {}));
    }
    if (element == "PubmedArticle" || element == "PubmedBookArticle") current = {};
    if (element == "DeleteCitation") deleting = false;
  }

  Record current;
  std::string* target = nullptr;
  bool deleting = false;
  std::vector<Record> finished;
};

void read_gene2pubmed(Table& table, NameResolver& names,
                      const std::function<void(std::string_view, GeneId)>& visit) {
  std::string id;
  NameMatch match;
  // The file covers every organism, and an Entrez id belongs to one, so unknown ids are simply other
  // organisms'.
  while (table.next()) {
    table.require_cells(3, 3);
    // Rows come sorted by gene.
    if (table[1] != id) match = names.find(id = table[1]);
    if (const auto gene =
            names.count_row(match.is_feature() ? names.resolve(id) : std::nullopt, table.line_number())) {
      visit(table[2], *gene);
    }
  }
  if (names.has_index() && names.tally().matched == 0) {
    throw Error(table.path(),
                "no Entrez id here is a known gene; give [genes] NCBI's gene_info file as `names`");
  }
}

}  // namespace

LiteratureFormat literature_format(const Path& path) {
  constexpr size_t kLinesTried = 20;
  TextStream stream(path);
  const std::string_view start = stream.read();
  const size_t first = start.find_first_not_of(" \t\r\n");
  if (first != std::string_view::npos && start[first] == '<') return LiteratureFormat::kPubmedXml;
  const auto lines = split(start, '\n');
  const auto opens_record = [](std::string_view line) { return line.starts_with("PMID- "); };
  return std::ranges::any_of(std::span(lines).first(std::min(kLinesTried, lines.size())), opens_record)
             ? LiteratureFormat::kMedlineText
             : LiteratureFormat::kGeneTable;
}

void read_pubmed_xml(const Path& path, const AbstractVisitor& visit) {
  PubmedRecords records;
  TextStream stream(path);
  XmlStream xml(path, [&] { return stream.read(); },
                {[&](std::string_view element, const XmlAttributes&) { records.open(element); },
                 [&](std::string_view element) { records.close(element); },
                 [&](std::string_view text) {
                   if (records.target) records.target->append(text);
                 }});
  size_t count = 0;
  while (xml.parse_more()) {
    for (const auto& [id, text] : records.finished) visit(trim(id), text);
    count += records.finished.size();
    records.finished.clear();
  }
  if (count == 0) throw Error(path, "found no MedlineCitation; is this PubMed XML?");
}

void read_medline_text(const Path& path, const AbstractVisitor& visit) {
  constexpr size_t kTagWidth = 4;
  LineReader lines(path);
  std::string id;
  std::string text;
  bool in_text = false;
  while (const auto line = lines.next()) {
    const std::string_view tag = trim(line->substr(0, kTagWidth));
    const bool has_tag = !tag.empty() && line->size() > kTagWidth && (*line)[kTagWidth] == '-';
    const std::string_view value = trim(has_tag ? line->substr(kTagWidth + 1) : *line);
    if (has_tag) in_text = tag == "TI" || tag == "AB";
    if (in_text && !value.empty()) text.append(value) += ' ';
    if (!has_tag || tag != "PMID") continue;
    if (!id.empty()) visit(id, text);
    id = value;
    text.clear();
  }
  if (!id.empty()) visit(id, text);
}

void read_gene_papers(const Path& path, NameResolver& names,
                      const std::function<void(std::string_view, GeneId)>& visit) {
  Table table(path);
  names.account().format = "rows of gene and paper";
  const Table::Row& first = table.sample()[0];
  if (column_key(first[0]).starts_with("taxid") ||
      (table.width() == 3 && std::ranges::all_of(first, all_digits))) {
    if (!all_digits(first[0])) table.read_header();
    read_gene2pubmed(table, names, visit);
    return;
  }
  const Layout layout = detect_layout(table, names);
  const bool is_sgd = table.header().empty() && table.most_cells() == 6;
  const auto titled = table.find_column(kPublicationTitles);
  const size_t paper = titled.value_or(is_sgd || (layout[0].is_numeric() && !layout[1].is_numeric()) ? 0 : 1);
  layout.prepare(names, std::array<size_t, 1>{paper == 0 ? 1U : 0U});
  while (table.next()) {
    std::vector<std::string_view> spellings{table[paper == 0 ? 1 : 0]};
    if (is_sgd) spellings = {table[3], table[5], table[2]};
    // SGD cites some works that PubMed lacks.
    const std::string_view id = is_sgd && table[0].empty() ? table[1] : table[paper];
    const auto gene = names.count_row(names.resolve_any(spellings), table.line_number());
    if (gene && !is_missing_mark(id)) visit(id, *gene);
  }
}

}  // namespace genelace
