#include "formats/genes/name_resolver.h"

#include <fmt/format.h>

#include <utility>

#include "core/collected_names.h"
#include "core/error.h"
#include "core/identifiers.h"
#include "formats/text/table_writer.h"

namespace genelace {
namespace {

/// "1-Oct", "Sep-12" or "2024-09-12".
bool is_spreadsheet_date(std::string_view name) {
  const auto is_month = [](std::string_view part) {
    return is_any_of(part,
                     {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"});
  };
  const auto parts = split(name, name.find('/') == std::string_view::npos ? '-' : '/');
  if (parts.size() == 3) {
    return all_digits(parts[0]) && (all_digits(parts[1]) || is_month(parts[1])) && all_digits(parts[2]);
  }
  return parts.size() == 2 && ((all_digits(parts[0]) && is_month(parts[1])) ||
                               (is_month(parts[0]) && all_digits(parts[1]) && parts[1].size() == 2));
}

/// The totals of read counters, and spiked-in controls.
bool is_placeholder(std::string_view name) {
  return is_missing_name(name) || name.starts_with("__") || name.starts_with("AFFX-") ||
         name.starts_with("ERCC-0") ||
         is_any_of(name, {"N_unmapped", "N_multimapping", "N_noFeature", "N_ambiguous", "<blank>", "blank",
                          "empty"});
}

/// Locus tags and accessions mean the same in any case. Short symbols may not.
bool case_can_matter(std::string_view name) {
  return std::ranges::count_if(name, is_digit) < 3 && !is_accession(name);
}

}  // namespace

bool is_missing_name(std::string_view name) {
  return name.empty() || name == "NA" || name == "NaN" ||
         is_any_of(name, {"-", "---", "N/A", "#N/A", "null", "\\N"});
}

std::string clean_name(std::string_view cell) {
  std::string name(cell);
  std::ranges::replace_if(name, [](unsigned char c) { return c < ' '; }, ' ');
  return std::string(plain_text(trim(name)));
}

NameMatch NameResolver::find(std::string_view name) const {
  if (!index_) return {};
  const NameMatch match = index_->find(name);
  const auto is_spelt_so = [&](const Gene& gene) { return gene.name == name || gene.symbol == name; };
  return !is_missing_name(name) || (match.found() && is_spelt_so((*index_)[match.gene])) ? match
                                                                                         : NameMatch{};
}

bool NameResolver::is_own_id(std::string_view name) const {
  const NameMatch match = find(name);
  if (!match.found()) return match.is_feature() && match.rank == NameMatch::Rank::kOutsideAlias;
  const Gene& gene = (*index_)[match.gene];
  return index_->taxa().empty() ||
         (!equal_ignoring_case(name, gene.symbol) &&
          (match.rank == NameMatch::Rank::kName || !case_can_matter(name) || all_digits(name)));
}

void NameResolver::require_own_taxon(const Path& path, std::string_view taxon) const {
  if (!index_ || index_->taxa().empty() || !all_digits(taxon) || is_own_taxon(taxon)) return;
  throw Error(path, fmt::format("this is of another organism: its taxon is {0}, and that of the genes is "
                                "{1}. If they are strains of one species, give [genes] taxon = [{1}, {0}]",
                                taxon, join(index_->taxa(), ", ")));
}

std::optional<GeneId> NameResolver::resolve(std::string_view name) {
  const size_t number = seen_.id(name);
  if (number == outcomes_.size()) outcomes_.push_back(resolve_new(clean_name(name)));
  const NameMatch& match = outcomes_[number];
  if (match.found()) return match.gene;
  last_failure_was_outside_ = match.is_feature();
  return std::nullopt;
}

std::optional<GeneId> NameResolver::resolve_in_any_case(std::string_view name) {
  if (has_index() || seen_.find(name)) return resolve(name);
  const auto same = std::ranges::find_if(
      collected_, [&](const std::string& other) { return equal_ignoring_case(name, other); });
  if (same != collected_.end()) return same - collected_.begin();
  const auto gene = resolve(name);
  if (gene) only_in_labels_[to_lower(name)] = *gene;
  return gene;
}

std::optional<GeneId> NameResolver::resolve_any(std::span<const std::string_view> names) {
  const auto known = std::ranges::find_if(names, [&](std::string_view name) {
    const auto seen = seen_.find(name);
    return index_ && (seen ? outcomes_[*seen] : find(name)).is_feature();
  });
  return resolve(known == names.end() ? names.front() : *known);
}

std::optional<GeneId> NameResolver::resolve_labelled(std::span<const std::string_view> names) {
  if (index_) return resolve_any(names);
  const auto is_id = [](std::string_view name) { return is_accession(name) || all_digits(name); };
  const auto symbol = std::ranges::find_if(names, [&](std::string_view name) {
    return !is_missing_name(name) && !is_id(name) && name.find_first_of(" ;") == std::string_view::npos;
  });
  if (symbol == names.end()) return resolve(names.front());
  const auto gene = resolve(is_missing_name(names.front()) ? *symbol : names.front());
  if (gene && is_id(names.front()) && !is_spreadsheet_date(*symbol)) {
    symbols_.resize(collected_.size());
    keep_first_symbol(symbols_[*gene], clean_name(*symbol));
  }
  return gene;
}

std::optional<GeneId> NameResolver::count_row(std::optional<GeneId> gene, size_t line) {
  ++account().rows;
  if (!gene) account().skip(take_failure(), line);
  return gene;
}

NameMatch NameResolver::resolve_new(std::string_view name) {
  using enum NameMatch::Kind;
  const NameMatch match = find(name);
  if (index_ && !expects_numbers_ && all_digits(name) && match.rank > NameMatch::Rank::kSymbol) {
    tally_.numbers.emplace_back(name);
    return {};
  }
  if (match.found()) {
    ++tally_.matched;
    count_change_of_case(name, (*index_)[match.gene]);
    return match;
  }
  if (is_placeholder(name)) return {};
  const bool is_list = !has_index() && (name.find(';') != std::string_view::npos ||
                                        name.find("///") != std::string_view::npos);
  if (match.kind == kOutside) {
    ++tally_.outside;
  } else if (match.kind == kAmbiguous || is_list) {
    tally_.ambiguous.emplace_back(name);
  } else if (is_spreadsheet_date(name)) {
    tally_.dates.emplace_back(name);
  } else if (index_) {
    tally_.unknown.emplace_back(name);
  } else {
    return {kGene, collect(without_taxon(name))};
  }
  return match;
}

void NameResolver::count_change_of_case(std::string_view name, const Gene& gene) {
  // A first letter is capitalised to name the protein, and some programs write everything in lower case.
  const std::string& symbol = display_name(gene);
  if (!equal_ignoring_case(name, symbol) || name.substr(1) == symbol.substr(1) || name == to_lower(name)) {
    return;
  }
  if (in_other_case_++ == 0) other_case_example_ = in_quotes(name) + " for " + in_quotes(symbol);
}

GeneId NameResolver::collect(std::string_view name) {
  const auto labelled = only_in_labels_.extract(to_lower(name));
  const GeneId gene = gene_of_key_
                          .try_emplace(case_can_matter(name) ? std::string(name) : name_key(name),
                                       labelled ? labelled.mapped() : collected_.size())
                          .first->second;
  if (gene < collected_.size()) {
    if (name < collected_[gene]) collected_[gene] = name;  // So that the order of the rows does not matter.
    return gene;
  }
  if (gene == kMaxGenes) throw Error(fmt::format("the input names more than {} genes", kMaxGenes));
  ++tally_.matched;
  collected_.emplace_back(name);
  return gene;
}

void NameResolver::require_most_matched(const Path& path) const {
  constexpr size_t kEnoughToTell = 20;
  const size_t unknown = tally_.unknown.size();
  const size_t all = unknown + tally_.matched + tally_.outside;
  const auto refuse = [&](const std::string& question) {
    throw Error(path, fmt::format("{} of {} names match no gene, such as {}{}", unknown, all,
                                  examples(tally_.unknown), question));
  };
  if (unknown == 0) return;
  // Mammals share most symbols, but write them in different cases and each has families of its own.
  if (!index_->taxa().empty() && all >= kEnoughToTell && 2 * in_other_case_ > tally_.matched &&
      20 * unknown > all) {
    refuse(", and the others only in another letter case, as " + other_case_example_ +
           " does; if this is another organism, give its links as `orthologs`, and if not, restore the case");
  }
  // An annotation of the whole genome has many ids that no names file has.
  const bool covers_the_genes = tally_.matched >= kEnoughToTell && 2 * tally_.matched > index_->size();
  if (2 * unknown > all && !covers_the_genes) {
    refuse("; is this another organism, or another kind of identifier?");
  }
}

}  // namespace genelace
