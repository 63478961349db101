// What do these genes do?
#pragma once

#include "network/query/refitted_functions.h"
#include "network/query/result.h"

namespace genelace {

/// The build's own predictions. A model is fitted anew if the build has none, or for another seed or more
/// terms than it kept. An error that says why, if the result's reference is too narrow for honest
/// probabilities.
FunctionPredictions functions_of(const GeneList& wanted, const Result& result,
                                 const FunctionOptions& options = {});

}  // namespace genelace
