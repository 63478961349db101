// Tables of the samples' traits, with the samples down a column or across the top.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/traits.h"
#include "formats/text/file_account.h"
#include "formats/text/table_source.h"

namespace genelace {

/// Samples are matched without regard to case, to punctuation, or to the X that R puts before a digit.
std::vector<Trait> read_traits(const TableSource& source, std::span<const std::string> samples,
                               FileAccount& account);

}  // namespace genelace
