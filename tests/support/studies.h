// Studies made of values alone, in which each run of kModule genes works together.
#pragma once

#include <string>

#include "network/build/build.h"

namespace genelace::planted {

inline constexpr size_t kGenes = 1200;
inline constexpr size_t kModule = 20;

/// Noisy arrays in which each module shares a profile of this strength.
Source expression(const std::string& name, uint64_t seed, float strength = 1);
Study study_of(const GeneSets& terms);
Build built(Study study, const BuildOptions& options = {});

}  // namespace genelace::planted
