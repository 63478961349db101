#include "project/load/pathway_inputs.h"

#include "formats/genes/gene_files.h"

namespace genelace {

GeneList load_essential(const Section& settings, Inputs& inputs) {
  if (!settings.has("essential")) return {};
  const Path path = settings.path("essential");
  NameResolver names = inputs.resolver();
  GeneList genes = read_gene_list(path, names);
  if (genes.empty()) names.require_most_matched(path);
  inputs.record(path);
  return genes;
}

PathLimits path_limits(const Section& settings) {
  settings.allow_only({"max_length", "max_paths", "essential", "network"});
  return {settings.count("max_length", PathLimits().max_length, 1, kLongestPath),
          settings.count("max_paths", PathLimits().max_paths, 1)};
}

}  // namespace genelace
