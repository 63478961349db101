#include "formats/text/table_writer.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

namespace genelace {
namespace {

constexpr size_t kFlushBytes = size_t{1} << 16U;

/// Formula signs, and what would make a reader see a quoted cell or a comment.
bool needs_guard(std::string_view text) {
  return !text.empty() && std::string_view("=+-@\"#!^").find(text.front()) != std::string_view::npos;
}

}  // namespace

std::string_view plain_text(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell.substr(1)) ? cell.substr(1) : cell;
}

void TableWriter::cell(std::string_view text) {
  if (frame_ != nullptr) {
    frame_->add(text);
    return;
  }
  if (needs_guard(text)) buffer_ += '\'';
  const size_t start = buffer_.size();
  buffer_ += text;
  for (char& c : std::span(buffer_).subspan(start)) c = static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  buffer_ += '\t';
}

void TableWriter::cell(Numbered name) {
  frame_ != nullptr ? frame_->add(name.text, name.number) : cell(name.text);
}

void TableWriter::cell(Fixed number) {
  if (frame_ != nullptr) {
    frame_->add(number.value, false);
    return;
  }
  constexpr std::array kScales{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
  // Whole numbers print several times as fast, and a float times such a scale is exact.
  if (std::abs(number.value) < 1e9 && number.value == static_cast<float>(number.value) &&
      number.decimals > 0 && number.decimals < std::ssize(kScales)) {
    std::array<char, 24> digits;
    char* first = digits.end();
    auto rest = static_cast<uint64_t>(std::llrint(std::abs(number.value) * kScales[number.decimals]));
    for (int place = 0; place <= number.decimals || rest > 0; ++place, rest /= 10) {
      if (place == number.decimals) *--first = '.';
      *--first = static_cast<char>('0' + rest % 10);
    }
    if (std::signbit(number.value)) *--first = '-';
    buffer_.append(first, digits.end());
  } else if (!std::isnan(number.value)) {
    std::array<char, 400> digits;  // Room for the largest double.
    const auto written =
        std::to_chars(digits.begin(), digits.end(), number.value, std::chars_format::fixed, number.decimals);
    buffer_.append(digits.data(), written.ptr);
  }
  buffer_ += '\t';
}

void TableWriter::cell(Significant number) {
  if (frame_ != nullptr) {
    frame_->add(number.value, false);
    return;
  }
  if (!std::isnan(number.value)) {
    std::array<char, 32> digits;
    const auto written =
        std::to_chars(digits.begin(), digits.end(), number.value, std::chars_format::general, 6);
    buffer_.append(digits.data(), written.ptr);
  }
  buffer_ += '\t';
}

void TableWriter::cell(Exact number) {
  if (frame_ != nullptr) {
    frame_->add(number.value, false);
    return;
  }
  buffer_.append(std::isnan(number.value) ? "" : fmt::format("{}", number.value)) += '\t';
}

void TableWriter::cell(size_t count) {
  if (frame_ != nullptr) {
    frame_->add(count, true);
    return;
  }
  buffer_.append(std::to_string(count)) += '\t';
}

void TableWriter::cell(const std::optional<size_t>& count) { count ? cell(*count) : cell(Exact{NAN}); }

void TableWriter::end_row() {
  if (frame_ != nullptr) {
    frame_->end_row();
    return;
  }
  buffer_.back() = '\n';
  if (buffer_.size() < kFlushBytes || !file_) return;
  file_->write(buffer_);
  buffer_.clear();
}

void TableWriter::expect_rows(size_t count) {
  if (frame_ != nullptr) frame_->reserve(count);
}

void write_table(const Path& path, const std::function<void(TableWriter&)>& write) {
  TableWriter out(path);
  write(out);
  out.commit();
}

void TableWriter::commit() {
  file_->write(buffer_);
  file_->commit();
}

}  // namespace genelace
