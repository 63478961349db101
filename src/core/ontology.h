// An ontology's terms, and genes' annotations to them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/genes.h"

namespace genelace {

using TermId = uint32_t;

struct Term {
  std::string id;
  std::string name;
  std::string aspect;           ///< The OBO namespace, such as "biological_process".
  std::vector<TermId> parents;  ///< By is_a and part_of, within the aspect.
};

struct Ontology {
  std::vector<Term> terms;  ///< Current terms only.
  StringMap<TermId> by_id;  ///< Also by alternative ids, and by the ids of obsolete terms that were replaced.
};

/// Whether annotations with this evidence code are copied from similar sequences.
inline bool is_by_homology(std::string_view code) {
  return is_any_of(code, {"IEA", "IBA", "ISS", "ISO", "ISA", "ISM"});
}

struct Annotation {
  GeneId gene;
  TermId term;
  std::string evidence_code;
  std::vector<uint32_t> papers;  ///< The PubMed ids that it cites.
  uint32_t date = 0;             ///< As 20050131, or 0.
};

}  // namespace genelace
