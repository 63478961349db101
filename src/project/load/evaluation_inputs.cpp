#include "project/load/evaluation_inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/collected_names.h"
#include "core/error.h"
#include "formats/annotations/annotation_files.h"
#include "formats/annotations/ontology_files.h"
#include "formats/detect/layout.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"
#include "formats/pairs/pair_files.h"
#include "formats/pairs/sleipnir_files.h"
#include "network/reference/terms.h"
#include "project/load/early_contents.h"
#include "store/folder/layout.h"
#include "store/folder/model_file.h"

namespace genelace {
namespace {

/// As listed, with the highest score best.
ScoredPairs read_links(const Path& path, const std::string& column, NameResolver& names) {
  EdgeLists lists = read_edge_lists(path, {}, column, names);
  if (lists.parts.empty()) throw Error(path, "no row links two different genes and has a score");
  return lists.take_oriented();
}

/// None unless the network has such a column, with numbers in it.
ScoredPairs read_probabilities(const Path& path, const GeneIndex& genes) {
  if (!std::filesystem::is_regular_file(containing_file(path)) || is_sleipnir_binary(path)) return {};
  Table table(path);
  table.read_header();
  const auto column = table.find_column({"probability"});
  if (!column || !type_columns(table, 1, NameResolver())[*column].is_numeric()) return {};
  NameResolver names(genes);
  EdgeLists lists = read_edge_lists(path, {}, "probability", names);
  ScoredPairs links = lists.take_oriented();
  for (ScoredPair& link : links) link.score = lists.logarithms ? std::exp(link.score) : link.score;
  sort_by_genes(links);
  return links;
}

void complain(const Path& path, const NameResolver& names, Progress& progress) {
  for (const auto& complaint : names.tally().complaints()) {
    progress.note(path.filename().string() + ": " + complaint);
  }
}

/// With no names file, the genes are whichever the network and the standards name. Those are read once, since
/// they may be pipes.
EvaluationInputs read_without_names(const EvaluationFiles& files, const Ontology& ontology,
                                    std::vector<GeneSets>& standards, Progress& progress) {
  std::vector<NameResolver> names(1 + files.standards.size());
  ScoredPairs links = read_links(files.network, files.score_column, names[0]);
  complain(files.network, names[0], progress);
  for (const Path& path : files.standards) {
    standards.push_back(read_gene_sets(path, names[1 + standards.size()]));
  }
  CollectedNames collected;
  for (const NameResolver& of_file : names) collected.add_file(of_file.collected());
  if (!files.annotations.empty()) {
    // An annotation has several names for its gene, and adds one only if none of them is known.
    const GeneIndex so_far = collected.genes();
    NameResolver known(so_far);
    read_annotations(files.annotations, ontology, known);
    collected.add_file(known.tally().unknown);
  }
  EvaluationInputs inputs{collected.genes()};

  const GeneList renumbered = numbers_of(names[0].collected(), inputs.genes);
  for (ScoredPair& link : links) link = scored_pair(renumbered[link.a], renumbered[link.b], link.score);
  inputs.links = std::move(links);
  for (size_t i = 0; i < standards.size(); ++i) {
    renumber(standards[i], numbers_of(names[i + 1].collected(), inputs.genes));
  }
  return inputs;
}

}  // namespace

EvaluationInputs read_evaluation_inputs(EvaluationFiles files, Progress& progress) {
  if (std::filesystem::is_directory(files.network)) {
    require_readable(files.network, ResultKind::kNetwork);
    if (files.names.empty()) files.names = files.network / result_file::kGenes;
    files.network /= result_file::kNetwork;
  }
  const Ontology ontology = files.ontology.empty() ? Ontology() : read_obo(files.ontology);
  std::vector<GeneSets> standards;
  EvaluationInputs inputs = files.names.empty() ? read_without_names(files, ontology, standards, progress)
                                                : EvaluationInputs{read_gene_names(files.names)};
  const size_t gene_count = inputs.genes.size();
  const auto read = [&](const Path& path, const auto& reader) {
    NameResolver names(inputs.genes);
    auto contents = reader(path, names);
    if (contents.empty()) names.require_most_matched(path);
    complain(path, names, progress);
    return contents;
  };
  if (!files.names.empty()) {
    inputs.links = read(files.network, [&](const Path& path, NameResolver& names) {
      return read_links(path, files.score_column, names);
    });
    for (const Path& path : files.standards) standards.push_back(read(path, read_gene_sets));
  }
  sort_by_genes(inputs.links);
  inputs.probabilities = read_probabilities(files.network, inputs.genes);
  if (!files.essential.empty()) {
    inputs.essential = membership(read(files.essential, read_gene_list), gene_count);
  }

  const std::vector<bool> judged = files.genes.empty()
                                       ? std::vector<bool>(gene_count, true)
                                       : membership(read(files.genes, read_gene_list), gene_count);
  const auto add_standard = [&](const Path& path, GeneSets sets) {
    Reference standard = Reference(std::move(sets), gene_count).only(judged);
    if (standard.positives() == 0) throw Error(path, "no two of the judged genes share a set");
    if (standard.negatives() == 0) {
      throw Error(path, "every two of the judged genes share a set, so no link could be wrong");
    }
    if (std::ranges::none_of(inputs.links,
                             [&](const ScoredPair& link) { return standard.is_labelled(link.a, link.b); })) {
      throw Error(
          path,
          "no link joins two genes of this standard; if the files name genes differently, give a names file");
    }
    inputs.standards.push_back({bare_name(path), std::move(standard)});
  };
  for (size_t i = 0; i < standards.size(); ++i) add_standard(files.standards[i], std::move(standards[i]));
  if (!files.ontology.empty()) {
    auto annotations = read(files.annotations, [&](const Path& path, NameResolver& names) {
      return read_annotations(path, ontology, names).annotations;
    });
    add_standard(files.annotations,
                 ancestor_sets(ontology, std::move(annotations), files.depth, gene_count, files.mask_share));
    progress.note(fmt::format("by the ancestor rule at depth {}, {:.1f}% of all pairs are right", files.depth,
                              100 * inputs.standards.back().reference.prior()));
  }
  return inputs;
}

}  // namespace genelace
