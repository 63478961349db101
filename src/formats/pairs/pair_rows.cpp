#include "formats/pairs/pair_rows.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "formats/genes/subunits.h"

namespace genelace {

PairRows::PairRows(const Path& path, const PairColumns& columns, std::vector<std::string> other_columns,
                   NameResolver& names)
    : table_(path, {.ragged = file_ending(path) == ".sif"}),
      names_(&names),
      first_may_be_complex_(columns.first_may_be_complex) {
  if (columns.genes.empty()) format_ = find_interaction_format(table_);
  if (format_) {
    names.account().format = format_->name;
    columns_ = {format_->ids[0][0], format_->ids[1][0]};
    layout_ = {.columns = type_columns(table_, table_.header().empty() ? 0 : 1, NameResolver())};
    taxa_ = {columns.taxa.begin(), columns.taxa.end()};
    if (format_->taxa && taxa_.empty()) taxa_ = own_taxa(path, names);
  } else {
    find_columns(columns, std::move(other_columns));
  }
  filter_ = RowFilter(table_, columns.where);
  if (!columns.split_by.empty()) split_column_ = table_.column(columns.split_by);
  if (columns.split_by_system && system_column() != split_column_) system_column_ = system_column();
}

void PairRows::find_columns(const PairColumns& columns, std::vector<std::string> other_columns) {
  other_columns.insert(other_columns.end(), columns.genes.begin(), columns.genes.end());
  other_columns.push_back(columns.split_by);
  for (const auto& filter : columns.where) other_columns.push_back(filter.first);
  layout_ = detect_layout(table_, *names_, {.wanted = std::move(other_columns)});
  is_sif_ = columns.genes.empty() && is_sif(table_, layout_, *names_);
  if (is_sif_) {
    columns_ = {0, 2};
    const auto is_usual = [](const Table::Row& row) {
      return row.size() > 1 && is_any_of(row[1], {"pp", "pd"});
    };
    lists_partners_ = table_.header().empty() && (file_ending(table_.path()) == ".sif" ||
                                                  std::ranges::any_of(table_.sample(), is_usual));
  } else if (columns.genes.empty()) {
    std::tie(columns_[0], columns_[1]) = find_gene_columns(table_, layout_, *names_);
  } else {
    columns_ = {table_.column(columns.genes[0]), table_.column(columns.genes[1])};
  }
  layout_.prepare(*names_, columns_);
  if (columns.genes.empty()) layout_.require_own_organism(table_.path());
  names_->account().format =
      is_sif_ ? "SIF" : fmt::format("pairs in columns {} and {}", columns_[0] + 1, columns_[1] + 1);
}

bool PairRows::next_partner() {
  if (!lists_partners_ || partner_ >= table_.size() || table_[partner_ + 1].empty() ||
      parse_number(table_[partner_ + 1])) {
    return false;
  }
  ++partner_;
  return true;
}

std::string_view PairRows::fault() {
  if (!filter_.passes(table_)) return kFilteredOut;
  if (!format_) return {};
  if (format_->is_negative(table_)) return "that report no interaction";
  const auto is_ours = [&](size_t side) {
    return !format_->taxa || format_->is_complex(table_, side) ||
           taxa_.contains(format_->taxon(table_, side));
  };
  if (is_ours(0) && is_ours(1)) return {};
  if (other_taxon_.empty()) other_taxon_ = format_->taxon(table_, is_ours(0) ? 1 : 0);
  return "of another organism";
}

bool PairRows::next_row() {
  while (table_.next()) {
    if (is_sif_ && table_.size() == 1) continue;  // A gene without partners.
    table_.require_cells(last_gene_column() + 1, lists_partners_ ? SIZE_MAX : table_.most_cells());
    partner_ = columns_[1];
    if (const std::string_view cause = fault(); !cause.empty()) {
      ++names_->account().rows;
      names_->account().skip(cause, table_.line_number());
      continue;
    }
    ++rows_;
    blank_rows_ += table_[columns_[0]].empty() && !format_ ? 1 : 0;
    return true;
  }
  return false;
}

std::optional<GeneId> PairRows::resolve(size_t side) {
  if (!format_) return names_->resolve(table_[side == 0 ? columns_[0] : partner_]);
  const auto [entry, is_new] = resolved_.try_emplace(format_->identity(table_, side));
  if (!is_new) return entry->second;
  const auto spellings =
      names_->has_index() ? format_->spellings(table_, side) : std::vector{format_->usual_name(table_, side)};
  if (!spellings.empty()) entry->second = names_->resolve_any(spellings);
  return entry->second;
}

void PairRows::read_genes() {
  const bool is_member = format_ && (format_->is_complex(table_, 0) || format_->is_complex(table_, 1));
  const size_t side = is_member && format_->is_complex(table_, 0) ? 1 : 0;
  const GeneList subunits =
      first_may_be_complex_ && !format_ ? subunits_named(table_[columns_[0]], *names_) : GeneList();
  const auto first = subunits.empty() ? resolve(side) : subunits[0];
  const auto second = is_member ? first : resolve(1);
  names_->count_row(first ? second : first, table_.line_number());
  if (!first || !second) return;
  if (!is_member) {
    if (subunits.empty()) pending_.push_back({*first, *second});
    for (const GeneId subunit : subunits) pending_.push_back({subunit, *second});
    return;
  }
  GeneList& members = complexes_[std::string(table_[1 - side])];
  if (std::ranges::find(members, *first) != members.end()) return;
  for (const GeneId other : members) pending_.push_back({*first, other});
  members.push_back(*first);
}

bool PairRows::next() {
  while (pending_.empty() && (next_partner() || next_row())) read_genes();
  if (pending_.empty()) {
    check_whole_table();
    return false;
  }
  genes_ = pending_.back();
  pending_.pop_back();
  if (FileAccount& account = names_->account(); account.wants_first_rows()) {
    account.first_rows.push_back(names_->label(first()) + " - " + names_->label(second()));
  }
  if (++pairs_ > kMaxPairs) table_.fail("the file is past the limit of 100 million pairs");
  return true;
}

bool PairRows::next_distinct() {
  while (next()) {
    if (first() != second()) return true;
    names_->account().skip("of a gene with itself", table_.line_number());
  }
  return false;
}

void PairRows::check_whole_table() const {
  names_->require_most_matched(table_.path());
  filter_.require_values_seen(table_);
  if (pairs_ == 0) {
    const std::string advice = other_taxon_.empty() ? ""
                                                    : " of this organism; if taxon " + other_taxon_ +
                                                          " is a strain of it, add that to [genes] `taxon`";
    throw Error(table_.path(), "no row names two genes" + advice);
  }
  if (20 * blank_rows_ > rows_) {
    throw Error(
        table_.path(),
        fmt::format("{} of {} rows have no gene in column {}; if its cells were merged, fill them down",
                    blank_rows_, rows_, columns_[0] + 1));
  }
}

std::optional<size_t> PairRows::system_column() const {
  return format_ ? format_->system : table_.find_column({"system", "experimental_system", "method"});
}

std::string PairRows::part() const {
  std::string name = split_column_ ? to_lower(table_[*split_column_]) : "";
  if (system_column_) {
    name.append(name.empty() ? "" : "/")
        .append(to_lower(format_ ? format_->system_name(table_) : table_[*system_column_]));
  }
  return name;
}

}  // namespace genelace
