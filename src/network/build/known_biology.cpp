#include "network/build/known_biology.h"

#include <fmt/format.h>

#include <algorithm>

#include "network/reference/reference.h"

namespace genelace {
namespace {

constexpr double kEnoughPositives = 500;

/// All but the first of each family's genes that have no annotation except by homology.
std::vector<bool> spare_paralogues(std::span<const Annotation> used, std::span<const GeneList> families,
                                   size_t gene_count) {
  std::vector<bool> copied(gene_count);
  std::vector<bool> studied(gene_count);
  for (const Annotation& annotation : used) {
    (is_by_homology(annotation.evidence_code) ? copied : studied)[annotation.gene] = true;
  }
  std::vector<bool> spare(gene_count);
  for (GeneList family : families) {
    std::erase_if(family, [&](GeneId gene) { return studied[gene] || !copied[gene]; });
    for (size_t i = 1; i < family.size(); ++i) spare[family[i]] = true;
  }
  return spare;
}

/// Notes what the annotations rest on, so that the same evidence is not rewarded for predicting them.
void trace_origins(Annotations& known, const Ontology& ontology, std::vector<Annotation> used,
                   size_t gene_count) {
  known.first_annotated.resize(gene_count);
  for (const auto& [gene, term, code, papers, date] : used) {
    for (const uint32_t paper : papers) known.citing_genes[paper].push_back(gene);
    uint32_t& first = known.first_annotated[gene];
    if (first == 0 || (date > 0 && date < first)) first = date;
  }
  for (auto& [paper, genes] : known.citing_genes) sort_unique(genes);
  const auto is_from_network_data = [](const Annotation& annotation) {
    return is_any_of(annotation.evidence_code, {"IPI", "IGI", "IEP", "HGI", "HEP"});
  };
  if (std::erase_if(used, is_from_network_data) > 0) {
    known.independent_terms = term_sets(ontology, used, known.options).direct;
  }
}

}  // namespace

Annotations known_from_ontology(const Ontology& ontology, std::span<const Annotation> annotations,
                                std::span<const GeneList> families, const TermOptions& options,
                                size_t gene_count, const Note& note) {
  Annotations known{.options = options, .terms = term_sets(ontology, annotations, options)};
  const auto is_electronic = [](const Annotation& annotation) { return annotation.evidence_code == "IEA"; };
  if (options.evidence_codes.empty() && std::ranges::any_of(annotations, is_electronic) &&
      Reference(known.terms.direct, gene_count).positives() < kEnoughPositives) {
    auto& codes = known.options.evidence_codes;
    for (const Annotation& annotation : annotations) codes.push_back(annotation.evidence_code);
    sort_unique(codes);
    std::erase(codes, "ND");
    known.terms = term_sets(ontology, annotations, known.options);
    note("too few pairs come from curated annotations, so electronic ones (IEA) are used");
  }
  std::vector<Annotation> used;
  std::ranges::copy_if(annotations, std::back_inserter(used), [&](const Annotation& annotation) {
    return ontology.terms[annotation.term].aspect == options.aspect &&
           known.options.accepts(annotation.evidence_code);
  });
  known.spare_paralogues = spare_paralogues(used, families, gene_count);
  if (const size_t spare = members(known.spare_paralogues).size(); spare > 0) {
    known.counts["spare_paralogues"] = spare;
    note(fmt::format(
        "{} genes are left out of training, as their family's annotations by homology count once", spare));
  }
  trace_origins(known, ontology, std::move(used), gene_count);
  known.complexes = protein_complexes(ontology, annotations, known.options);
  return known;
}

void add_known_sets(Annotations& known, GeneSets sets, const std::string& source) {
  StringPool taken;
  for (const GeneSet& term : known.terms.inherited) taken.id(term.id);
  for (GeneSet& set : sets) {
    if (taken.find(set.id)) set.id.insert(0, source + ':');
    if (!known.independent_terms.empty()) known.independent_terms.push_back(set);
    known.terms.direct.push_back(set);
    known.terms.inherited.push_back(std::move(set));
  }
}

void mask_and_count(Annotations& known, size_t gene_count, const Note& note) {
  known.counts["terms"] = known.terms.direct.size();
  known.counts["pairs_before_masking"] = Reference(known.terms.direct, gene_count).positives();
  known.masked = mask_dominant_terms(known.terms.direct, gene_count, known.mask_share);
  for (const auto& [set, share] : known.masked) {
    std::erase_if(known.independent_terms, [&id = set.id](const GeneSet& term) { return term.id == id; });
    note(fmt::format("masked {} {}, which supplies {:.0f}% of the positive pairs", set.id,
                     in_quotes(set.name), 100 * share));
  }
  const Reference reference(known.terms.direct, gene_count);
  known.counts["pairs"] = reference.positives();
  known.counts["genes"] = reference.annotated_genes().size();
}

}  // namespace genelace
