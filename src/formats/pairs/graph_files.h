// GraphML, and Cytoscape's CX2.
#pragma once

#include <string>

#include "formats/pairs/edge_table.h"

namespace genelace {

bool is_graph_file(const Path& path);

/// The edges and their numeric attributes; the nodes are left to `names`.
EdgeTable read_graph_file(const Path& path, const std::string& score_column, NameResolver& names);

void write_graphml(const Path& path, const EdgeTable& table);
void write_cx2(const Path& path, const EdgeTable& table);

}  // namespace genelace
