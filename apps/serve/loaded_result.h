// A result held in memory, to answer many questions quickly.
#pragma once

#include <string>
#include <vector>

#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {

/// The genes of a typed list, or of the terms that it names.
struct TypedList : TypedGenes {
  const GeneSet* term = nullptr;  ///< If it names just one.
};

/// Every function may be called from any thread.
class LoadedResult {
 public:
  explicit LoadedResult(const Path& path)
      : whole(load_result(path)), ranker(whole), subnetworks(whole), report(load_report(path)) {}

  const Result whole;
  const Ranker ranker;
  const Subnetworks subnetworks;
  const std::string report;  ///< The page; empty if the result has none.

  const GeneIndex& genes() const { return whole.genes(); }
  const FunctionPredictions& predictions() const { return predictions_(); }

  /// An error if no name is known.
  TypedList read_list(const std::string& text) const;

  std::vector<Module> modules(double resolution) const {
    return resolution == 1 ? modules_() : modules_of(whole, {resolution});
  }

 private:
  Lazy<FunctionPredictions> predictions_{[this] { return functions_of(all_genes(genes().size()), whole); }};
  Lazy<std::vector<Module>> modules_{[this] { return modules_of(whole); }};
};

}  // namespace genelace
