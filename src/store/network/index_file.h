// index.bin: a result's numbers as arrays that queries map, so that nothing is parsed.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "network/query/result_parts.h"
#include "system/mapped_file.h"
#include "system/output.h"

namespace genelace {

/// In the order of the file, which ends with the offset of each one's end.
enum class IndexPart : uint8_t {
  kEvidence,            ///< EvidenceRow, by genes and then strongest first.
  kSetNames,            ///< Each data set's name and channel, all ended by a zero byte.
  kLinks,               ///< ScoredPair, by genes.
  kProbabilities,       ///< float, for each of those or none.
  kExperimentLinks,     ///< ScoredPair, by genes.
  kPredictions,         ///< SavedPrediction, by gene and then likeliest first.
  kPredictionAccuracy,  ///< double: the genes judged, and the shares right first and among ten. Or none.
};
inline constexpr size_t kIndexParts = static_cast<size_t>(IndexPart::kPredictionAccuracy) + 1;
static_assert(std::endian::native == std::endian::little, "results move between machines");

struct SavedPrediction {
  GeneId gene = 0;
  uint32_t term = 0;
  float probability = 0;
  uint32_t neighbour_count = 0;
  std::array<GeneId, kNeighboursShown> neighbours{};
};

/// The number as a table with so many decimals gives it, so that the index and the tables agree.
float as_written(float value, int decimals);

class IndexWriter {
 public:
  explicit IndexWriter(const Path& path) : file_(path) {}

  /// Adds to the current part.
  template <typename Values>
  void append(const Values& values) {
    append_bytes(std::as_bytes(std::span(values)));
  }
  void end_part();
  void commit();

 private:
  void append_bytes(std::span<const std::byte> bytes);

  OutputFile file_;
  uint64_t written_ = 0;
  std::vector<uint64_t> ends_;
};

class IndexFile {
 public:
  explicit IndexFile(const Path& path);

  template <typename Value>
  std::span<const Value> part(IndexPart which) const {
    static_assert(std::is_trivially_copyable_v<Value>);
    const std::string_view bytes = parts_[static_cast<size_t>(which)];
    return {reinterpret_cast<const Value*>(bytes.data()), bytes.size() / sizeof(Value)};
  }

 private:
  MappedFile file_;
  std::array<std::string_view, kIndexParts> parts_;
};

}  // namespace genelace
