// The tables of a pathway result that are for people, and that no later command needs.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/text/table_writer.h"
#include "store/pathways/pathway_study.h"

namespace genelace {

void write_models(const Path& path, const PathwayInference& inference);

void write_experiments(TableWriter& out, std::span<const Experiment> experiments, const PathwayStudy& study);

struct ChangedEdge {
  EdgeChange change = EdgeChange::kNone;
  std::string source;
  std::string target;
  std::optional<ModelEdge> before;
  std::optional<ModelEdge> after;
};

/// Edges are matched by their genes' names, since the two studies may number genes differently.
std::vector<ChangedEdge> compare_studies(const PathwayStudy& before, const PathwayStudy& after);

void write_changes(const Path& path, std::span<const ChangedEdge> changes);

}  // namespace genelace
