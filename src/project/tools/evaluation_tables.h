// The tables that measure a network against standards.
#pragma once

#include "formats/text/table_writer.h"
#include "project/load/evaluation_inputs.h"

namespace genelace {

/// The one named summary, curve, sets or calibration.
void write_evaluation(const EvaluationInputs& inputs, const std::string& table, size_t step, uint64_t seed,
                      TableWriter& out);

}  // namespace genelace
