// What `pathways infer` produces, and the part of it that later commands read back.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "network/reference/enrichment.h"
#include "pathways/chance.h"
#include "pathways/design.h"
#include "pathways/sign_model.h"
#include "store/folder/input_record.h"

namespace genelace {

struct Coverage {
  size_t effects = 0;
  size_t effects_with_paths = 0;
  size_t effects_explained = 0;
  size_t edges_on_paths = 0;
  std::array<size_t, 4> by_status{};  ///< Of those edges.
  GeneList untouched_factors;         ///< Neither deleted nor the source of a binding edge on any path.

  size_t edges(EdgeStatus status) const { return by_status[static_cast<size_t>(status)]; }
};

struct PathwayStudy {
  GeneIndex genes;
  std::vector<DeletionProfile> profiles;
  GeneList essential;
  PathwayModel model;

  Coverage coverage() const;
  /// Over the `wanted` genes, or else all; never those deleted already, nor unwanted essential ones.
  Designer designer(const std::optional<GeneList>& wanted = std::nullopt) const;
};

struct ModelFunction {
  std::string id;
  std::string name;
  double fdr = 1;
};

struct PathwayInference {
  std::string method;
  uint64_t seed = 1;
  PathwayStudy study;
  Solution solution;
  SignModel signs;
  ChanceBaseline chance;
  std::vector<std::vector<ModelFunction>> functions;  ///< Of each model.
  std::vector<InputRecord> inputs;
};

std::string_view status_name(EdgeStatus status);
std::string_view type_name(EdgeType type);
/// "activates", "represses", or "open" unless the sign is determined.
std::string_view sign_name(const ModelEdge& edge);
/// " -> " for binding, and " -- " between proteins.
std::string_view arrow_of(EdgeType type);
std::string edge_name(const PhysicalEdge& edge, const GeneIndex& genes);

}  // namespace genelace
