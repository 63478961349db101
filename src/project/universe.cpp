#include "project/universe.h"

#include "io/gene_files.h"

namespace genelace {

GeneIndex load_universe(const Section& section, const std::function<void(Inputs&)>& read_files) {
  section.allow_only({"names", "self_hits", "coding_sequences"});
  if (section.has("names")) return read_gene_names(section.path("names"));
  Inputs collector;
  read_files(collector);
  return collector.collected_genes();
}

}  // namespace genelace
