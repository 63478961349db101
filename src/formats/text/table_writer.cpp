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
  if (needs_guard(text)) buffer_ += '\'';
  const size_t start = buffer_.size();
  buffer_ += text;
  for (char& c : std::span(buffer_).subspan(start)) c = static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  buffer_ += '\t';
}

void TableWriter::cell(Fixed number) {
  if (!std::isnan(number.value)) {
    std::array<char, 400> digits;  // Room for the largest double.
    const auto written =
        std::to_chars(digits.begin(), digits.end(), number.value, std::chars_format::fixed, number.decimals);
    buffer_.append(digits.data(), written.ptr);
  }
  buffer_ += '\t';
}

void TableWriter::cell(Significant number) {
  if (!std::isnan(number.value)) {
    std::array<char, 32> digits;
    const auto written =
        std::to_chars(digits.begin(), digits.end(), number.value, std::chars_format::general, 6);
    buffer_.append(digits.data(), written.ptr);
  }
  buffer_ += '\t';
}

void TableWriter::cell(Exact number) {
  buffer_.append(std::isnan(number.value) ? "" : fmt::format("{}", number.value)) += '\t';
}

void TableWriter::cell(size_t count) { buffer_.append(std::to_string(count)) += '\t'; }

void TableWriter::cell(const std::optional<size_t>& count) { cell(count ? std::to_string(*count) : ""); }

void TableWriter::end_row() {
  buffer_.back() = '\n';
  if (buffer_.size() < kFlushBytes || !file_) return;
  file_->write(buffer_);
  buffer_.clear();
}

void TableWriter::commit() {
  file_->write(buffer_);
  file_->commit();
}

}  // namespace genelace
