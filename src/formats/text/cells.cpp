#include "formats/text/cells.h"

#include "core/strings.h"

namespace genelace {

bool CellSplitter::split(std::string_view line, char separator) {
  cells_.clear();
  const bool has_quotes = line.find('"') != std::string_view::npos;
  const bool unquoted = has_quotes && split_quoted(line, separator);
  if (!unquoted) split_plain(line, separator);
  if (separator == ' ' && !unquoted) std::erase(cells_, "");
  return unquoted || !has_quotes;
}

void CellSplitter::split_plain(std::string_view line, char separator) {
  // The ends of cells are found without a branch, which the varying length of numbers would defeat.
  const char other_separator = separator == ' ' ? '\t' : separator;
  if (ends_.size() <= line.size()) ends_.resize(line.size() + 1);
  uint32_t* ends = ends_.data();
  size_t count = 0;
  for (uint32_t i = 0; i < line.size(); ++i) {
    ends[count] = i;
    count += static_cast<size_t>(line[i] == separator) | static_cast<size_t>(line[i] == other_separator);
  }
  ends[count++] = line.size();

  const bool may_be_padded = line.find(' ') != std::string_view::npos ||
                             line.find('\xC2') != std::string_view::npos ||
                             (separator != '\t' && line.find('\t') != std::string_view::npos);
  cells_.resize(count);
  for (size_t i = 0, start = 0; i < count; start = ends[i++] + 1) {
    cells_[i] = std::string_view(line.data() + start, ends[i] - start);
    if (may_be_padded) cells_[i] = trim(cells_[i]);
  }
}

bool CellSplitter::split_quoted(std::string_view line, char separator) {
  const auto skip_padding = [&] {
    while (!line.empty() && (line[0] == ' ' || (line[0] == '\t' && separator != '\t'))) line.remove_prefix(1);
  };
  // The cells point into this, so it must not grow past its capacity.
  unquoted_.clear();
  unquoted_.reserve(line.size());
  for (bool more = true; more;) {
    skip_padding();
    const size_t start = unquoted_.size();
    if (!line.starts_with('"')) {
      const std::string_view cell = line.substr(0, line.find(separator));
      if (cell.find('"') != std::string_view::npos) return false;
      unquoted_ += cell;
      line.remove_prefix(cell.size());
    }
    while (line.starts_with('"')) {
      const size_t close = line.find('"', 1);
      if (close == std::string_view::npos) return false;
      unquoted_ += line.substr(1, close - 1);
      line.remove_prefix(close + 1);
      if (line.starts_with('"')) unquoted_ += '"';  // Two stand for one.
    }
    cells_.push_back(trim(std::string_view(unquoted_).substr(start)));
    const size_t unread = line.size();
    skip_padding();
    more = !line.empty();
    if (more && (separator == ' ' ? line.size() == unread : line[0] != separator)) return false;
    if (more && separator != ' ') line.remove_prefix(1);
  }
  return true;
}

}  // namespace genelace
