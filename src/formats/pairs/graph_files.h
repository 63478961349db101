// GraphML, and Cytoscape's CX2.
#pragma once

#include <functional>
#include <string>

#include "formats/pairs/edge_table.h"

namespace genelace {

bool is_graph_file(const Path& path);

/// The edges and their numeric attributes; the nodes are left to `names`.
EdgeTable read_graph_file(const Path& path, const std::string& score_column, NameResolver& names);

using TextSink = std::function<void(std::string_view)>;

void write_graphml(const EdgeTable& table, const TextSink& write);
void write_cx2(const EdgeTable& table, const std::string& title, const TextSink& write);

}  // namespace genelace
