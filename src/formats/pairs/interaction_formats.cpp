#include "formats/pairs/interaction_formats.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace genelace {
namespace {

enum MitabColumn : uint8_t { kMethod = 6, kPublications = 8, kTaxonA, kTaxonB, kType, kNegative = 35 };

std::string_view between(std::string_view text, char open, char close) {
  const size_t start = text.find(open);
  if (start == std::string_view::npos) return {};
  return text.substr(start + 1, text.find(close, start + 1) - start - 1);
}

/// From "database:value(description)".
std::string_view mitab_value(std::string_view field) {
  field.remove_prefix(field.find(':') + 1);
  if (field.starts_with('"')) return between(field, '"', '"');
  return field.ends_with(')') ? field.substr(0, field.rfind('(')) : field;
}

/// From "taxid:559292(yeast)|taxid:559292(Saccharomyces cerevisiae S288C)".
std::string species_in(std::string_view cell) {
  const auto words = split(between(cell.substr(cell.rfind('|') + 1), '(', ')'), ' ');
  return words.size() < 2 ? "" : to_lower(words[0]) + ' ' + to_lower(words[1]);
}

bool is_gene_field(std::string_view field) {
  const std::string_view database = field.substr(0, field.find(':'));
  // Other databases' numbers would pass for Entrez ids.
  return database.size() < field.size() && !database.ends_with("rogid") && database != "intact" &&
         (!all_digits(mitab_value(field)) || database.starts_with("entrez") || database == "geneid");
}

bool is_mitab(const Table& table) {
  const Table::Row& row = table.sample().back();
  return row.size() > kTaxonB && row[0].find(':') != std::string::npos &&
         (to_lower(row[kTaxonA]).starts_with("taxid:") || to_lower(row[kTaxonB]).starts_with("taxid:"));
}

InteractionFormat biogrid_format(const Table& table) {
  InteractionFormat format{.name = "BioGRID",
                           .system = table.column("Experimental System"),
                           .type = table.column("Experimental System Type"),
                           .throughput = table.find_column({"Throughput"}),
                           .publication = table.find_column({"Publication Source", "Pubmed ID"})};
  std::array<size_t, 2> taxa{};
  for (size_t side = 0; side < 2; ++side) {
    const std::string suffix = side == 0 ? " Interactor A" : " Interactor B";
    format.ids[side] = {table.column("Systematic Name" + suffix), table.column("Entrez Gene" + suffix)};
    format.symbols[side] = {table.column("Official Symbol" + suffix)};
    taxa[side] = table.find_column({"Organism" + suffix}).value_or(0);
    if (taxa[side] == 0) taxa[side] = table.column("Organism ID" + suffix);
  }
  format.taxa = taxa;
  return format;
}

struct Count {
  std::unordered_set<std::string, StringHash, std::equal_to<>> seen;
  std::string species;
  size_t by_id = 0;
  size_t by_any_name = 0;
};

std::map<std::string, Count> count_by_taxon(const Path& path, const NameResolver& names) {
  Table table(path);
  const InteractionFormat format = find_interaction_format(table).value_or(InteractionFormat());
  std::map<std::string, Count> counts;
  const auto is_known = [&](std::string_view name) { return names.knows(name); };
  const auto is_own_id = [&](std::string_view name) { return names.is_own_id(name); };
  while (table.next()) {
    for (size_t side = 0; side < 2; ++side) {
      if (format.is_complex(table, side)) continue;
      Count& count = counts[std::string(format.taxon(table, side))];
      if (!count.seen.insert(format.identity(table, side)).second) continue;
      if (format.is_mitab) count.species = species_in(table[kTaxonA + side]);
      count.by_id += std::ranges::any_of(format.spellings(table, side, false), is_own_id) ? 1 : 0;
      count.by_any_name +=
          !names.has_index() || std::ranges::any_of(format.spellings(table, side), is_known) ? 1 : 0;
    }
  }
  return counts;
}

}  // namespace

std::vector<std::string_view> InteractionFormat::spellings(const Table& row, size_t side,
                                                           bool with_symbols) const {
  std::vector<std::string_view> found;
  const auto add = [&](size_t column) {
    std::vector<std::string_view> fields = split(row[column], '|');
    // A synonym may be another gene's own name.
    std::ranges::stable_partition(fields,
                                  [](std::string_view field) { return !field.ends_with("synonym)"); });
    for (const std::string_view field : fields) {
      if (!is_missing_name(field) && (!is_mitab || is_gene_field(field))) {
        found.push_back(is_mitab ? mitab_value(field) : field);
      }
    }
  };
  std::ranges::for_each(ids[side], add);
  if (with_symbols) std::ranges::for_each(symbols[side], add);
  return found;
}

