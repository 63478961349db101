#include "core/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace genelace {
namespace {

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replaced = diagonal + (to_lower(letter) == to_lower(b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

size_t StringPool::slot_of(std::string_view text, uint32_t hash) const {
  size_t at = hash & (slots_.size() - 1);
  while (slots_[at].number != 0 && (slots_[at].hash != hash || strings_[slots_[at].number - 1] != text)) {
    at = (at + 1) & (slots_.size() - 1);
  }
  return at;
}

std::optional<unsigned> StringPool::find(std::string_view text) const {
  const uint32_t number = slots_[slot_of(text, StringHash()(text))].number;
  return number == 0 ? std::nullopt : std::optional(number - 1);
}

unsigned StringPool::id(std::string_view text) {
  const uint32_t hash = StringHash()(text);
  Slot& slot = slots_[slot_of(text, hash)];
  if (slot.number != 0) return slot.number - 1;
  strings_.emplace_back(text);
  slot = {hash, static_cast<uint32_t>(strings_.size())};
  if (2 * strings_.size() > slots_.size()) {
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.number != 0) slots_[slot_of(strings_[old.number - 1], old.hash)] = old;
    }
  }
  return strings_.size() - 1;
}

bool all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

std::string_view trim(std::string_view text) {
  for (size_t before = 0; before != text.size();) {
    before = text.size();
    while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
    while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
    if (text.starts_with(kNoBreakSpace)) text.remove_prefix(kNoBreakSpace.size());
    if (text.ends_with(kNoBreakSpace)) text.remove_suffix(kNoBreakSpace.size());
  }
  return text;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> words_in_any_case) {
  return std::ranges::any_of(words_in_any_case, [&](auto word) { return equal_ignoring_case(text, word); });
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    if (const auto piece = trim(text.substr(start, end - start)); !piece.empty()) pieces.push_back(piece);
    start = end + 1;
  }
  return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < pieces.size(); ++i) text.append(i == 0 ? "" : separator).append(pieces[i]);
  return text;
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string in_quotes(std::string_view text, size_t max_length) {
  std::string shown = "'";
  for (const char c : text.substr(0, max_length)) shown += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  return shown + (text.size() > max_length ? "...'" : "'");
}

std::string examples(std::span<const std::string> items, size_t count) {
  std::vector<std::string> shown;
  for (const auto& item : items.first(std::min(count, items.size()))) shown.push_back(in_quotes(item));
  if (items.size() > count) shown.emplace_back("...");
  return join(shown, ", ");
}

std::string suggestion(std::string_view word, std::span<const std::string> known) {
  if (known.empty()) return "";
  const auto distance = [&](const std::string& other) { return edit_distance(word.substr(0, 100), other); };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (distance(*nearest) <= std::max<size_t>(2, word.size() / 3)) {
    return "; did you mean " + in_quotes(*nearest) + "?";
  }
  return "; choose from " + examples(known, 20);
}

}  // namespace genelace
