// Writing a result folder.
#pragma once

#include "formats/text/table_writer.h"
#include "store/folder/model_file.h"
#include "store/network/build_record.h"
#include "system/output.h"

namespace genelace {

/// The rows of network.tsv.
void write_network(TableWriter& out, const Build& build);

/// Only the genes of its best links, with their probability or else their score.
void write_weights(TableWriter& out, const Network& network, const GeneIndex& genes, size_t top);

void write_result(const BuildRecord& build, const StagedFolder& staged);

/// The same, into a folder that is absent, empty or an earlier result.
void save_result(const BuildRecord& build, const Path& folder);

/// Likewise, for a result that is on disk already.
void copy_result(const Path& from, const Path& to, ResultKind kind);

}  // namespace genelace
