// Small helpers for ASCII text.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace genelace {

struct StringHash {
  using is_transparent = void;
  size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

/// Can be searched by string_view without a copy.
template <typename Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;

/// Numbers distinct strings in the order of their first appearance.
class StringPool {
 public:
  unsigned id(std::string_view text);
  std::optional<unsigned> find(std::string_view text) const;
  const std::vector<std::string>& strings() const { return strings_; }

 private:
  /// An open-addressed table: with a million names, a map of nodes spends its time waiting for memory.
  struct Slot {
    uint32_t hash = 0;
    uint32_t number = 0;  ///< From 1; 0 if the slot is free.
  };
  size_t slot_of(std::string_view text, uint32_t hash) const;

  std::vector<Slot> slots_{8};
  std::vector<std::string> strings_;
};

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
inline bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
bool all_digits(std::string_view text);

/// Without the spaces, tabs and no-break spaces at either end.
std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
bool is_any_of(std::string_view text, std::initializer_list<std::string_view> words_in_any_case);

/// The trimmed, non-empty pieces between separators.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> pieces, std::string_view separator);

/// "1 row", "2 rows".
std::string counted(size_t count, std::string_view noun);
/// Quoted, shortened and free of control characters: fit to show in a message.
std::string in_quotes(std::string_view text, size_t max_length = 60);
/// The first few, quoted: "'a', 'b', 'c', ...".
std::string examples(std::span<const std::string> items, size_t count = 5);
/// "; did you mean 'x'?" for the known word nearest to a misspelt one, or the list of them if none is near.
std::string suggestion(std::string_view word, std::span<const std::string> known);

}  // namespace genelace
