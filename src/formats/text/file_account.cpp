#include "formats/text/file_account.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.h"

namespace genelace {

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
    list.push_back(fmt::format("left out {} {}", counted(count.rows, "row"), cause));
    if (count.first_line > 0) list.back() += fmt::format(" (as on line {})", count.first_line);
  }
  return list;
}

std::vector<std::string> NameTally::complaints(size_t shown) const {
  std::vector<std::string> sentences;
  const auto add = [&](const std::vector<std::string>& names, std::string_view problem) {
    if (names.empty()) return;
    sentences.push_back(
        fmt::format("skipped {} {}: {}", counted(names.size(), "name"), problem, examples(names, shown)));
  };
  add(unknown, "matching no gene");
  add(ambiguous, "shared by several genes, or listing several");
  add(dates, "that a spreadsheet turned into dates");
  add(numbers, "given as a number among symbols, perhaps a spreadsheet's date");
  return sentences;
}

}  // namespace genelace
