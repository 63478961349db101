#include "io/platform_files.h"

#include <algorithm>

#include "core/error.h"

namespace genelace {
namespace {

const Titles kGeneTitles{"platformorf", "orf",    "locustag", "entrezgeneid", "geneid",
                         "genesymbol",  "symbol", "genename", "gene",         "spotid"};

}  // namespace

bool is_platform_table(const Table& table) {
  const Table::Row& first = table.sample()[0];
  const auto names_genes = [](const std::string& title) { return is_any_of(column_key(title), kGeneTitles); };
  return to_lower(bare_name(table.path())).starts_with("gpl") && column_key(first[0]) == "id" &&
         std::ranges::any_of(first, names_genes);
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
  while (table.next()) {
    // In a family's SOFT file the samples' tables follow, and list the same probes.
    const auto [entry, is_new] = platform.try_emplace(to_lower(table[0]));
    const auto names_several = [&](size_t column) {
      return table[column].find("///") != std::string_view::npos;
    };
    if (!is_new || std::ranges::any_of(columns, names_several)) continue;
    for (const size_t column : columns) {
      if (!is_missing_mark(table[column])) entry->second.emplace_back(table[column]);
    }
  }
  return platform;
}

}  // namespace genelace
