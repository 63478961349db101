#include "formats/text/frame.h"

#include <string>
#include <string_view>

#include "core/matrix.h"

namespace genelace {

void Frame::add(std::string_view text) {
  if (!has_titles_) {
    columns_.push_back({std::string(text)});
    return;
  }
  FrameColumn& column = columns_.at(next_++);
  column.numbers.push_back(text.empty() ? kMissing : 1.0 * column.texts.id(text));
}

void Frame::add(std::string_view text, size_t number) {
  FrameColumn& column = columns_.at(next_++);
  if (number >= column.places.size()) column.places.resize(number + 1);
  std::optional<unsigned>& place = column.places[number];
  if (!place) place = column.texts.id(text);
  column.numbers.push_back(*place);
}

void Frame::reserve(size_t rows) {
  for (FrameColumn& column : columns_) column.numbers.reserve(rows);
}

void Frame::add(double number, bool is_count) {
  FrameColumn& column = columns_.at(next_++);
  column.numbers.push_back(number);
  column.has_numbers = true;
  column.has_fractions = column.has_fractions || !is_count;
}

void Frame::end_row() {
  has_titles_ = true;
  next_ = 0;
}

}  // namespace genelace
