#include "cli/candidate_settings.h"

#include <algorithm>

#include "genelace/questions.h"

namespace genelace {

Designer CandidateSettings::designer(PathwayStudy& study, Progress& progress) const {
  if (!only.empty()) {
    GeneList wanted = genes_from_argument(only, study.genes, progress);
    if (!essential.empty()) {
      const GeneList lethal = genes_from_argument(essential, study.genes, progress);
      std::erase_if(wanted, [&](GeneId gene) { return std::ranges::binary_search(lethal, gene); });
    }
    return study.designer(wanted);
  }
  if (!essential.empty()) {
    std::ranges::copy(genes_from_argument(essential, study.genes, progress),
                      std::back_inserter(study.essential));
  }
  sort_unique(study.essential);
  if (study.essential.empty()) {
    progress.note("no essential genes were named, so some of these deletions may be lethal");
  }
  return study.designer();
}

}  // namespace genelace
