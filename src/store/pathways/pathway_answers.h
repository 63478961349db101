// The questions about a model of pathways, written once for all front ends.
#pragma once

#include <cstdint>
#include <string>

#include "core/progress.h"
#include "formats/text/table_writer.h"
#include "store/pathways/pathway_study.h"

namespace genelace {

void summarise(const PathwayInference& inference, Progress& progress);

/// Each is a file or a list of names, or empty.
struct DeletionCandidates {
  std::string only;
  std::string essential;  ///< Beside the study's own.
};

Designer designer_of(const PathwayStudy& study, const DeletionCandidates& candidates, Progress& progress);

/// With a `batch` of 0, each deletion is judged on its own.
void answer_design(TableWriter& out, const PathwayStudy& study, const DeletionCandidates& candidates,
                   size_t batch, Strategy by, Progress& progress);

LearningCurves answer_learning_curves(TableWriter& out, const Designer& designer, size_t experiments,
                                      size_t repeats, uint64_t seed, Progress& progress);

struct CoherenceQuestion {
  std::string genes;
  std::string experiment;     ///< A profile's name or a deleted gene; empty for all.
  std::string reproduced_in;  ///< Keeps the genes that moved alike in this deletion's repeats.
  size_t draws = 10'000;
  size_t seed = 1;
};

void answer_coherence(TableWriter& out, const PathwayStudy& study, const CoherenceQuestion& question,
                      Progress& progress);

}  // namespace genelace
