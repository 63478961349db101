// Knowing a result folder by its model.json.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "system/output.h"

namespace genelace {

inline constexpr int kResultFormatVersion = 1;

enum class ResultKind : uint8_t { kNetwork, kPathways };

/// What model.json keeps of another file of its folder.
struct FileRecord {
  std::string name;
  size_t bytes = 0;
  std::string checksum;
};
using FileRecords = std::vector<FileRecord>;

/// Of those that exist.
FileRecords record_files(const StagedFolder& staged, std::span<const std::string_view> names);

/// 0 if the folder is not a result of this kind.
int result_format_version(const Path& folder, ResultKind kind);

/// An error if the folder is of another kind or a newer version, or a file is not as it was written. Returns
/// the files checked, of which results before 0.4 record none.
FileRecords require_readable(const Path& folder, ResultKind kind);

/// An error unless the folder is absent, empty or an earlier result of this kind.
void require_replaceable(const Path& folder, ResultKind kind);

/// An error if writing a result of this kind to the folder would replace one of the files.
void protect_inputs(std::span<const Path> inputs, const Path& folder, ResultKind kind);

}  // namespace genelace
