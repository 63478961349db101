// The table of the kinds of evidence, and the sources that a project's entries stand for.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "project/file/project_file.h"
#include "project/load/evidence_source.h"

namespace genelace {

Section::Texts evidence_kind_names();

std::vector<EvidenceSource> sources_of_entry(const Section& entry, const Project& project,
                                             std::set<std::string>& names_taken);

/// Checks every entry's keys and paths, without reading its data.
std::vector<EvidenceSource> evidence_sources(const Project& project);

Scorer load_evidence(const EvidenceSource& source, Inputs& inputs);

}  // namespace genelace
