// Knowing a result folder by its model.json.
#pragma once

#include <cstdint>

#include "system/files.h"

namespace genelace {

inline constexpr int kResultFormatVersion = 1;

enum class ResultKind : uint8_t { kNetwork, kPathways };

/// 0 if the folder is not a result of this kind.
int result_format_version(const Path& folder, ResultKind kind);

void require_readable(const Path& folder, ResultKind kind);

/// An error unless the folder is absent, empty or an earlier result of this kind.
void require_replaceable(const Path& folder, ResultKind kind);

}  // namespace genelace
