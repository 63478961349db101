#include "formats/expression/trait_files.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/gene_sets.h"
#include "core/matrix.h"
#include "core/strings.h"
#include "formats/text/column_titles.h"
#include "formats/text/numbers.h"
#include "formats/text/table.h"

namespace genelace {
namespace {

using Cells = std::vector<std::string>;

constexpr size_t kMostTraits = 2000;

class SampleFinder {
 public:
  explicit SampleFinder(std::span<const std::string> samples) {
    for (size_t i = 0; i < samples.size(); ++i) {
      exact_.emplace(samples[i], i);
      if (const auto [entry, is_new] = loose_.emplace(loosely(samples[i]), i); !is_new) {
        entry->second = std::nullopt;
      }
    }
  }

  std::optional<size_t> find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
    const auto found = loose_.find(loosely(name));
    return found == loose_.end() ? std::nullopt : found->second;
  }

  size_t count_in(const Cells& cells) const {
    return std::ranges::count_if(cells, [&](const std::string& cell) { return find(cell).has_value(); });
  }

 private:
  /// Read counters call a sample by the path of its alignments.
  static std::string sample_of_alignments(const Path& path) {
    const std::string file = path.filename();
    return file.substr(0, std::min(file.find('.'), file.find("Aligned")));
  }

  static std::string loosely(const std::string& name) {
    const std::string key = column_key(name.ends_with(".bam") ? sample_of_alignments(name) : name);
    return key.size() > 1 && key[0] == 'x' && is_digit(key[1]) ? key.substr(1) : key;
  }

  StringMap<size_t> exact_;
  StringMap<std::optional<size_t>> loose_;  ///< None where two samples would share a key.
};

/// Each starts with its title.
std::vector<Cells> read_columns(const TableSource& source) {
  Table table = source.open();
  table.read_header(true);
  std::vector<Cells> columns;
  for (const std::string& title : table.header()) columns.push_back({title});
  while (table.next()) {
    for (size_t i = 0; i < columns.size(); ++i) columns[i].emplace_back(table[i]);
  }
  return columns;
}

std::vector<Cells> transposed(const std::vector<Cells>& columns) {
  std::vector<Cells> rows(columns[0].size());
  for (const Cells& column : columns) {
    for (size_t i = 0; i < rows.size(); ++i) rows[i].push_back(column[i]);
  }
  return rows;
}

/// NaN for a missing value, and none for text.
std::optional<double> number_in(std::string cell) {
  if (std::ranges::count(cell, ',') == 1) std::ranges::replace(cell, ',', '.');
  return is_missing_mark(cell) && !is_any_of(cell, {"none", "-"}) ? std::optional<double>(kMissing)
                                                                  : parse_number(cell);
}

/// The same, but a bound counts too. Traits are ranked, so ">89" need only lie above 89.
double number_or_bound(const std::string& cell) {
  if (!cell.starts_with('<') && !cell.starts_with('>')) return number_in(cell).value_or(kMissing);
  const double bound = number_in(std::string(trim(std::string_view(cell).substr(1)))).value_or(kMissing);
  return std::nextafter(bound, cell[0] == '<' ? -HUGE_VAL : HUGE_VAL);
}

/// As pandas and R write them, with no title.
bool numbers_the_rows(const Cells& column) {
  return is_any_of(column[0], {"", "Unnamed: 0", "X"}) &&
         std::all_of(column.begin() + 1, column.end(), all_digits);
}

/// One trait if its cells are numbers, and else one for each category; none if nearly every sample has its
/// own.
std::vector<Trait> traits_of(const std::string& title, const Cells& of_sample, FileAccount& account) {
  constexpr size_t kNumbersForEachWord = 6;
  std::vector<double> numbers;
  std::map<std::string, std::string> categories;
  Cells words;
  for (const std::string& cell : of_sample) {
    const std::optional<double> number = number_in(cell);
    numbers.push_back(number.value_or(0));
    if (!number && !is_missing_mark(cell)) words.push_back(cell);
    if (!std::isnan(numbers.back())) categories.emplace(to_lower(cell), cell);
  }
  if (categories.size() < 2) return {};
  sort_unique(words);
  if (kNumbersForEachWord * words.size() < categories.size()) {
    std::ranges::transform(of_sample, numbers.begin(), number_or_bound);
    std::erase_if(words, [](const std::string& word) { return !std::isnan(number_or_bound(word)); });
    if (!words.empty()) {
      account.notes.push_back(in_quotes(title) +
                              " holds numbers, so these are missing values: " + examples(words));
    }
    return {{title, std::move(numbers)}};
  }
  if (2 * categories.size() > of_sample.size()) return {};
  if (categories.size() == 2) categories.erase(categories.begin());  // The other would be the same test.
  std::vector<Trait> traits;
  for (const auto& [key, category] : categories) {
    Trait& trait = traits.emplace_back(Trait{fmt::format("{} = {}", title, category), numbers});
    for (size_t i = 0; i < numbers.size(); ++i) {
      if (!std::isnan(numbers[i])) trait.values[i] = equal_ignoring_case(of_sample[i], key) ? 1 : 0;
    }
  }
  return traits;
}

}  // namespace

std::vector<Trait> read_traits(const TableSource& source, std::span<const std::string> samples,
                               FileAccount& account) {
  const Path& path = source.path;
  const SampleFinder finder(samples);
  const auto matches = [&](const Cells& cells) { return finder.count_in(cells); };
  std::vector<Cells> columns = read_columns(source);
  if (std::vector<Cells> rows = transposed(columns);
      matches(rows[0]) > matches(std::ranges::max(columns, {}, matches))) {
    columns = std::move(rows);
  }
  if (columns.size() > kMostTraits) {
    throw Error(
        path,
        fmt::format("there are more than {} traits; is this the matrix, and not the table of its samples?",
                    kMostTraits));
  }
  const Cells& names = *std::ranges::max_element(columns, {}, matches);
  std::vector<size_t> row_of(samples.size());
  for (size_t row = 1; row < names.size(); ++row) {
    const std::optional<size_t> sample = finder.find(names[row]);
    if (sample && std::exchange(row_of[*sample], row) != 0) {
      throw Error(path, "the sample " + in_quotes(names[row]) + " is listed twice");
    }
  }
  const size_t absent = std::ranges::count(row_of, 0);
  if (absent == samples.size()) {
    throw Error(path, "no column names the samples of the matrix, which are " + examples(samples));
  }
  if (absent > 0) {
    account.notes.push_back(
        fmt::format("{} of the {} samples are not in it, and are left out", absent, samples.size()));
  }
  std::vector<Trait> traits;
  std::vector<std::string> skipped;
  for (const Cells& column : columns) {
    if (&column == &names || numbers_the_rows(column)) continue;
    Cells of_sample(samples.size());
    std::ranges::transform(row_of, of_sample.begin(),
                           [&](size_t row) { return row == 0 ? "" : column[row]; });
    const std::vector<Trait> more = traits_of(column[0], of_sample, account);
    if (more.empty()) skipped.push_back(column[0]);
    traits.insert(traits.end(), more.begin(), more.end());
  }
  if (!skipped.empty()) {
    account.notes.push_back("left out as constant, or as different in most samples: " + examples(skipped));
  }
  if (traits.empty()) {
    throw Error(path, "no column holds numbers or categories that differ between the samples");
  }
  return traits;
}

}  // namespace genelace
