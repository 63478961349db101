// A sub-network as a table, and as a file for other programs.
#pragma once

#include "formats/pairs/edge_table.h"
#include "formats/text/table_writer.h"
#include "network/query/subnetwork.h"

namespace genelace {

/// A gene with no link gets a row of its own, so that the table has all that is drawn.
void write_subnetwork(TableWriter& out, const Subnetwork& part, const Result& result);

EdgeTable as_edge_table(const Subnetwork& part, const Result& result);

}  // namespace genelace