std::string_view InteractionFormat::usual_name(const Table& row, size_t side) const {
  for (const std::string_view kind : {"(locus name)", "(orf name)", "(gene name)"}) {
    for (const std::string_view field : split(is_mitab ? row[symbols[side][0]] : "", '|')) {
      if (field.ends_with(kind)) return mitab_value(field);
    }
  }
  const std::vector<std::string_view> all = spellings(row, side);
  const auto word = std::ranges::find_if_not(all, all_digits);
  if (word != all.end()) return *word;
  return all.empty() ? "" : all[0];
}

std::string InteractionFormat::identity(const Table& row, size_t side) const {
  std::string text(row[ids[side][0]]);
  if (is_mitab && !is_missing_mark(text)) return text;
  text += row[ids[side].back()];
  return symbols[side].empty() ? text : text.append(row[symbols[side][0]]);
}

std::string_view InteractionFormat::taxon(const Table& row, size_t side) const {
  const std::string_view cell = taxa ? row[(*taxa)[side]] : "";
  const size_t start = is_mitab ? cell.find(':') + 1 : 0;
  return cell.substr(start, cell.find_first_of("(|") - start);
}

std::string_view InteractionFormat::system_name(const Table& row) const {
  const std::string_view cell = system ? row[*system] : "";
  return is_mitab && cell.find('(') != std::string_view::npos ? between(cell, '(', ')') : cell;
}

std::string_view InteractionFormat::publication_id(const Table& row) const {
  const std::string_view cell = publication ? row[*publication] : "";
  const size_t start = is_mitab ? cell.find("pubmed:") : std::string_view::npos;
  return start == std::string_view::npos ? cell : cell.substr(start, cell.find('|', start) - start);
}

bool InteractionFormat::is_genetic(const Table& row) const {
  const auto says_so = [&](size_t column) {
    const std::string text = to_lower(row[column]);
    return text.find("genetic") != std::string::npos || text.find("synthetic") != std::string::npos;
  };
  return (type && says_so(*type)) || (is_mitab && says_so(kMethod));
}

bool InteractionFormat::is_negative(const Table& row) const {
  return is_mitab && equal_ignoring_case(row[kNegative], "true");
}

std::optional<InteractionFormat> find_interaction_format(Table& table) {
  const Table::Row& first = table.sample()[0];
  const auto has = [&](std::string_view key) {
    return std::ranges::find(first, key, column_key) != first.end();
  };
  if (has("systematicnameinteractora") && has("experimentalsystemtype")) {
    table.read_header();
    return biogrid_format(table);
  }
  if (has("bait") && has("prey") && has("preygene")) {
    table.read_header();
    return InteractionFormat{
        "SAINT list", {{{table.column("bait")}, {table.column("prey")}}}, {{{}, {table.column("preygene")}}}};
  }
  if (!is_mitab(table)) return std::nullopt;
  if (first[0].find(':') == std::string::npos) table.read_header();
  return InteractionFormat{
      "PSI-MITAB",  {{{0, 2}, {1, 3}}}, {{{4}, {5}}}, std::array<size_t, 2>{kTaxonA, kTaxonB}, kMethod, kType,
      std::nullopt, kPublications,      true};
}

std::set<std::string, std::less<>> own_taxa(const Path& path, const NameResolver& names) {
  const auto counts = count_by_taxon(path, names);
  std::set<std::string, std::less<>> taxa;
  for (const auto& [taxon, count] : counts) {
    if (2 * count.by_id > count.seen.size() || names.is_own_taxon(taxon)) taxa.insert(taxon);
  }
  const auto best =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second.by_any_name; });
  if (taxa.empty() && best != counts.end()) {
    names.require_own_taxon(path, best->first);
    taxa.insert(best->first);
  }
  for (const std::string& own : std::set(taxa)) {
    for (const auto& [taxon, count] : counts) {
      if (!count.species.empty() && count.species == counts.at(own).species) taxa.insert(taxon);
    }
  }
  return taxa;
}

}  // namespace genelace
