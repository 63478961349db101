#include "store/network/answer_tables.h"

namespace genelace {

void write_candidates(TableWriter& out, std::span<const Candidate> candidates, const GeneIndex& genes) {
  out.row("gene", "score", "symbol", "seed_links", "best_seeds", "description");
  for (const auto& [gene, score, linked] : candidates) {
    out.row(genes[gene].name, Significant{score}, genes[gene].symbol, linked.size(),
            display_names(linked, genes), genes[gene].description);
  }
}

void write_enriched_terms(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment,
                          const GeneIndex& genes) {
  out.row("term", "term_name", "hits", "size", "fold", "p_value", "fdr", "genes");
  for (const auto& [index, members, fold, p_value, fdr] : found) {
    const GeneSet& term = enrichment.terms()[index];
    out.row(term.id, term.name, members.size(), term.genes.size(), Fixed{fold, 2}, Significant{p_value},
            Significant{fdr}, display_names(members, genes, members.size()));
  }
}

}  // namespace genelace
