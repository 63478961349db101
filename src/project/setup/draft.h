// A first project file for a folder of data.
#pragma once

#include <string>

#include "project/setup/folder_survey.h"

namespace genelace {

/// The [genes] and [reference] sections, with a download of the ontology if annotations came without one.
std::string draft_genes_and_reference(const FolderSurvey& survey, const Path& folder,
                                      const std::string& ontology_url);

/// An entry for each file of evidence, and a comment for each file that the project does not use.
std::string draft_evidence(const FolderSurvey& survey, const Path& folder, const std::string& draft_so_far);

bool is_evidence(const Recognised& file);

}  // namespace genelace
