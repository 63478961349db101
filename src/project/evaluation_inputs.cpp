#include "project/evaluation_inputs.h"

#include <fmt/format.h>

#include "core/error.h"
#include "io/annotation_files.h"
#include "io/gene_files.h"
#include "io/name_files.h"
#include "io/ontology_files.h"
#include "io/pair_files.h"
#include "io/table.h"
#include "reference/terms.h"
#include "result/layout.h"

namespace genelace {
namespace {

ScoredPairs read_links(const Path& path, const std::string& column, NameResolver& names) {
  EdgeLists lists = read_edge_lists(path, {}, column, names);
  if (lists.parts.empty()) throw Error(path, "no row links two different genes and has a score");
  if (lists.lower_is_better) {
    for (ScoredPair& link : lists.parts[0].pairs) link.score = -link.score;
  }
  sort_by_genes(lists.parts[0].pairs);
  return std::move(lists.parts[0].pairs);
}

bool has_probabilities(const Path& path) {
  if (!std::filesystem::is_regular_file(path)) return false;
  Table table(path);
  table.read_header();
  return table.find_column({"probability"}).has_value();
}

void complain(const Path& path, const NameResolver& names, Progress& progress) {
  for (const auto& complaint : names.tally().complaints()) {
    progress.note(path.filename().string() + ": " + complaint);
  }
}

/// With no names file, the genes are whichever the network and the standards name.
EvaluationInputs links_and_their_genes(const EvaluationFiles& files, Progress& progress) {
  NameResolver names;
  ScoredPairs links = read_links(files.network, files.score_column, names);
  complain(files.network, names, progress);
  for (const Path& path : files.standards) read_gene_sets(path, names);
  EvaluationInputs inputs{GeneIndex::from_names(names.collected())};
  GeneList renumbered;
  for (const std::string& name : names.collected()) renumbered.push_back(inputs.genes.find(name).gene);
  for (ScoredPair& link : links) link = scored_pair(renumbered[link.a], renumbered[link.b], link.score);
  sort_by_genes(links);
  inputs.links = std::move(links);
  return inputs;
}

}  // namespace

EvaluationInputs read_evaluation_inputs(EvaluationFiles files, Progress& progress) {
  if (std::filesystem::is_directory(files.network)) {
    if (files.names.empty()) files.names = files.network / result_file::kGenes;
    files.network /= result_file::kNetwork;
  }
  EvaluationInputs inputs = files.names.empty() ? links_and_their_genes(files, progress)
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
  }
  if (has_probabilities(files.network)) {
    NameResolver names(inputs.genes);
    inputs.probabilities = read_links(files.network, "probability", names);
  }
  if (!files.essential.empty()) {
    inputs.essential = membership(read(files.essential, read_gene_list), gene_count);
  }

  const std::vector<bool> judged = files.genes.empty()
                                       ? std::vector<bool>(gene_count, true)
                                       : membership(read(files.genes, read_gene_list), gene_count);
  const auto add_standard = [&](const Path& path, GeneSets sets) {
    Reference standard = Reference(std::move(sets), gene_count).only(judged);
    if (standard.positives() == 0) throw Error(path, "no two of the judged genes share a set");
    if (std::ranges::none_of(inputs.links,
                             [&](const ScoredPair& link) { return standard.is_labelled(link.a, link.b); })) {
      throw Error(
          path,
          "no link joins two genes of this standard; if the files name genes differently, give --names");
    }
    inputs.standards.push_back({bare_name(path), std::move(standard)});
  };
  for (const Path& path : files.standards) add_standard(path, read(path, read_gene_sets));
  if (!files.ontology.empty()) {
    const Ontology ontology = read_obo(files.ontology);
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
