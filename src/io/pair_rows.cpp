#include "io/pair_rows.h"

#include <fmt/core.h>

#include "core/error.h"
#include "io/pair_columns.h"

#include <algorithm>

namespace genelace {

PairRows::PairRows(const Path& path, const PairColumns& columns, std::vector<std::string> other_columns,
                   NameResolver& names)
    : table_(path, {.ragged = file_ending(path) == ".sif"}), names_(&names) {
  other_columns.insert(other_columns.end(), columns.genes.begin(), columns.genes.end());
  other_columns.push_back(columns.split_by);
  for (const auto& filter : columns.where) other_columns.push_back(filter.first);
  const auto is_name = [](const std::string& column) { return !column.empty() && !all_digits(column); };
  if (std::ranges::any_of(other_columns, is_name) || has_pair_header(table_, names)) table_.read_header();

  is_sif_ = columns.genes.empty() && is_sif(table_, names);
  if (is_sif_) {
    second_ = 2;
  } else {
    std::tie(first_, second_) =
        columns.genes.empty() ? find_gene_columns(table_, names)
                              : std::pair(table_.column(columns.genes[0]), table_.column(columns.genes[1]));
  }
  filter_ = RowFilter(table_, columns.where);
  if (!columns.split_by.empty()) split_column_ = table_.column(columns.split_by);
  if (columns.split_by_system && system_column() != split_column_) system_column_ = system_column();
  width_ = std::max(table_.width(), table_.header().size());
}

bool PairRows::next_cells() {
  const bool lists_partners = is_sif_ && table_.header().empty();
  if (lists_partners && partner_ < table_.size() && !table_[partner_ + 1].empty() &&
      !parse_number(table_[partner_ + 1]) &&
      (file_ending(table_.path()) == ".sif" || is_any_of(relation(), {"pp", "pd"}))) {
    ++partner_;
    return true;
  }
  while (table_.next()) {
    if (is_sif_ && table_.size() == 1) continue;  // A gene without partners.
    table_.require_cells(last_gene_column() + 1, lists_partners ? SIZE_MAX : width_);
    if (!filter_.passes(table_)) continue;
    ++rows_;
    blank_rows_ += table_[first_].empty() ? 1 : 0;
    partner_ = second_;
    return true;
  }
  return false;
}

bool PairRows::next() {
  while (next_cells()) {
    const auto first = names_->resolve(table_[first_]);
    const auto second = names_->resolve(table_[partner_]);
    if (!first || !second) continue;
    first_gene_ = *first;
    second_gene_ = *second;
    any_rows_ = true;
    return true;
  }
  check_whole_table();
  return false;
}

void PairRows::check_whole_table() const {
  names_->require_most_matched(table_.path());
  filter_.require_values_seen(table_);
  if (!any_rows_) throw Error(table_.path(), "no row names two genes");
  if (20 * blank_rows_ > rows_) {
    throw Error(
        table_.path(),
        fmt::format("{} of {} rows have no gene in column {}; if its cells were merged, fill them down",
                    blank_rows_, rows_, first_ + 1));
  }
}

std::optional<size_t> PairRows::system_column() const {
  return table_.find_column({"system", "experimental_system", "method"});
}

std::string PairRows::part() const {
  std::string name = split_column_ ? to_lower(table_[*split_column_]) : "";
  if (system_column_) name.append(name.empty() ? "" : "/").append(to_lower(table_[*system_column_]));
  return name;
}

}  // namespace genelace
