// A data set's links, which may stay on disk and be read a block of genes at a time.
#pragma once

#include <functional>

#include "core/pairs.h"

namespace genelace {

inline constexpr size_t kGenesInBlock = 32;

inline size_t block_count(size_t gene_count) { return (gene_count + kGenesInBlock - 1) / kGenesInBlock; }

/// The pairs, sorted by genes, whose first gene is in a block.
inline std::span<const ScoredPair> pairs_of_block(std::span<const ScoredPair> pairs, size_t block) {
  return pairs_starting_in(pairs, block * kGenesInBlock, (block + 1) * kGenesInBlock);
}

struct Link {
  ScoredPair pair;
  float raw_score = 0;
};

/// Sorted by genes. A link is in the block of its first gene.
class LinkList {
 public:
  /// Takes the first link wanted and their number.
  using Reader = std::function<std::vector<Link>(size_t, size_t)>;

  LinkList() = default;
  explicit LinkList(std::vector<Link> links);
  LinkList(std::vector<uint32_t> block_starts, Reader read)
      : block_starts_(std::move(block_starts)), read_(std::move(read)) {}

  size_t size() const { return block_starts_.back(); }
  bool empty() const { return size() == 0; }
  const std::vector<uint32_t>& block_starts() const { return block_starts_; }

  std::vector<Link> block(size_t index) const;
  std::vector<Link> all() const { return empty() ? std::vector<Link>() : read_(0, size()); }
  ScoredPairs pairs() const;

 private:
  std::vector<uint32_t> block_starts_{0};  ///< Ends with the size.
  Reader read_;
};

}  // namespace genelace
