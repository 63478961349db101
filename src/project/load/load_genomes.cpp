#include "project/load/load_genomes.h"

#include <algorithm>
#include <map>

#include "formats/sequences/blast_table.h"
#include "formats/sequences/sequence_files.h"
#include "network/evidence/fusions.h"
#include "network/evidence/gene_neighbours.h"
#include "network/evidence/genomes.h"
#include "network/evidence/operons.h"
#include "network/evidence/phylogenetic_profiles.h"
#include "project/load/genome_folder.h"
#include "project/load/sequence_search.h"

namespace genelace {
namespace {

SequenceHits run_search(const Section& settings, const GenomeFolder& folder, const GeneIndex& genes,
                        Inputs& inputs) {
  std::map<std::string, Path> proteomes;
  for (const auto& [name, files] : folder) {
    if (files.proteins.empty()) {
      settings.fail("path", "the genome " + in_quotes(name) + " has no protein FASTA file");
    }
    proteomes[name] = files.proteins;
  }
  return search_genomes(settings.path("proteins"), proteomes, genes, inputs);
}

Evidence score_genomes(const EvidenceSource& source, const Section::Texts& methods,
                       std::vector<GenomeHits> genomes, const std::optional<GenomeHits>& own,
                       size_t gene_count) {
  const size_t given = genomes.size();
  drop_near_identical(genomes, gene_count);
  Evidence evidence;
  const auto wanted = [&](const std::string& method) {
    return std::ranges::find(methods, method) != methods.end();
  };
  const auto add = [&](const std::string& method, ScoredPairs pairs) {
    if (!wanted(method)) return;
    evidence.sets.push_back(source.raw_set(method, std::move(pairs)));
    evidence.sets.back().parameters = {{"genomes", given}, {"distinct_genomes", genomes.size()}};
  };
  if (wanted("phylogenetic_profiles")) add("phylogenetic_profiles", score_phylogenetic_profiles(genomes));
  if (wanted("fusions") || wanted("homology")) {
    SharedHits shared = score_shared_hits(genomes, gene_count);
    add("fusions", std::move(shared.fusions));
    add("homology", std::move(shared.homologues));
  }
  if (own) {
    std::erase_if(genomes,
                  [&](const GenomeHits& genome) { return is_same_species(genome, own->hits.size()); });
    genomes.push_back(*own);
  }
  if (wanted("gene_neighbours")) add("gene_neighbours", score_gene_neighbours(genomes, gene_count));
  return evidence;
}

}  // namespace

Scorer load_operons(const EvidenceSource& source, Inputs& inputs) {
  return [source, placed = inputs.read(source.path(), read_placed_genes)](const GeneIndex&) {
    return Evidence{{source.raw_set("", score_operons(placed))}};
  };
}

Scorer load_genomes(const EvidenceSource& source, Inputs& inputs) {
  const Section& settings = *source.settings;
  const Section::Texts all_methods{"phylogenetic_profiles", "fusions", "gene_neighbours", "homology"};
  const Section::Texts methods = settings.choices("methods", all_methods, all_methods);
  const GenomeFolder folder = find_genomes(source.paths, settings, inputs);

  std::optional<SequenceHits> hits;
  if (settings.has("hits")) {
    hits = inputs.read(settings.path("hits"), read_blast_table);
  } else if (settings.has("proteins")) {
    inputs.read(settings.path("proteins"), read_sequence_names);
  } else {
    settings.fail("path", "give the organism's `proteins` to search with, or a ready table as `hits`");
  }
  std::optional<GenomeHits> own;
  if (settings.has("own_order")) own = inputs.read(settings.path("own_order"), read_own_genome);

  return [source, methods, folder, &inputs, hits = std::move(hits),
          own = std::move(own)](const GeneIndex& genes) {
    auto genomes = hits ? divide_hits(*hits, folder, inputs)
                        : divide_hits(run_search(*source.settings, folder, genes, inputs), folder, inputs);
    std::erase_if(genomes, [](const GenomeHits& genome) { return genome.hits.empty(); });
    if (genomes.empty()) {
      source.settings->fail(
          "hits", "no subject of the hits is a protein of these genomes; name subjects as genome|protein");
    }
    return score_genomes(source, methods, std::move(genomes), own, genes.size());
  };
}

}  // namespace genelace
