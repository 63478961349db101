// A table in memory, column by column, from which Python makes a data frame.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.h"

namespace genelace {

struct FrameColumn {
  std::string title;
  /// NaN where empty. In a column of text, each is the place of its text in `texts`.
  std::vector<double> numbers;
  StringPool texts;
  std::vector<std::optional<unsigned>> places;  ///< Of the texts that came with a number, by that number.
  bool has_numbers = false;
  bool has_fractions = false;  ///< As opposed to counts alone.
};

/// The first row gives the titles.
class Frame {
 public:
  void add(std::string_view text);
  void add(std::string_view text, size_t number);
  void add(double number, bool is_count);
  void end_row();
  void reserve(size_t rows);

  const std::vector<FrameColumn>& columns() const { return columns_; }

 private:
  std::vector<FrameColumn> columns_;
  bool has_titles_ = false;
  size_t next_ = 0;
};

}  // namespace genelace
