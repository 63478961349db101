// Which genes belong with these seeds?
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "network/query/candidates.h"
#include "network/query/diffusion_ranking.h"
#include "network/query/learned_ranking.h"
#include "network/query/result.h"

namespace genelace {

enum class RankMethod : uint8_t { kLearned, kDiffusion, kSum };
inline constexpr std::array<std::string_view, 3> kRankMethodNames{"learned", "diffusion", "sum"};

/// An error if no method has the name.
RankMethod rank_method_named(const std::string& name);

struct RankOptions {
  RankMethod method = RankMethod::kLearned;
  std::vector<std::string> without;  ///< Data sets or channels to ignore.
};

/// By default, when many lists are answered at once.
inline constexpr size_t kCandidatesOfSet = 100;

struct SeedQuery {
  GeneList seeds;  ///< Ascending.
  GeneList excluded;
  size_t top = SIZE_MAX;
  bool checks = false;
  uint64_t seed = 1;  ///< Of the check's random lists.
};

struct SeedAnswer {
  std::vector<Candidate> candidates;  ///< Best first.
  std::optional<SeedCheck> check;     ///< None if fewer than three seeds have links.
};

/// Made once, it answers any number of lists, from any thread.
class Ranker {
 public:
  explicit Ranker(const Result& result, const RankOptions& options = {});

  SeedAnswer answer(const SeedQuery& query) const;

 private:
  void name_linked_seeds(const GeneList& seeds, std::vector<Candidate>& candidates) const;

  std::vector<std::vector<double>> prominence_;
  Graph links_;
  std::optional<LearnedRanking> learned_;
  std::optional<DiffusionRanking> diffusion_;
};

}  // namespace genelace
