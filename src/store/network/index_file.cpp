#include "store/network/index_file.h"

#include <algorithm>
#include <cstring>

#include "core/error.h"

namespace genelace {
namespace {

/// Every part starts where any number may.
constexpr uint64_t aligned(uint64_t offset) { return (offset + 7) / 8 * 8; }

}  // namespace

void IndexWriter::append_bytes(std::span<const std::byte> bytes) {
  if (bytes.empty()) return;
  file_.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  written_ += bytes.size();
}

void IndexWriter::end_part() {
  ends_.push_back(written_);
  append(std::string(aligned(written_) - written_, '\0'));
}

void IndexWriter::commit() {
  append(ends_);
  append(std::array{uint64_t{ends_.size()}});
  file_.commit();
}

IndexFile::IndexFile(const Path& path) : path_(path), file_(std::make_shared<const MappedFile>(path)) {
  std::string_view bytes = file_->bytes();
  const auto take_last = [&] {
    uint64_t number = 0;
    require_sound(bytes.size() >= sizeof number);
    std::memcpy(&number, &bytes[bytes.size() - sizeof number], sizeof number);
    bytes.remove_suffix(sizeof number);
    return number;
  };
  std::vector<uint64_t> ends;
  for (uint64_t count = take_last(); count > 0; --count) ends.push_back(take_last());
  std::ranges::reverse(ends);
  uint64_t start = 0;
  for (const uint64_t end : ends) {
    require_sound(end >= start && end <= bytes.size());
    parts_.push_back(bytes.substr(start, end - start));
    start = aligned(end);
  }
}

std::vector<std::string> IndexFile::texts(size_t which) const {
  std::vector<std::string> found(1);
  for (const char letter : part<char>(which)) {
    if (letter == 0) {
      found.emplace_back();
    } else {
      found.back() += letter;
    }
  }
  found.pop_back();
  return found;
}

void IndexFile::require_sound(bool is_sound) const {
  if (!is_sound) throw Error(path_, "this is not as it was written; the result is damaged");
}

}  // namespace genelace
