#include "project/stages/stored.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <algorithm>
#include <sstream>

namespace genelace {
// Inline, so that cereal finds these beside their types.
inline namespace {

// Binding every member by name makes the compiler object when one is added and not listed here.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and names to declare
#define GENELACE_STORED(Type, ...)                 \
  template <typename Archive>                      \
  void serialize(Archive& archive, Type& stored) { \
    auto& [__VA_ARGS__] = stored;                  \
    archive(__VA_ARGS__);                          \
  }
// NOLINTEND(bugprone-macro-parentheses)

GENELACE_STORED(Point, x, y, weight)
GENELACE_STORED(Polyline, knots)
GENELACE_STORED(Sigmoid, low, high, midpoint, slope)
GENELACE_STORED(Bin, score, positives, negatives, lls)
GENELACE_STORED(LlsCurve, bins, shape, ceiling)
GENELACE_STORED(Calibration, verdict, reason, labelled_pairs, p_value, curve)
GENELACE_STORED(DataSet, name, channel, calibration, links, lower_is_better, log_scale, physical, parameters,
                kind)
GENELACE_STORED(ScoredPair, a, b, score)
GENELACE_STORED(Matrix, genes, columns, values)
GENELACE_STORED(FileAccount::Skipped, rows, first_line)
GENELACE_STORED(FileAccount, format, rows, skipped, notes, first_rows, genes_kept)
GENELACE_STORED(FileNames, file, names, symbols)
GENELACE_STORED(NameTally, matched, outside, unknown, ambiguous, dates, numbers, file)
GENELACE_STORED(InputRecord, file, checksum, names)
GENELACE_STORED(StoredArrays, name, channel, width, is_expression, blob)
GENELACE_STORED(StoredGroups, name, channel, are_papers, groups)
GENELACE_STORED(Calibrated, sets, arrays, groups)
GENELACE_STORED(StageOutput, calibrated, pairs, gene_names, files, inputs, notes)

/// Links go to blobs of their own, which are listed beside the output.
template <typename Archive>
void serialize(Archive& /*unused*/, LinkList& /*unused*/) {}

template <typename... Values>
std::string packed(const Values&... values) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive{bytes}(values...);
  return std::move(bytes).str();
}

template <typename... Values>
void unpack(std::string bytes, Values&... values) {
  std::istringstream stream(std::move(bytes));
  cereal::BinaryInputArchive{stream}(values...);
}

std::string add_links(const Cache& cache, const LinkList& links) {
  const std::vector<Link> all = links.all();
  return cache.add_blob({reinterpret_cast<const char*>(all.data()), all.size() * sizeof(Link)});
}

LinkList links_in(const Cache& cache, const std::string& blob, std::vector<uint32_t> block_starts) {
  return {std::move(block_starts),
          [reader = std::make_shared<BlobReader>(cache, blob)](size_t first, size_t count) {
            std::vector<Link> links(count);
            reader->read(first * sizeof(Link), std::as_writable_bytes(std::span(links)));
            return links;
          }};
}

}  // namespace

std::optional<StageOutput> load_stage(const Cache& cache, const std::string& key) {
  auto bytes = cache.load(key);
  if (!bytes) return std::nullopt;
  StageOutput output;
  std::vector<std::string> blobs;
  std::vector<std::vector<uint32_t>> block_starts;
  unpack(std::move(*bytes), output, blobs, block_starts);
  for (size_t i = 0; i < output.calibrated.sets.size(); ++i) {
    output.calibrated.sets[i].links = links_in(cache, blobs[i], std::move(block_starts[i]));
  }
  for (const StoredArrays& arrays : output.calibrated.arrays) blobs.push_back(arrays.blob);
  for (const auto& [name, blob] : output.files) blobs.push_back(blob);
  if (!std::ranges::all_of(blobs, [&](const std::string& blob) { return cache.has_blob(blob); })) {
    return std::nullopt;
  }
  return output;
}

void store_stage(const Cache& cache, const std::string& key, StageOutput& output) {
  std::vector<std::string> blobs;
  std::vector<std::vector<uint32_t>> block_starts;
  for (DataSet& set : output.calibrated.sets) {
    blobs.push_back(add_links(cache, set.links));
    set.links = links_in(cache, blobs.back(), block_starts.emplace_back(set.links.block_starts()));
  }
  if (!key.empty()) cache.store(key, packed(output, blobs, block_starts));
}

LinkList store_links(const Cache& cache, const LinkList& links) {
  return links_in(cache, add_links(cache, links), links.block_starts());
}

std::string store_matrix(const Cache& cache, const Matrix& matrix) { return cache.add_blob(packed(matrix)); }

Matrix load_matrix(const Cache& cache, const std::string& blob) {
  Matrix matrix;
  unpack(read_bytes(cache.blob_path(blob)), matrix);
  return matrix;
}

}  // namespace genelace
