// Streaming a file as UTF-8 text, whether or not it is packed or has a byte-order mark.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "system/files.h"

namespace genelace {

class TextStream {
 public:
  /// Gives the next piece of text, and nothing at the end.
  using Source = std::function<std::string_view()>;

  /// With a `source`, the path is only what errors call it.
  explicit TextStream(const Path& path, Source source = {});
  ~TextStream();

  /// The next piece, valid until the following call; empty at the end.
  std::string_view read();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

std::string read_text(const Path& path, size_t limit = size_t{64} << 20U);

/// Stray bytes become replacement characters.
std::string valid_utf8(std::string_view text);

/// An error that says so, if these first bytes are a workbook's or a web page's.
void refuse_non_data(const Path& path, std::string_view start);

/// Lines may end in LF, CRLF or CR.
class LineReader {
 public:
  static constexpr size_t kMaxLineBytes = size_t{64} << 20U;

  explicit LineReader(const Path& path, TextStream::Source source = {})
      : path_(path), stream_(path, std::move(source)) {}

  /// The next line, valid until the following call.
  std::optional<std::string_view> next();
  const Path& path() const { return path_; }
  size_t line_number() const { return line_number_; }
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  Path path_;
  TextStream stream_;
  std::string_view unread_;
  std::string straddling_;
  size_t line_number_ = 0;
  bool after_carriage_return_ = false;
};

}  // namespace genelace
