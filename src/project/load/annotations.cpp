#include "project/load/annotations.h"

#include "formats/annotations/annotation_files.h"
#include "formats/annotations/ontology_files.h"
#include "formats/genes/gene_files.h"

namespace genelace {
namespace {

TermOptions term_options(const Section& section) {
  TermOptions options;
  options.aspect =
      section.choice("aspect", {"biological_process", "molecular_function", "cellular_component"});
  options.min_depth = section.count("min_depth", options.min_depth);
  options.max_depth = section.count("max_depth", options.max_depth, options.min_depth);
  options.evidence_codes = section.texts("evidence_codes");
  return options;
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
  const AnnotationFile file = read_annotations(path, ontology, names, hidden);
  inputs.record(path, names);
  if (file.annotations.empty() && names.account().rows_used() == 0) {
    names.require_most_matched(path);
    section.fail("annotations", "no annotation has both a known gene and a term of the ontology");
  }

  result =
      known_from_ontology(ontology, file.annotations, file.families, term_options(section), hidden.size(),
                          [&](const std::string& message) { inputs.note(path, message); });
}

void load_sets(const Path& path, const HeldSets* held, const std::vector<bool>& hidden, Inputs& inputs,
               Annotations& result) {
  NameResolver names = inputs.resolver();
  GeneSets sets = held != nullptr ? resolved(*held, names) : read_gene_sets(path, names);
  inputs.record(path, names);
  if (sets.empty()) names.require_most_matched(path);
  add_known_sets(result, without_genes(std::move(sets), hidden), bare_name(path));
}

}  // namespace

Annotations load_annotations(const Section& section, const std::vector<bool>& hidden, Inputs& inputs) {
  section.allow_only({"ontology", "annotations", "sets", "aspect", "min_depth", "max_depth", "evidence_codes",
                      "mask_share"});
  Annotations result;
  if (section.empty()) return result;
  const auto* held = section.held_as<HeldSets>();
  std::vector<Path> of_sets = section.has("sets") ? section.paths("sets") : std::vector<Path>();
  if (held != nullptr) of_sets = {"reference (in memory)"};
  const bool has_ontology = of_sets.empty() || section.has("ontology") || section.has("annotations");
  if (has_ontology) load_ontology_terms(section, hidden, inputs, result);
  for (const Path& path : of_sets) load_sets(path, held, hidden, inputs, result);
  result.held_out = members(hidden);
  result.mask_share = section.number("mask_share", result.mask_share, 0.001, 1);
  mask_and_count(result, hidden.size(), [&](const std::string& message) {
    inputs.note(has_ontology ? section.path("annotations") : of_sets[0], message);
  });
  return result;
}

}  // namespace genelace
