// index.bin, and the form that profiles.bin shares: numbers as arrays that queries map, so that nothing is
// parsed.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/shared_array.h"
#include "network/query/result_parts.h"
#include "system/mapped_file.h"
#include "system/output.h"

namespace genelace {

/// In the order of the file.
enum class IndexPart : uint8_t {
  kEvidence,            ///< EvidenceRow, by genes and then strongest first.
  kSetNames,            ///< Each data set's name, channel and kind, all ended by a zero byte.
  kLinks,               ///< ScoredPair, by genes.
  kProbabilities,       ///< float, for each of those or none.
  kExperimentLinks,     ///< ScoredPair, by genes.
  kPredictions,         ///< SavedPrediction, by gene and then likeliest first.
  kPredictionAccuracy,  ///< double: the genes judged, and the shares right first and among ten. Or none.
};

static_assert(std::endian::native == std::endian::little, "results move between machines");

struct SavedPrediction {
  GeneId gene = 0;
  uint32_t term = 0;
  float probability = 0;
  uint32_t neighbour_count = 0;
  std::array<GeneId, kNeighboursShown> neighbours{};
};

class IndexWriter {
 public:
  explicit IndexWriter(const Path& path) : file_(path) {}

  /// Adds to the current part.
  template <typename Values>
  void append(const Values& values) {
    append_bytes(std::as_bytes(std::span(values)));
  }
  void end_part();

  template <typename Values>
  void add_part(const Values& values) {
    append(values);
    end_part();
  }

  void commit();

 private:
  void append_bytes(std::span<const std::byte> bytes);

  OutputFile file_;
  uint64_t written_ = 0;
  std::vector<uint64_t> ends_;
};

/// A file of arrays, which ends with the offset of each one's end and then their number.
class IndexFile {
 public:
  explicit IndexFile(const Path& path);

  size_t part_count() const { return parts_.size(); }

  template <typename Value, typename Number>
  SharedArray<Value> part(Number which) const {
    static_assert(std::is_trivially_copyable_v<Value>);
    require_sound(static_cast<size_t>(which) < parts_.size());
    const std::string_view bytes = parts_[static_cast<size_t>(which)];
    return {{reinterpret_cast<const Value*>(bytes.data()), bytes.size() / sizeof(Value)}, file_};
  }

  /// The texts of a part, each of which ends in a zero byte.
  std::vector<std::string> texts(size_t which) const;

  void require_sound(bool is_sound) const;

 private:
  Path path_;
  std::shared_ptr<const MappedFile> file_;
  std::vector<std::string_view> parts_;
};

}  // namespace genelace
