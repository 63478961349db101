#include "store/folder/saved_table.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "formats/text/numbers.h"
#include "formats/text/table_writer.h"

namespace genelace {

SavedTable::SavedTable(const Path& path, const GeneIndex& genes, Header header)
    : path_(path), file_(path), rest_(file_.bytes()) {
  for (const Gene& gene : genes.genes()) names_.id(gene.name);
  if (header == Header::kNone) return;
  if (!next()) damaged();
  header_ = cells_;
}

std::optional<size_t> SavedTable::find_column(std::string_view title) const {
  const size_t column = std::ranges::find(header_, title) - header_.begin();
  return column < header_.size() ? std::optional(column) : std::nullopt;
}

bool SavedTable::next() {
  if (rest_.empty()) return false;
  ++line_;
  const size_t end = rest_.find('\n');
  if (end == std::string_view::npos) damaged();
  std::string_view line = rest_.substr(0, end);
  rest_.remove_prefix(end + 1);
  cells_.clear();
  for (size_t tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
    cells_.push_back(line.substr(0, tab));
    line.remove_prefix(tab + 1);
  }
  cells_.push_back(line);
  if (!header_.empty() && cells_.size() != header_.size()) damaged();
  return true;
}

std::string_view SavedTable::operator[](size_t column) const {
  return column < size() ? plain_text(cells_[column]) : std::string_view();
}

GeneId SavedTable::gene(size_t column) const {
  const auto found = names_.find((*this)[column]);
  if (!found) damaged();
  return *found;
}

double SavedTable::number(size_t column) const {
  const std::string_view cell = (*this)[column];
  const double value = number_or_nan(cell, DecimalMark::kPoint);
  if (std::isnan(value) && !cell.empty()) damaged();
  return value;
}

size_t SavedTable::whole(std::string_view cell, size_t end) const {
  const double value = parse_number(cell).value_or(-1);
  if (value < 0 || value >= static_cast<double>(end)) damaged();
  return static_cast<size_t>(value);
}

size_t SavedTable::choice(size_t column, std::span<const std::string_view> words) const {
  const size_t index = std::ranges::find(words, (*this)[column]) - words.begin();
  if (index == words.size()) damaged();
  return index;
}

void SavedTable::damaged() const {
  throw Error(path_, line_, "this row is not as it was written; the result is damaged");
}

GeneIndex read_saved_genes(const Path& path) {
  enum Column : uint8_t { kName, kSymbol, kAliases, kDescription };
  std::vector<Gene> genes;
  for (SavedTable row(path, GeneIndex()); row.next();) {
    if (row[kName].empty() || (!genes.empty() && row[kName] <= genes.back().name)) row.damaged();
    Gene& gene = genes.emplace_back(
        Gene{std::string(row[kName]), std::string(row[kSymbol]), {}, std::string(row[kDescription])});
    for (const std::string_view alias : split(row[kAliases], '|')) gene.aliases.emplace_back(alias);
  }
  return GeneIndex(std::move(genes));
}

GeneSets read_saved_sets(const Path& path, const GeneIndex& genes) {
  GeneSets sets;
  for (SavedTable row(path, genes, SavedTable::Header::kNone); row.next();) {
    GeneSet& set = sets.emplace_back(GeneSet{std::string(row[0]), std::string(row[1] == "na" ? "" : row[1])});
    for (size_t column = 2; column < row.size(); ++column) set.genes.push_back(row.gene(column));
    sort_unique(set.genes);
  }
  return sets;
}

}  // namespace genelace
