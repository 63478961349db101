#include "formats/pairs/sleipnir_files.h"

#include <fmt/format.h>
#include <unicode/unistr.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "core/best_pairs.h"
#include "core/error.h"
#include "formats/text/text.h"
#include "system/byte_stream.h"
#include "system/output.h"

namespace genelace {
namespace {

static_assert(std::endian::native == std::endian::little);
constexpr int kLongestName = 1000;

class BinaryReader {
 public:
  explicit BinaryReader(const Path& path) : path_(path), stream_(path), unread_(stream_.read()) {
    refuse_non_data(path, unread_);
  }

  template <typename Value>
  Value take() {
    std::array<char, sizeof(Value)> bytes{};
    for (char& byte : bytes) {
      if (at_end()) fail("it ends early");
      byte = unread_.front();
      unread_.remove_prefix(1);
    }
    return std::bit_cast<Value>(bytes);
  }

  /// Most significant first.
  unsigned take_bits(unsigned count) {
    for (; held_bits_ < count; held_bits_ += 8) held_ = held_ << 8U | take<uint8_t>();
    held_bits_ -= count;
    return held_ >> held_bits_ & ((1U << count) - 1);
  }

  std::string take_name() {
    icu::UnicodeString name;
    while (const unsigned unit = take_bits(16)) {
      if (unit < ' ' || name.append(static_cast<char16_t>(unit)).length() > kLongestName) {
        fail("a gene's name is not text");
      }
    }
    std::string text;
    return name.toUTF8String(text);
  }

  bool at_end() { return unread_.empty() && (unread_ = stream_.read()).empty(); }
  [[noreturn]] void fail(const std::string& cause) const {
    throw Error(path_, "this is not a whole DAB or QDAB file: " + cause);
  }

 private:
  Path path_;
  ByteStream stream_;
  std::string_view unread_;
  unsigned held_ = 0;
  unsigned held_bits_ = 0;
};

std::vector<std::optional<GeneId>> read_genes(BinaryReader& in, NameResolver& names) {
  const auto count = in.take<uint32_t>();
  if (count > kMaxDabGenes) {
    in.fail(fmt::format("it claims {} genes, and the limit is {}", count, kMaxDabGenes));
  }
  std::vector<std::optional<GeneId>> genes(count);
  for (auto& gene : genes) gene = names.resolve(in.take_name());
  return genes;
}

/// Not finite if it is missing. `bits` is 0 for a DAB file.
float read_value(BinaryReader& in, unsigned bits) {
  if (bits == 0) return in.take<float>();
  const unsigned bin = in.take_bits(bits);
  return bin == (1U << bits) - 1 ? INFINITY : static_cast<float>(bin);
}

}  // namespace

bool is_sleipnir_binary(const Path& path) { return is_any_of(file_ending(path), {".dab", ".qdab"}); }

ScoredPairs read_sleipnir_binary(const Path& path, NameResolver& names, size_t capacity) {
  BinaryReader in(path);
  const std::vector<std::optional<GeneId>> genes = read_genes(in, names);
  names.require_most_matched(path);
  unsigned bits = 0;
  if (file_ending(path) == ".qdab") {
    const auto bins = in.take<uint8_t>();
    if (bins == 0) in.fail("it has no bins");
    for (size_t i = 0; i < bins; ++i) in.take<float>();
    bits = std::bit_width(bins);
  }
  FileAccount& account = names.account();
  account.format = bits == 0 ? "Sleipnir DAB" : "Sleipnir QDAB, scored by bin number";

  BestPairs best(capacity);
  size_t offered = 0;
  float floor = -INFINITY;
  for (size_t i = 0; i < genes.size(); ++i) {
    ScoredPairs row;
    for (size_t j = i + 1; j < genes.size(); ++j) {
      const float value = read_value(in, bits);
      if (!std::isfinite(value)) continue;
      ++account.rows;
      const auto& a = genes[i];
      const auto& b = genes[j];
      if (!a || !b || a == b) {
        account.skip(kNoSuchGene, 0);
      } else if (++offered; value >= floor) {
        row.push_back(scored_pair(*a, *b, value));
      }
    }
    floor = best.offer(row);
  }
  if (!in.at_end()) in.fail("it goes on past its last pair");
  if (offered == 0) throw Error(path, "no pair of two genes has a value");
  if (offered > capacity) account.skip(kPastCapacity, 0, offered - capacity);
  return best.take_by_genes();
}

void write_dab(const Path& path, std::span<const std::string> names, const ScoredPairs& pairs) {
  if (names.size() > kMaxDabGenes) {
    throw Error(path, fmt::format("a DAB file can hold {} genes, not {}", kMaxDabGenes, names.size()));
  }
  std::string head(sizeof(uint32_t), '\0');
  const uint32_t count = names.size();
  std::memcpy(head.data(), &count, sizeof count);
  for (const std::string& name : names) {
    const auto wide = icu::UnicodeString::fromUTF8(name).append(u'\0');
    for (int32_t i = 0; i < wide.length(); ++i) {
      head += {static_cast<char>(wide[i] >> 8U), static_cast<char>(wide[i])};
    }
  }
  OutputFile out(path);
  out.write(head);
  auto next = pairs.begin();
  for (GeneId a = 0; a + 1 < count; ++a) {
    std::vector<float> row(count - a - 1, INFINITY);
    for (; next != pairs.end() && next->a == a; ++next) row[next->b - a - 1] = next->score;
    out.write({reinterpret_cast<const char*>(row.data()), row.size() * sizeof(float)});
  }
  out.commit();
}

}  // namespace genelace
