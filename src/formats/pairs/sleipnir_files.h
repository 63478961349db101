// Sleipnir's binary matrices of pairs: DAB, and QDAB, which holds the numbers of bins.
#pragma once

#include <span>
#include <string>

#include "core/pairs.h"
#include "formats/genes/name_resolver.h"

namespace genelace {

inline constexpr size_t kMaxDabGenes = 65'536;

bool is_sleipnir_binary(const Path& path);

/// Of more than `capacity` pairs the highest are kept, and the rest are counted as skipped.
ScoredPairs read_sleipnir_binary(const Path& path, NameResolver& names, size_t capacity = 50'000'000);

/// `pairs` are sorted by genes, which index `names`.
void write_dab(const Path& path, std::span<const std::string> names, const ScoredPairs& pairs);

}  // namespace genelace
