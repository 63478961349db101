#include "network/reference/terms.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "network/reference/reference.h"

namespace genelace {
namespace {

GeneSets as_sets(const Ontology& ontology, std::vector<GeneList> genes_of_term) {
  GeneSets sets;
  for (TermId term = 0; term < genes_of_term.size(); ++term) {
    if (genes_of_term[term].empty()) continue;
    sort_unique(genes_of_term[term]);
    sets.push_back({ontology.terms[term].id, ontology.terms[term].name, std::move(genes_of_term[term])});
  }
  std::ranges::sort(sets, {}, &GeneSet::id);
  return sets;
}

std::vector<GeneList> with_descendants(const Ontology& ontology, const std::vector<GeneList>& direct) {
  std::vector<GeneList> inherited(direct.size());
  std::vector<TermId> visited_from(direct.size(), static_cast<TermId>(direct.size()));
  for (TermId term = 0; term < direct.size(); ++term) {
    if (direct[term].empty()) continue;
    for (std::vector<TermId> pending{term}; !pending.empty();) {
      const TermId ancestor = pending.back();
      pending.pop_back();
      if (std::exchange(visited_from[ancestor], term) == term) continue;
      inherited[ancestor].insert(inherited[ancestor].end(), direct[term].begin(), direct[term].end());
      std::ranges::copy(ontology.terms[ancestor].parents, std::back_inserter(pending));
    }
  }
  return inherited;
}

}  // namespace

bool TermOptions::accepts(const std::string& code) const {
  if (evidence_codes.empty()) return code != "IEA" && code != "ND";
  return std::ranges::any_of(evidence_codes,
                             [&](const auto& known) { return equal_ignoring_case(known, code); });
}

std::vector<size_t> term_depths(const Ontology& ontology) {
  constexpr size_t kUnreached = std::numeric_limits<size_t>::max();
  std::vector<std::vector<TermId>> children(ontology.terms.size());
  std::vector<size_t> depths(ontology.terms.size(), kUnreached);
  std::vector<TermId> queue;
  for (TermId term = 0; term < ontology.terms.size(); ++term) {
    for (const TermId parent : ontology.terms[term].parents) children[parent].push_back(term);
    if (!ontology.terms[term].parents.empty()) continue;
    depths[term] = 0;
    queue.push_back(term);
  }
  for (size_t next = 0; next < queue.size(); ++next) {
    for (const TermId child : children[queue[next]]) {
      if (depths[child] != kUnreached) continue;
      depths[child] = depths[queue[next]] + 1;
      queue.push_back(child);
    }
  }
  return depths;
}

TermSets term_sets(const Ontology& ontology, std::span<const Annotation> annotations,
                   const TermOptions& options) {
  const std::vector<size_t> depths = term_depths(ontology);
  std::vector<GeneList> direct(ontology.terms.size());
  for (const auto& [gene, term, code, papers, date] : annotations) {
    if (ontology.terms[term].aspect == options.aspect && options.accepts(code)) direct[term].push_back(gene);
  }
  std::vector<GeneList> inherited = with_descendants(ontology, direct);
  for (TermId term = 0; term < direct.size(); ++term) {
    if (depths[term] < options.min_depth || depths[term] > options.max_depth) direct[term].clear();
  }
  return {as_sets(ontology, std::move(direct)), as_sets(ontology, std::move(inherited))};
}

GeneSets ancestor_sets(const Ontology& ontology, std::vector<Annotation> annotations, size_t min_depth,
                       size_t gene_count, double mask_share) {
  GeneSets direct = term_sets(ontology, annotations, {}).direct;
  for (const MaskedTerm& masked : mask_dominant_terms(direct, gene_count, mask_share)) {
    std::erase_if(annotations, [&](const Annotation& annotation) {
      return annotation.term == ontology.by_id.at(masked.set.id);
    });
  }
  const std::vector<size_t> depths = term_depths(ontology);
  GeneSets sets = term_sets(ontology, annotations, {}).inherited;
  std::erase_if(sets, [&](const GeneSet& set) { return depths[ontology.by_id.at(set.id)] < min_depth; });
  return sets;
}

GeneSets protein_complexes(const Ontology& ontology, std::span<const Annotation> annotations,
                           TermOptions options) {
  std::vector<bool> is_complex(ontology.terms.size());
  for (const char* id : {"GO:0043234", "GO:0032991"}) {  // The second absorbed the first in later releases.
    if (const auto found = ontology.by_id.find(id); found != ontology.by_id.end()) {
      is_complex[found->second] = true;
    }
  }
  for (bool grew = true; std::exchange(grew, false);) {
    for (TermId term = 0; term < is_complex.size(); ++term) {
      if (is_complex[term] || std::ranges::none_of(ontology.terms[term].parents,
                                                   [&](TermId parent) { return is_complex[parent]; })) {
        continue;
      }
      grew = is_complex[term] = true;
    }
  }
  options.aspect = "cellular_component";
  GeneSets sets = term_sets(ontology, annotations, options).inherited;
  std::erase_if(sets, [&](const GeneSet& set) { return !is_complex[ontology.by_id.at(set.id)]; });
  return sets;
}

std::vector<MaskedTerm> mask_dominant_terms(GeneSets& sets, size_t gene_count, double max_share) {
  constexpr double kTimesAverageShare = 3;
  const double sets_with_pairs =
      std::ranges::count_if(sets, [](const GeneSet& set) { return set.genes.size() > 1; });
  if (sets_with_pairs * max_share < kTimesAverageShare) return {};
  const double positives = Reference(sets, gene_count).positives();
  const auto share = [&](const GeneSet& set) { return pair_count(set.genes.size()) / positives; };
  std::vector<MaskedTerm> masked;
  for (const GeneSet& set : sets) {
    if (share(set) > max_share) masked.push_back({set, share(set)});
  }
  std::erase_if(sets, [&](const GeneSet& set) { return share(set) > max_share; });
  return masked;
}

}  // namespace genelace
