// Tables with two genes on each row: edge lists, interactions and purifications.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/pairs.h"
#include "formats/genes/name_resolver.h"
#include "formats/pairs/pair_rows.h"

namespace genelace {

struct EdgeList {
  std::string part;   ///< The value of the `split_by` column.
  ScoredPairs pairs;  ///< As listed, so with any repeats; never a gene with itself.
};

struct EdgeLists {
  bool scored = false;  ///< If not, every score is 1.
  /// All scores lay between 0 and 1 and some were too small for a float, so they are given as logarithms.
  bool logarithms = false;
  std::string score_title;
  /// Whether the parts are a database's own kinds of evidence, named by their first word.
  bool own_channels = false;
  bool lower_is_better = false;  ///< By the title of the scores, such as "P-value".
  std::vector<EdgeList> parts;

  /// The first part's pairs, with any scores negated if that makes the highest best.
  ScoredPairs take_oriented();
};

/// The score is in `score_column`, or else in the column titled so, or the only column of numbers.
/// "none" ignores any scores. Rows whose score is missing are skipped.
/// With `split_string`, each column of a detailed STRING file is a part.
EdgeLists read_edge_lists(const Path& path, const PairColumns& columns, const std::string& score_column,
                          NameResolver& names, bool split_string = false);

/// Each pair with the number of its distinct observations as score. Rows are the same observation when they
/// agree in the `observation` columns: by default, those that name the experimental system and the
/// publication. BioGRID and MITAB are divided into physical and genetic and, `by_method`, by system and
/// throughput.
EdgeLists read_interactions(const Path& path, const PairColumns& columns,
                            const std::vector<std::string>& observation, NameResolver& names,
                            bool by_method = true);

/// Whether SAINT or MiST has scored these baits and preys.
bool has_purification_scores(const Path& path);

/// The members of each purification, bait included. Without a column that names it, each bait is one.
std::vector<GeneList> read_purifications(const Path& path, const PairColumns& columns,
                                         const std::string& purification_column, NameResolver& names);

}  // namespace genelace
