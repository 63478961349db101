#include "formats/genes/gene_files.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/error.h"
#include "formats/annotations/annotation_files.h"
#include "formats/detect/layout.h"
#include "formats/text/table_writer.h"

namespace genelace {
namespace {

bool is_one_name(const std::string& text, const NameResolver& names) {
  return names.has_index() && names.index()->find_single(text).found();
}

/// Cuts at commas, semicolons and spaces, but not inside a known name such as ARG5,6.
std::vector<std::string> typed_names(std::string_view text, const NameResolver& names) {
  std::string line(text.substr(0, std::min(text.find(" #"), text.find(",#"))));
  std::ranges::replace_if(line, [](unsigned char c) { return c <= ' ' || c == ';'; }, ',');
  std::vector<std::string> words;
  for (const std::string_view word : split(line, ',')) {
    if (!words.empty() && is_one_name(words.back() + ',' + std::string(word), names)) {
      words.back().append(",").append(word);
    } else {
      words.emplace_back(word);
    }
  }
  return words;
}

/// Where a list is a table with something else beside its genes: the column that holds them.
std::optional<size_t> gene_column(const Table& table, const Layout& layout, const NameResolver& names) {
  if (table.width() == 1 || table.sample().size() == 1) return std::nullopt;
  const auto holds_genes = [&](size_t column) {
    const CellCounts& cells = layout[column].cells;
    return layout[column].type == ColumnType::kGenes ||
           (cells.features > 0 && 2 * cells.features >= cells.filled);
  };
  const bool has_header = std::ranges::any_of(
      table.sample()[0], [&](const auto& cell) { return is_gene_column_title(cell) && !names.knows(cell); });
  if (!has_header && holds_genes(0) && holds_genes(table.width() - 1)) return std::nullopt;
  for (size_t column = 0; column < table.width(); ++column) {
    if (holds_genes(column)) return column;
  }
  return 0;
}

/// Words such as "Hits", and the "x" that R writes above a vector, happen to be aliases. No gene's own name
/// is taken for a title.
bool is_title_like_an_alias(const Table& table, size_t column, const NameResolver& names) {
  const Table::Row& first = table.sample()[0];
  if (table.sample().size() < 2 || column >= first.size()) return false;
  const std::vector<std::string> words = typed_names(first[column], names);
  const auto is_alias = [&](const std::string& word) {
    return names.knows(word) && names.find(word).rank == NameMatch::Rank::kAlias;
  };
  const auto is_own_name = [&](const std::string& word) { return names.knows(word) && !is_alias(word); };
  return std::ranges::any_of(words, is_alias) && std::ranges::none_of(words, is_own_name) &&
         (first[column] == "x" || is_unlike_those_below(table, column));
}

GeneList read_listed_genes(Table& table, NameResolver& names) {
  const Layout layout{.columns = type_columns(table, 0, names)};
  const std::optional<size_t> column = gene_column(table, layout, names);
  if (table.sample().size() > 1) layout.prepare(names, std::array{column.value_or(0)});
  GeneList genes;
  names.account().format = "list of genes";
  if (is_title_like_an_alias(table, column.value_or(0), names) && table.next()) {
    names.account().notes.push_back("took " + in_quotes(table[column.value_or(0)]) +
                                    " for a title; if it is a gene, write its symbol");
  }
  while (table.next()) {
    ++names.account().rows;
    const std::string line = join(Table::Row(table.cells().begin(), table.cells().end()), ",");
    std::vector<std::string> words = typed_names(line, names);
    if (column && !is_one_name(line, names)) words = {std::string(table[*column])};
    // In a list of one gene a line, a line of mostly other words is a title, or a gene with a remark.
    const size_t known = std::ranges::count_if(words, [&](const auto& word) { return names.knows(word); });
    if (table.width() == 1 && table.sample().size() > 1 && 2 * known <= words.size() &&
        line.find(',') == std::string::npos) {
      words.resize(std::min<size_t>(1, words.size()));
    }
    for (const auto& word : words) {
      if (is_gene_column_title(word) && !names.knows(word)) continue;
      if (const auto gene = names.resolve(word)) genes.push_back(*gene);
    }
  }
  sort_unique(genes);
  return genes;
}

}  // namespace

GeneList resolve_typed_names(std::string_view text, NameResolver& names) {
  Table table("the list",
              {.min_columns = 1, .ragged = true, .source = [&] { return std::exchange(text, {}); }});
  return read_listed_genes(table, names);
}

GeneList read_gene_list(const Path& path, NameResolver& names) {
  Table table(path, {.min_columns = 1, .ragged = true});
  return read_listed_genes(table, names);
}

GeneSets read_gene_sets(const Path& path, NameResolver& names) {
  Table table(path, {.min_columns = 2, .ragged = true});
  if (std::ranges::none_of(table.sample(), [](const Table::Row& row) { return row.size() > 2; })) {
    throw Error(path, "a GMT file has a set on each line: its name, a description, and then its genes");
  }
  if (annotation_format(table) == kGaf) {
    throw Error(path, "this is a GAF file, not GMT; give it as annotations, with its ontology");
  }
  const auto starts_with_gene = [&](const Table::Row& row) {
    return row.size() > 1 && row[1] != row[0] && names.knows(row[1]);
  };
  const bool has_descriptions =
      2 * std::ranges::count_if(table.sample(), starts_with_gene) <= std::ssize(table.sample());
  std::map<std::string, GeneSet> by_id;
  names.account().format = "GMT";
  ptrdiff_t numbers = 0;
  for (const Table::Row& row : table.sample()) {
    for (size_t i = 2; i < row.size(); ++i) {
      numbers += all_digits(row[i]) ? 1 : -static_cast<int>(!row[i].empty());
    }
  }
  names.expect_numbers(numbers >= 0);
  while (table.next()) {
    ++names.account().rows;
    GeneSet& set = by_id[std::string(plain_text(table[0]))];
    if (has_descriptions && !is_missing_mark(table[1])) set.name = plain_text(table[1]);
    for (size_t column = has_descriptions ? 2 : 1; column < table.size(); ++column) {
      if (const auto gene = names.resolve(table[column])) set.genes.push_back(*gene);
    }
  }
  GeneSets sets;
  for (auto& [id, set] : by_id) {
    set.id = id;
    sort_unique(set.genes);
    if (!set.genes.empty()) sets.push_back(std::move(set));
  }
  return sets;
}

void write_gene_sets(const Path& path, const GeneSets& sets, const GeneIndex& genes) {
  TableWriter out(path);
  for (const GeneSet& set : sets) {
    out.cells(set.id, set.name.empty() ? "na" : set.name);
    for (const GeneId gene : set.genes) out.cell(genes[gene].name);
    out.end_row();
  }
  out.commit();
}

void write_gene_list(const Path& path, const GeneList& list, const GeneIndex& genes) {
  TableWriter out(path);
  out.row("gene");
  for (const GeneId gene : list) out.row(genes[gene].name);
  out.commit();
}

}  // namespace genelace
