#include "store/network/answer_tables.h"

#include <fmt/format.h>
#include "core/matrix.h"
#include "core/parallel.h"

namespace genelace {

namespace {

void candidate_titles(TableWriter& out) {
  out.row("gene", "score", "symbol", "seed_links", "best_seeds", "probability", "channels", "description");
}

void candidate_cells(TableWriter& out, const Candidate& candidate, const GeneIndex& genes) {
  const auto& [gene, score, linked, probability, channels] = candidate;
  out.row(genes[gene].name, Significant{score}, genes[gene].symbol, linked.size(),
          display_names(linked, genes), Fixed{probability}, join(channels, ", "), genes[gene].description);
}

}  // namespace

void write_candidates(TableWriter& out, std::span<const Candidate> candidates, const GeneIndex& genes) {
  candidate_titles(out);
  for (const Candidate& candidate : candidates) candidate_cells(out, candidate, genes);
}

void write_set_candidates(TableWriter& out, const GeneSets& sets, const Ranker& ranker,
                          const SeedQuery& query, const GeneIndex& genes) {
  constexpr size_t kBatch = 32;
  out.cell("set");
  candidate_titles(out);
  for (size_t first = 0; first < sets.size(); first += kBatch) {
    const auto answers = parallel_map(std::min(kBatch, sets.size() - first), [&](size_t i) {
      return ranker.answer({sets[first + i].genes, query.excluded, query.top});
    });
    for (size_t i = 0; i < answers.size(); ++i) {
      for (const Candidate& candidate : answers[i].candidates) {
        out.cell(sets[first + i].id);
        candidate_cells(out, candidate, genes);
      }
    }
  }
}

void write_channel_checks(TableWriter& out, const std::optional<SeedCheck>& check) {
  out.row("channel", "auc", "p_value");
  if (!check) return;
  out.row("(all)", Fixed{check->auc, 3}, Fixed{check->p_value, 3});
  for (const auto& [channel, auc, p_value] : check->channels) {
    out.row(channel, Fixed{auc, 3}, Fixed{p_value, 3});
  }
}

void write_scored_candidates(TableWriter& out, std::span<const ScoredCandidate> candidates,
                             const GeneIndex& genes) {
  out.row("gene", "score", "symbol", "own_score", "combined", "locus", "best_of_locus", "description");
  for (const auto& [gene, predicted, own, combined, locus, is_best] : candidates) {
    out.row(genes[gene].name, Significant{predicted}, genes[gene].symbol, Significant{own},
            Significant{combined}, locus, is_best ? "yes" : "", genes[gene].description);
  }
}

void write_vectors(TableWriter& out, const Dense& vectors, const GeneIndex& genes) {
  out.cell("gene");
  for (size_t axis = 1; axis <= vectors.width; ++axis) out.cell("v" + std::to_string(axis));
  out.end_row();
  for (GeneId gene = 0; gene < vectors.height; ++gene) {
    out.cell(genes[gene].name);
    for (const float value : vectors.row(gene)) out.cell(Fixed{value, 5});
    out.end_row();
  }
}

void write_enriched_terms(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment,
                          const GeneIndex& genes) {
  out.row("term", "term_name", "hits", "size", "fold", "p_value", "fdr", "genes", "direction",
          "similar_terms");
  for (const auto& [index, members, fold, p_value, fdr, direction, similar] : found) {
    std::vector<std::string> others;
    others.reserve(similar.size());
    for (const uint32_t other : similar) others.push_back(enrichment.terms()[other].id_and_name());
    const GeneSet& term = enrichment.terms()[index];
    out.row(term.id, term.name, members.size(), term.genes.size(), Fixed{fold, 2}, Significant{p_value},
            Significant{fdr}, display_names(members, genes, members.size()),
            std::array{"down", "", "up"}.at(direction + 1), join(others, "; "));
  }
}

void write_best_term(TableWriter& out, std::span<const EnrichedTerm> found, const Enrichment& enrichment) {
  if (found.empty()) {
    out.cells("", "", std::optional<size_t>(), Significant{kMissing});
    return;
  }
  const GeneSet& term = enrichment.terms()[found[0].term];
  out.cells(term.id, term.name, found[0].hits.size(), Significant{found[0].fdr});
}

std::string other_terms(std::span<const EnrichedTerm> found, const Enrichment& enrichment) {
  constexpr size_t kTermsShown = 5;
  std::vector<std::string> others;
  for (size_t rank = 1; rank < std::min(found.size(), kTermsShown); ++rank) {
    others.push_back(enrichment.terms()[found[rank].term].id_and_name());
  }
  return join(others, "; ");
}

void write_groups(TableWriter& out, std::span<const DescribedGroup> groups, const Enrichment& enrichment,
                  const GeneIndex& genes) {
  const auto all_names = [&](const GeneList& list) { return display_names(list, genes, list.size()); };
  out.row("group", "size", "term", "term_name", "hits", "fdr", "suggested_for", "misfits", "other_terms",
          "members", "description");
  for (const DescribedGroup& group : groups) {
    const auto& [terms, unknown, misfits] = group.meaning;
    out.cells(group.name, group.members.size());
    write_best_term(out, terms, enrichment);
    out.row(all_names(unknown), all_names(misfits), other_terms(terms, enrichment), all_names(group.members),
            group.description);
  }
}

void write_functions(TableWriter& out, const GeneList& wanted, const FunctionPredictions& predictions,
                     const Result& result) {
  const GeneIndex& genes = result.genes();
  const Reference& terms = result.terms();
  out.row("gene", "term", "probability", "symbol", "term_name", "known", "neighbours", "description");
  for (const GeneId gene : wanted) {
    for (const auto& [term, probability, neighbours] : predictions.of_gene[gene]) {
      const GeneSet& set = terms.sets()[term];
      out.row(genes[gene].name, set.id, Fixed{probability, 5}, genes[gene].symbol, set.name,
              terms.holds(gene, term) ? "yes" : "no", display_names(neighbours, genes),
              genes[gene].description);
    }
  }
}

void write_explanation(TableWriter& out, const ScoredPair& pair, const LinkExplanation& why,
                       const Result& result) {
  const GeneIndex& genes = result.genes();
  out.row("kind", "name", "score", "probability", "channel", "raw_score");
  if (why.score) {
    out.row("link", display_names(GeneList{pair.a, pair.b}, genes), Fixed{*why.score, 3},
            Fixed{why.probability.value_or(kMissing)}, "", "");
  }
  for (const auto& [set, channel, lls, raw_score] : why.data_sets) {
    out.row("data_set", set, Fixed{lls, 3}, "", channel, Significant{raw_score});
  }
  for (const auto& [set, channel, sample, share, are_high] : why.samples) {
    out.row("sample", fmt::format("{}: {} (both {})", set, sample, are_high ? "high" : "low"),
            Fixed{share, 3}, "", channel, "");
  }
  for (const auto& [via, strength] : why.routes) {
    out.row("via", display_names(via, genes), Fixed{strength, 3}, "", "", "");
  }
  for (const auto& [term, share] : why.shared_terms) {
    out.row("neighbours_term", result.terms().sets()[term].id_and_name(), Fixed{share, 3}, "", "", "");
  }
}

}  // namespace genelace
