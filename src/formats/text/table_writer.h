// The one writer of tab-separated tables.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text/frame.h"
#include "system/output.h"

namespace genelace {

/// A number with a fixed count of decimals; NaN is written as an empty cell.
struct Fixed {
  double value;
  int decimals = 4;
};

/// A number with six significant digits, for values of unknown size.
struct Significant {
  double value;
};

/// A number with as many digits as it needs.
struct Exact {
  double value;
};

/// A text that always comes with the same small number, such as a gene's name. A frame need not look it up.
struct Numbered {
  std::string_view text;
  size_t number;
};

class TableWriter {
 public:
  /// An empty path means standard output.
  explicit TableWriter(const Path& path) : file_(std::make_unique<OutputFile>(path)) {}
  /// In memory, for `take_text`.
  TableWriter() = default;
  /// Into a frame, which must outlive it. Numbers then keep all their digits, and text is left as it is.
  explicit TableWriter(Frame& frame) : frame_(&frame) {}

  /// Text that a spreadsheet would run as a formula gets a leading apostrophe; `plain_text` undoes it.
  void cell(std::string_view text);
  void cell(Numbered name);
  void cell(Fixed number);
  void cell(Significant number);
  void cell(Exact number);
  void cell(size_t count);
  void cell(const std::optional<size_t>& count);
  void end_row();
  /// After the titles, saves a frame from growing.
  void expect_rows(size_t count);

  template <typename... Cells>
  void cells(const Cells&... values) {
    (cell(values), ...);
  }

  template <typename... Cells>
  void row(const Cells&... values) {
    cells(values...);
    end_row();
  }

  void commit();
  std::string take_text() { return std::move(buffer_); }

 private:
  std::unique_ptr<OutputFile> file_;
  std::string buffer_;
  Frame* frame_ = nullptr;
};

/// An empty path means standard output.
void write_table(const Path& path, const std::function<void(TableWriter&)>& write);

std::string_view plain_text(std::string_view cell);

}  // namespace genelace
