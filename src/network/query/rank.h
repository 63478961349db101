// Which genes belong with these seeds?
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "network/query/candidates.h"
#include "network/query/result.h"
#include "network/query/seed_ranking.h"

namespace genelace {

enum class RankMethod : uint8_t { kDiffusion, kSum };

struct RankOptions {
  RankMethod method = RankMethod::kDiffusion;
  std::vector<std::string> without;  ///< Data sets or channels to ignore.
};

/// Made once, it answers any number of lists.
class Ranker {
 public:
  explicit Ranker(const Result& result, const RankOptions& options = {});

  /// Best first.
  std::vector<Candidate> candidates(const GeneList& seeds, const GeneList& excluded = {}) const;
  std::optional<SeedCheck> check(const GeneList& seeds, uint64_t seed = 1) const {
    return ranking_.check(seeds, seed);
  }

 private:
  size_t gene_count_;
  WeightedLinks links_;
  SeedRanking ranking_;
};

}  // namespace genelace
