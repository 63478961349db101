#include "store/network/index_file.h"

#include <cmath>
#include <cstring>

#include "core/error.h"

namespace genelace {
namespace {

/// Every part starts where any number may.
constexpr uint64_t aligned(uint64_t offset) { return (offset + 7) / 8 * 8; }

}  // namespace

float as_written(float value, int decimals) {
  constexpr std::array kScales{1.0, 1e1, 1e2, 1e3, 1e4, 1e5};
  return static_cast<float>(std::nearbyint(value * kScales.at(decimals)) / kScales.at(decimals));
}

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
  file_.commit();
}

IndexFile::IndexFile(const Path& path) : file_(path) {
  constexpr const char* kDamaged = "this is not as it was written; the result is damaged";
  std::string_view bytes = file_.bytes();
  std::array<uint64_t, kIndexParts> ends{};
  if (bytes.size() < sizeof ends) throw Error(path, kDamaged);
  std::memcpy(ends.data(), &bytes[bytes.size() - sizeof ends], sizeof ends);
  bytes.remove_suffix(sizeof ends);
  for (uint64_t i = 0, start = 0; i < kIndexParts; start = aligned(ends[i++])) {
    if (ends[i] < start || ends[i] > bytes.size()) throw Error(path, kDamaged);
    parts_[i] = bytes.substr(start, ends[i] - start);
  }
}

}  // namespace genelace
