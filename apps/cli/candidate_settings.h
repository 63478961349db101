// What `pathways design` and `pathways simulate` share: the choice of genes that can be deleted.
#pragma once

#include <string>

#include "cli/command.h"
#include "genelace/pathways.h"

namespace genelace {

struct CandidateSettings : DeletionCandidates {
  Option only_option() {
    return {"--candidates", "GENES", &only, "The genes that can be deleted (default: all but the essential)"};
  }
  Option essential_option() {
    return {"--essential", "GENES", &essential, "Genes that cannot be deleted, beside the project's"};
  }
};

}  // namespace genelace
