// What the stages of a build leave in the cache.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/matrix.h"
#include "network/build/stage_store.h"
#include "project/load/inputs.h"
#include "system/cache.h"

namespace genelace {

struct StageOutput {
  Calibrated calibrated;
  ScoredPairs pairs;
  std::vector<FileNames> gene_names;
  std::map<std::string, std::string> files;  ///< Of a result folder: each one's name and blob.
  std::vector<InputRecord> inputs;
  std::vector<std::string> notes;
};

/// The output's links stay in the cache. None if any part is missing or damaged.
std::optional<StageOutput> load_stage(const Cache& cache, const std::string& key);

/// Moves the sets' links to the cache, and enters the output under the key unless that is empty.
void store_stage(const Cache& cache, const std::string& key, StageOutput& output);

LinkList store_links(const Cache& cache, const LinkList& links);
std::string store_matrix(const Cache& cache, const Matrix& matrix);
Matrix load_matrix(const Cache& cache, const std::string& blob);

}  // namespace genelace
