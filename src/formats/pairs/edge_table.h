// A network as other programs exchange it: named nodes, and edges with columns of numbers.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/genes/name_resolver.h"
#include "system/files.h"

namespace genelace {

struct EdgeTable {
  struct Column {
    std::string title;
    std::vector<double> values;  ///< NaN where missing.
  };

  std::vector<Gene> nodes;
  std::vector<std::pair<GeneId, GeneId>> edges;
  std::vector<std::string> relations;  ///< From a SIF file; otherwise none.
  std::vector<Column> columns;         ///< The score, if there is one, comes first.

  bool lower_is_better = false;
  std::vector<bool> is_yours;  ///< For each node, whether the user asked for it; or none.

  double score(size_t edge) const { return columns.empty() ? 1 : columns[0].values[edge]; }
  /// Higher for a better score.
  double merit(size_t edge) const;
  std::string_view relation(size_t edge) const {
    return relations.empty() || relations[edge].empty() ? std::string_view("linked") : relations[edge];
  }
  /// Keeps these edges, in this order.
  void select(std::span<const size_t> chosen);
  /// The others are put in the order of their first edges.
  void drop_unlinked_nodes();
};

/// Any edge list, SIF, DAB, QDAB, GraphML or CX2 file. A pair that is listed again with the same relation is
/// kept once, with its best score.
EdgeTable read_edge_table(const Path& path, const std::string& score_column, NameResolver& names);

/// An error unless the path's ending names a format that can be written.
void require_network_ending(const Path& path);
void write_edge_table(const Path& path, const EdgeTable& table);

}  // namespace genelace
