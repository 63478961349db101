#include "formats/expression/platform_files.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "formats/genes/name_resolver.h"

namespace genelace {
namespace {

const Titles kGeneTitles{"platformorf", "orf",      "locustag", "entrezgeneid",   "geneid", "genesymbol",
                         "symbol",      "genename", "gene",     "geneassignment", "spotid"};

/// The symbols in Affymetrix's "accession // symbol // title // band // Entrez id /// ...".
std::set<std::string> assigned_symbols(std::string_view cell) {
  std::set<std::string> symbols;
  for (size_t start = 0, end = 0; end != std::string_view::npos; start = end + 3) {
    end = cell.find("///", start);
    const auto fields = split(cell.substr(start, end - start), '/');
    if (fields.size() > 1 && !is_missing_name(fields[1])) symbols.emplace(fields[1]);
  }
  return symbols;
}

}  // namespace

bool is_platform_table(const Table& table) {
  const Table::Row& first = table.sample()[0];
  const auto names_genes = [](const std::string& title) { return is_any_of(column_key(title), kGeneTitles); };
  const bool says_so =
      to_lower(bare_name(table.path())).starts_with("gpl") || !table.declaration("^").empty();
  return says_so && column_key(first[0]) == "id" && std::ranges::any_of(first, names_genes);
}

Platform read_platform(const Path& path) {
  Table table(path);
  table.read_header();
  std::vector<size_t> columns;
  for (const std::string_view title : kGeneTitles) {
    if (const auto column = table.find_column({title}); column && *column > 0) columns.push_back(*column);
  }
  if (columns.empty() && table.width() > 2) {
    throw Error(path, "no column is titled as genes, such as ORF, Gene Symbol or ENTREZ_GENE_ID");
  }
  Platform platform;
  if (columns.empty()) {
    columns = {1};
    platform[to_lower(table.header()[0])] = {table.header().back()};  // That may be no header.
  }
  const auto assignment = table.find_column({"gene_assignment"});
  while (table.next()) {
    std::vector<std::string> names;
    bool names_several = false;
    for (const size_t column : columns) {
      if (column == assignment) {
        const std::set<std::string> symbols = assigned_symbols(table[column]);
        names_several = names_several || symbols.size() > 1;
        names.insert(names.end(), symbols.begin(), symbols.end());
        break;  // On these platforms SPOT_ID is a position.
      }
      names_several = names_several || table[column].find("///") != std::string_view::npos;
      if (!is_missing_name(table[column])) names.emplace_back(table[column]);
    }
    if (names_several) names.clear();
    platform.try_emplace(to_lower(table[0]), std::move(names));
  }
  return platform;
}

}  // namespace genelace
