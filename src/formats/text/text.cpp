#include "formats/text/text.h"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "formats/text/workbook.h"
#include "system/byte_stream.h"

namespace genelace {

void refuse_non_data(const Path& path, std::string_view start) {
  if (start.starts_with("\xD0\xCF\x11\xE0")) {
    throw Error(path,
                "this is a workbook in Excel's old format; save it as .xlsx, or save its table as text");
  }
  if (start.starts_with("PK\x03\x04")) {
    throw Error(path, "this is a workbook or an archive inside an archive; unpack it");
  }
  const std::string opening =
      to_lower(start.substr(std::min(start.find_first_not_of(" \r\n"), start.size()), 400));
  const auto has = [&](std::string_view tag) { return opening.find(tag) != std::string::npos; };
  if (opening.starts_with('<') && (has("<!doctype html") || has("<html") || has("<head>") || has("<body"))) {
    throw Error(path, "this is a web page, not data; the download may have failed");
  }
}

struct TextStream::State {
  State(Path file, Source source) : path(std::move(file)), bytes(std::move(source)) {}

  Path path;
  Source bytes;
  icu::LocalUConverterPointer decoder;
  std::string decoded;
  bool started = false;

  std::string_view decode(std::string_view input) {
    std::u16string wide(input.size() + 4, u'\0');
    char16_t* end = wide.data();
    const char* next = input.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(decoder.getAlias(), &end, end + wide.size(), &next, next + input.size(), nullptr, 0,
                   &status);
    decoded.clear();
    return icu::UnicodeString(0, wide.data(), static_cast<int32_t>(end - wide.data())).toUTF8String(decoded);
  }
};

TextStream::TextStream(const Path& path, Source source)
    : state_(std::make_unique<State>(path, std::move(source))) {
  if (state_->bytes) return;
  if (is_workbook(containing_file(path))) {
    state_->bytes = sheet_text(path);
  } else {
    state_->bytes = [stream = ByteStream(path)]() mutable { return stream.read(); };
  }
}

TextStream::~TextStream() = default;

std::string_view TextStream::read() {
  std::string_view text = state_->bytes();
  const bool first = !std::exchange(state_->started, true);
  if (first) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t mark = 0;
    if (const char* encoding = ucnv_detectUnicodeSignature(text.data(), std::ssize(text), &mark, &status)) {
      state_->decoder.adoptInstead(ucnv_open(encoding, &status));
      text.remove_prefix(mark);
    }
  }
  if (state_->decoder.getAlias()) text = state_->decode(text);
  if (first) refuse_non_data(state_->path, text);
  if (text.find('\0') != std::string_view::npos) {
    throw Error(state_->path, "this is not text; save it as UTF-8, plain or compressed");
  }
  return text;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  return icu::UnicodeString::fromUTF8(text).toUTF8String(valid);
}

std::string read_text(const Path& path, size_t limit) {
  TextStream stream(path);
  std::string text;
  for (auto piece = stream.read(); !piece.empty(); piece = stream.read()) {
    if (text.append(piece).size() > limit) {
      throw Error(path, fmt::format("the file is larger than {} MiB", limit >> 20U));
    }
  }
  return text;
}

std::optional<std::string_view> LineReader::next() {
  straddling_.clear();
  ++line_number_;
  while (!unread_.empty() || !(unread_ = stream_.read()).empty()) {
    if (std::exchange(after_carriage_return_, false) && unread_.front() == '\n') {
      unread_.remove_prefix(1);
      continue;
    }
    std::string_view line = unread_.substr(0, unread_.find('\n'));
    line = line.substr(0, line.find('\r'));
    if (line.size() < unread_.size()) {
      after_carriage_return_ = unread_[line.size()] == '\r';
      unread_.remove_prefix(line.size() + 1);
      return straddling_.empty() ? line : straddling_.append(line);
    }
    if (straddling_.append(line).size() > kMaxLineBytes) fail("the line is longer than 64 MiB");
    unread_ = {};
  }
  if (straddling_.empty()) return std::nullopt;
  return straddling_;
}

void LineReader::fail(const std::string& cause) const { throw Error(path_, line_number_, cause); }

}  // namespace genelace
