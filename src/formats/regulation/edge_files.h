// Physical edges whose order matters: binding data, protein interactions and known signs.
#pragma once

#include <string>
#include <vector>

#include "core/regulation.h"
#include "formats/pairs/pair_rows.h"

namespace genelace {

struct BindingOptions {
  PairColumns columns;
  std::string p_column;  ///< By default the one titled as a P-value; "none" for none.
  double p_value = 0.001;
};

/// Factors and their targets, with the P-value if there is one. The file is an edge list; a SIF file, of
/// which the "pd" rows count; a matrix of P-values or of 0 and 1, a factor to a column; a GMT file, a factor
/// to a line; or a list of targets, named for its factor.
std::vector<DirectedPair> read_binding(const Path& path, const BindingOptions& options, NameResolver& names);

/// An edge list, or a SIF file without its "pd" rows.
std::vector<DirectedPair> read_protein_edges(const Path& path, const PairColumns& columns,
                                             NameResolver& names);

/// Source, target and sign: 1, -1, or 0 where only the direction is known. Signs are +1 and -1, or words such
/// as "activates"; or else `activates` is the mark of activation, and any other means repression.
std::vector<DirectedPair> read_known_signs(const Path& path, const PairColumns& columns,
                                           const std::string& activates, NameResolver& names);

}  // namespace genelace
