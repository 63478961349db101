// Data that a program holds in memory, in place of a file. Its names are resolved as a file's are.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/gene_sets.h"
#include "core/matrix.h"
#include "core/pairs.h"
#include "core/shared_array.h"
#include "formats/genes/name_resolver.h"

namespace genelace {

struct HeldMatrix {
  std::vector<std::string> genes;
  std::vector<std::string> samples;
  SharedArray<float> values;  ///< Row by row.
};

struct HeldPairs {
  std::vector<std::string> names;
  SharedArray<uint32_t> ends;  ///< Two places in `names` for each pair.
  SharedArray<float> scores;   ///< One for each pair, or none.
};

/// Each set's name and genes.
using HeldSets = std::map<std::string, std::vector<std::string>>;

using HeldData = std::variant<HeldMatrix, HeldPairs, HeldSets>;

/// A gene may have several rows. An infinite value counts as missing.
Matrix resolved(const HeldMatrix& held, NameResolver& names);

/// Without the pairs that lack a score, or join a gene to itself.
ScoredPairs resolved(const HeldPairs& held, NameResolver& names);

GeneSets resolved(const HeldSets& held, NameResolver& names);

std::string held_checksum(const HeldData& held);

}  // namespace genelace
