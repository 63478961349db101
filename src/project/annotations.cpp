#include "project/annotations.h"

#include <fmt/format.h>

#include "io/annotation_files.h"
#include "io/gene_files.h"
#include "io/ontology_files.h"

namespace genelace {
namespace {

constexpr double kEnoughPositives = 500;

TermOptions term_options(const Section& section) {
  TermOptions options;
  options.aspect =
      section.choice("aspect", {"biological_process", "molecular_function", "cellular_component"});
  options.min_depth = section.count("min_depth", options.min_depth);
  options.max_depth = section.count("max_depth", options.max_depth, options.min_depth);
  options.evidence_codes = section.texts("evidence_codes");
  return options;
}

/// All but the first of each family's genes that have nothing but electronic annotations.
std::vector<bool> spare_paralogues(const AnnotationFile& file, const TermOptions& options,
                                   size_t gene_count) {
  std::vector<bool> exempt(gene_count);
  for (const auto& [gene, term, code] : file.annotations) {
    if (code != "IEA" && options.accepts(code)) exempt[gene] = true;
  }
  std::vector<bool> spare(gene_count);
  for (GeneList family : file.families) {
    std::erase_if(family, [&](GeneId gene) { return exempt[gene]; });
    for (size_t i = 1; i < family.size(); ++i) spare[family[i]] = true;
  }
  return spare;
}

void load_ontology_terms(const Section& section, const std::vector<bool>& hidden, Inputs& inputs,
                         Annotations& result) {
  const Path path = section.path("annotations");
  const Ontology ontology = inputs.read(section.path("ontology"), [](const Path& obo, NameResolver& names) {
    Ontology read = read_obo(obo);
    names.account() = {"OBO", read.terms.size()};
    return read;
  });
  // Unlike evidence, a reference may well name many genes that the project lacks.
  NameResolver names = inputs.resolver();
  AnnotationFile file = read_annotations(path, ontology, names, hidden);
  inputs.record(path, names);
  if (file.annotations.empty() && names.account().rows_used() == 0) {
    names.require_most_matched(path);
    section.fail("annotations", "no annotation has both a known gene and a term of the ontology");
  }

  result.options = term_options(section);
  result.terms = term_sets(ontology, file.annotations, result.options);
  const auto is_electronic = [](const Annotation& annotation) { return annotation.evidence_code == "IEA"; };
  if (result.options.evidence_codes.empty() && std::ranges::any_of(file.annotations, is_electronic) &&
      Reference(result.terms.direct, hidden.size()).positives() < kEnoughPositives) {
    auto& codes = result.options.evidence_codes;
    for (const Annotation& annotation : file.annotations) codes.push_back(annotation.evidence_code);
    sort_unique(codes);
    std::erase(codes, "ND");
    result.terms = term_sets(ontology, file.annotations, result.options);
    inputs.note(path, "too few pairs come from curated annotations, so electronic ones (IEA) are used");
  }
  if (result.options.accepts("IEA")) {
    result.spare_paralogues = spare_paralogues(file, result.options, hidden.size());
    const size_t spare = result.counts["spare_paralogues"] =
        std::count(result.spare_paralogues.begin(), result.spare_paralogues.end(), true);
    if (spare > 0) {
      inputs.note(
          path, fmt::format(
                    "{} genes are left out of training, as their family's electronic annotations count once",
                    spare));
    }
  }
  result.complexes = protein_complexes(ontology, file.annotations, result.options);
}

void load_sets(const Section& section, const std::vector<bool>& hidden, Inputs& inputs, Annotations& result) {
  const Path path = section.path("sets");
  NameResolver names = inputs.resolver();
  GeneSets sets = read_gene_sets(path, names);
  inputs.record(path, names);
  if (sets.empty()) names.require_most_matched(path);
  result.terms.direct = result.terms.inherited = without_genes(std::move(sets), hidden);
}

}  // namespace

Annotations load_annotations(const Section& section, const std::vector<bool>& hidden, Inputs& inputs) {
  section.allow_only({"ontology", "annotations", "sets", "aspect", "min_depth", "max_depth", "evidence_codes",
                      "mask_share"});
  Annotations result;
  if (section.empty()) return result;
  const bool has_sets = section.has("sets");
  if (has_sets && (section.has("ontology") || section.has("annotations"))) {
    section.fail("sets", "give either `sets`, or `ontology` with `annotations`");
  }
  (has_sets ? load_sets : load_ontology_terms)(section, hidden, inputs, result);

  result.counts["terms"] = result.terms.direct.size();
  result.counts["pairs_before_masking"] = Reference(result.terms.direct, hidden.size()).positives();
  result.mask_share = section.number("mask_share", result.mask_share, 0.001, 1);
  result.masked = mask_dominant_terms(result.terms.direct, hidden.size(), result.mask_share);
  for (const auto& [set, share] : result.masked) {
    inputs.note(section.path(has_sets ? "sets" : "annotations"),
                fmt::format("masked {} {}, which supplies {:.0f}% of the positive pairs", set.id,
                            in_quotes(set.name), 100 * share));
  }
  const Reference reference(result.terms.direct, hidden.size());
  result.counts["pairs"] = reference.positives();
  result.counts["genes"] = reference.annotated_genes().size();
  return result;
}

}  // namespace genelace
