#include "io/name_resolver.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "io/table_writer.h"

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

bool is_placeholder(std::string_view name) {
  // The totals of read counters, and spiked-in controls.
  return name.empty() || name.starts_with("__") || name.starts_with("AFFX-") || name.starts_with("ERCC-0") ||
         is_any_of(name, {"N_unmapped", "N_multimapping", "N_noFeature", "N_ambiguous"}) ||
         is_any_of(name, {"-", "---", "NA", "N/A", "#N/A", "null", "<blank>", "blank", "empty"});
}

}  // namespace

void FileAccount::skip(std::string_view cause, size_t line, size_t count) {
  auto found = skipped.find(cause);
  if (found == skipped.end()) found = skipped.emplace(cause, Skipped{0, line}).first;
  found->second.rows += count;
}

size_t FileAccount::rows_used() const {
  size_t used = rows;
  for (const auto& [cause, count] : skipped) used -= std::min(used, count.rows);
  return used;
}

std::vector<std::string> FileAccount::sentences() const {
  std::vector<std::string> list;
  for (const auto& [cause, count] : skipped) {
    list.push_back(fmt::format("left out {} {} {}", count.rows, count.rows == 1 ? "row" : "rows", cause));
    if (count.first_line > 0) list.back() += fmt::format(" (as on line {})", count.first_line);
  }
  return list;
}

std::vector<std::string> NameTally::complaints(size_t shown) const {
  std::vector<std::string> sentences;
  const auto add = [&](const std::vector<std::string>& names, std::string_view problem) {
    if (names.empty()) return;
    sentences.push_back(fmt::format("skipped {} {} {}: {}", names.size(),
                                    names.size() == 1 ? "name" : "names", problem, examples(names, shown)));
  };
  add(unknown, "matching no gene");
  add(ambiguous, "shared by several genes");
  add(dates, "that a spreadsheet turned into dates");
  return sentences;
}

std::optional<GeneId> NameResolver::resolve(std::string_view name) {
  const size_t number = seen_.id(name);
  if (number == outcomes_.size()) outcomes_.push_back(resolve_new(plain_text(name)));
  return outcomes_[number];
}

std::optional<GeneId> NameResolver::resolve_any(std::span<const std::string_view> names) {
  const auto known = std::ranges::find_if(names, [&](std::string_view name) {
    const auto kind = index_ ? index_->find(name).kind : NameMatch::Kind::kUnknown;
    return kind == NameMatch::Kind::kGene || kind == NameMatch::Kind::kOutside;
  });
  return resolve(known == names.end() ? names.front() : *known);
}

std::optional<GeneId> NameResolver::count_row(std::optional<GeneId> gene, size_t line) {
  ++account().rows;
  if (!gene) account().skip(kNoSuchGene, line);
  return gene;
}

std::optional<GeneId> NameResolver::resolve_new(std::string_view name) {
  const NameMatch match = index_ ? index_->find(name) : NameMatch{};
  if (match.found()) {
    ++tally_.matched;
    return match.gene;
  }
  if (is_placeholder(name)) return std::nullopt;
  if (match.kind == NameMatch::Kind::kOutside) {
    ++tally_.outside;
  } else if (match.kind == NameMatch::Kind::kAmbiguous) {
    tally_.ambiguous.emplace_back(name);
  } else if (is_spreadsheet_date(name)) {
    tally_.dates.emplace_back(name);
  } else if (index_) {
    tally_.unknown.emplace_back(name);
  } else {
    return collect(without_taxon(name));
  }
  return std::nullopt;
}

GeneId NameResolver::collect(std::string_view name) {
  const GeneId gene = folded_.id(to_lower(name));
  if (gene < collected_.size()) {
    if (name < collected_[gene]) collected_[gene] = name;  // Capitals win, whichever spelling came first.
    return gene;
  }
  if (gene == kMaxGenes) throw Error(fmt::format("the input names more than {} genes", kMaxGenes));
  ++tally_.matched;
  collected_.emplace_back(name);
  return gene;
}

void NameResolver::require_most_matched(const Path& path) const {
  if (tally_.unknown.size() <= tally_.matched + tally_.outside) return;
  throw Error(
      path, fmt::format("{} of {} names match no gene, such as {}; is this another organism, or another kind "
                        "of identifier?",
                        tally_.unknown.size(), tally_.unknown.size() + tally_.matched + tally_.outside,
                        examples(tally_.unknown)));
}

}  // namespace genelace
