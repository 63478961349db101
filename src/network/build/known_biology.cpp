#include "network/build/known_biology.h"

#include <fmt/format.h>

#include <algorithm>

#include "network/reference/reference.h"

namespace genelace {
namespace {

constexpr double kEnoughPositives = 500;

/// All but the first of each family's genes that have nothing but electronic annotations.
std::vector<bool> spare_paralogues(std::span<const Annotation> annotations,
                                   std::span<const GeneList> families, const TermOptions& options,
                                   size_t gene_count) {
  std::vector<bool> exempt(gene_count);
  for (const auto& [gene, term, code] : annotations) {
    if (code != "IEA" && options.accepts(code)) exempt[gene] = true;
  }
  std::vector<bool> spare(gene_count);
  for (GeneList family : families) {
    std::erase_if(family, [&](GeneId gene) { return exempt[gene]; });
    for (size_t i = 1; i < family.size(); ++i) spare[family[i]] = true;
  }
  return spare;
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
  if (known.options.accepts("IEA")) {
    known.spare_paralogues = spare_paralogues(annotations, families, known.options, gene_count);
    const size_t spare = known.counts["spare_paralogues"] = members(known.spare_paralogues).size();
    if (spare > 0) {
      note(fmt::format(
          "{} genes are left out of training, as their family's electronic annotations count once", spare));
    }
  }
  known.complexes = protein_complexes(ontology, annotations, known.options);
  return known;
}

void mask_and_count(Annotations& known, size_t gene_count, const Note& note) {
  known.counts["terms"] = known.terms.direct.size();
  known.counts["pairs_before_masking"] = Reference(known.terms.direct, gene_count).positives();
  known.masked = mask_dominant_terms(known.terms.direct, gene_count, known.mask_share);
  for (const auto& [set, share] : known.masked) {
    note(fmt::format("masked {} {}, which supplies {:.0f}% of the positive pairs", set.id,
                     in_quotes(set.name), 100 * share));
  }
  const Reference reference(known.terms.direct, gene_count);
  known.counts["pairs"] = reference.positives();
  known.counts["genes"] = reference.annotated_genes().size();
}

}  // namespace genelace
