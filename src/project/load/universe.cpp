#include "project/load/universe.h"

#include "core/error.h"
#include "formats/genes/name_files.h"
#include "project/setup/catalogue.h"

namespace genelace {

Universe load_universe(const Section& section, const std::function<void(Inputs&)>& read_files) {
  section.allow_only({"names", "aliases", "taxon", "noncoding", "self_hits", "coding_sequences"});
  if (!section.has("names")) {
    if (section.has("aliases")) {
      section.fail("aliases", "`aliases` add to a `names` file; a table of name and alias can be that file");
    }
    Inputs collector;
    read_files(collector);
    Universe universe{.genes = collector.collected_genes(), .notes = collector.naming_warnings()};
    if (universe.genes.size() == 0) {
      throw Error("no input names a gene by itself; give [genes] a `names` file");
    }
    return universe;
  }
  const Path path = section.path("names");
  const NameOptions options{section.has("aliases") ? section.paths("aliases") : std::vector<Path>(),
                            section.texts("taxon"), section.flag("noncoding", false),
                            [](const std::string& taxon) { return Catalogue("").strains_of(taxon); }};
  NameTally tally;
  Universe universe{read_gene_names(path, options, &tally.file)};
  tally.matched = universe.genes.size();
  universe.inputs.push_back(input_record(path, tally));
  for (const Path& more : options.aliases) {
    universe.inputs.push_back(input_record(more, {.file = {"further names"}}));
  }
  return universe;
}

}  // namespace genelace
