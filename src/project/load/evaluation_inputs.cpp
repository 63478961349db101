#include "project/load/evaluation_inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/collected_names.h"
#include "core/error.h"
#include "formats/annotations/annotation_files.h"
#include "formats/annotations/ontology_files.h"
#include "formats/detect/layout.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"
#include "formats/pairs/pair_files.h"
#include "formats/pairs/sleipnir_files.h"
#include "formats/text/numbers.h"
#include "network/evaluate/ranking.h"
#include "network/reference/terms.h"
#include "project/load/early_contents.h"
#include "store/folder/layout.h"
#include "store/folder/model_file.h"
#include "store/network/load_result.h"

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

/// Numbers after a row's second cell are a pair's scores, unless they are ids of known genes and no row
/// starts with two.
bool holds_sets(const Table& table, const NameResolver& known) {
  const auto has_words = [](const Table::Row& row) {
    return std::ranges::any_of(row | std::views::drop(2),
                               [](const std::string& cell) { return !cell.empty() && !parse_number(cell); });
  };
  const auto has_members = [&](const Table::Row& row) {
    return row.size() > 3 && row[2] != row[3] && known.knows(row[2]) && known.knows(row[3]);
  };
  const auto is_pair = [&](const Table::Row& row) {
    return row.size() > 1 && row[0] != row[1] && known.knows(row[0]) && known.knows(row[1]);
  };
  return std::ranges::any_of(table.sample() | std::views::drop(1), has_words) ||
         (std::ranges::any_of(table.sample(), has_members) && std::ranges::none_of(table.sample(), is_pair));
}

/// A GMT file's sets, or a set of two for each listed pair. The `known` genes help to tell which it is.
GeneSets read_standard(const Path& path, NameResolver& names, const GeneIndex& known) {
  if (file_ending(path) == ".gmt" || !std::filesystem::is_regular_file(containing_file(path)) ||
      holds_sets(Table(path, {.ragged = true}), NameResolver(known))) {
    return read_gene_sets(path, names);
  }
  ScoredPairs pairs = read_links(path, "none", names);
  sort_by_genes(pairs);
  GeneSets sets;
  for (const auto& [a, b, score] : pairs) {
    sets.push_back({names.label(a) + " - " + names.label(b), "", {a, b}});
  }
  return sets;
}

/// The result folder that is, or holds, the network; empty if there is none.
Path result_folder_of(const Path& network) {
  Path const folder = network.filename() == result_file::kNetwork ? network.parent_path() / "." : network;
  return std::filesystem::is_directory(network) || result_format_version(folder, ResultKind::kNetwork) > 0
             ? folder
             : Path();
}

GeneSets training_terms(const Path& folder, const GeneIndex& genes) {
  const Result result = load_result(folder);
  GeneSets terms = result.terms().sets();
  for (GeneSet& term : terms) {
    for (const GeneId gene : std::exchange(term.genes, {})) {
      if (const NameMatch match = genes.find(result.genes()[gene].name); match.found()) {
        term.genes.push_back(match.gene);
      }
    }
    sort_unique(term.genes);
  }
  return terms;
}

/// Without the training genes, if most of its positive pairs among them were trained on.
Reference fair_standard(Reference standard, const Reference& training, const Path& path, Progress& progress) {
  const ScoredPairs pairs = positive_pairs(standard.only(training.annotated()));
  if (2 * std::ranges::count_if(
              pairs, [&](const ScoredPair& pair) { return training.is_positive(pair.a, pair.b); }) <=
      std::ssize(pairs)) {
    return standard;
  }
  Reference fair = standard.without(training.annotated());
  if (fair.positives() == 0 || fair.negatives() == 0) {
    throw Error(path,
                "the network was trained on these annotations, so they are no test of it; the build states "
                "its accuracy on other genes, or build again with some genes held out");
  }
  progress.note(
      fmt::format("{}: this repeats the network's training annotations, so only the {} genes that it was not "
                  "trained on are judged",
                  file_label(path), fair.annotated_genes().size()));
  return fair;
}

void require_usable(const Reference& standard, std::span<const JudgedNetwork> networks, const Path& path) {
  if (standard.positives() == 0) throw Error(path, "no two of the judged genes share a set");
  if (standard.negatives() == 0) {
    throw Error(path, "every two of the judged genes share a set, so no link could be wrong");
  }
  for (const JudgedNetwork& network : networks) {
    if (std::ranges::none_of(network.links,
                             [&](const ScoredPair& link) { return standard.is_labelled(link.a, link.b); })) {
      throw Error(
          path,
          "no link of " + network.name +
              " joins two genes of this standard; if the files name genes differently, give a names file");
    }
  }
}

/// With no names file, the genes are whichever the network and the standards name. Those are read once, since
/// they may be pipes.
EvaluationInputs read_without_names(const EvaluationFiles& files, const Ontology& ontology,
                                    std::vector<GeneSets>& standards, Progress& progress) {
  std::vector<NameResolver> names(files.networks.size() + files.standards.size());
  std::vector<JudgedNetwork> networks;
  CollectedNames collected;
  for (const Path& path : files.networks) {
    NameResolver& own = names[networks.size()];
    networks.push_back({.links = read_links(path, files.score_column, own)});
    complain(path, own, progress);
    collected.add_file(own.collected());
  }
  const GeneIndex linked = collected.genes();
  for (const Path& path : files.standards) {
    NameResolver& own = names[networks.size() + standards.size()];
    standards.push_back(read_standard(path, own, linked));
    collected.add_file(own.collected());
  }
  if (!files.annotations.empty()) {
    // An annotation has several names for its gene, and adds one only if none of them is known.
    const GeneIndex so_far = collected.genes();
    NameResolver known(so_far);
    read_annotations(files.annotations, ontology, known);
    collected.add_file(known.tally().unknown);
  }
  EvaluationInputs inputs{collected.genes(), std::move(networks)};
  for (size_t i = 0; i < inputs.networks.size(); ++i) {
    renumber(inputs.networks[i].links, numbers_of(names[i].collected(), inputs.genes));
  }
  for (size_t i = 0; i < standards.size(); ++i) {
    renumber(standards[i], numbers_of(names[inputs.networks.size() + i].collected(), inputs.genes));
  }
  return inputs;
}

}  // namespace

EvaluationInputs read_evaluation_inputs(EvaluationFiles files, Progress& progress) {
  const std::vector<Path> given = files.networks;
  for (Path& network : files.networks) {
    if (!std::filesystem::is_directory(network)) continue;
    require_readable(network, ResultKind::kNetwork);
    if (files.names.empty()) files.names = network / result_file::kGenes;
    network /= result_file::kNetwork;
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
    for (const Path& network : files.networks) {
      inputs.networks.push_back({.links = read(network, [&](const Path& path, NameResolver& names) {
                                   return read_links(path, files.score_column, names);
                                 })});
    }
    for (const Path& standard : files.standards) {
      standards.push_back(read(standard, [&](const Path& path, NameResolver& names) {
        return read_standard(path, names, inputs.genes);
      }));
    }
  }
  GeneSets trained_on;
  for (size_t i = 0; i < given.size(); ++i) {
    JudgedNetwork& network = inputs.networks[i];
    network.name = given[i];
    sort_by_genes(network.links);
    network.probabilities = read_probabilities(files.networks[i], inputs.genes);
    const Path folder = result_folder_of(given[i]);
    if (!folder.empty()) {
      std::ranges::move(training_terms(folder, inputs.genes), std::back_inserter(trained_on));
    }
  }
  const Reference training(std::move(trained_on), gene_count);
  inputs.trained = training.annotated();
  if (!files.essential.empty()) {
    inputs.essential = membership(read(files.essential, read_gene_list), gene_count);
  }

  const std::vector<bool> judged = files.genes.empty()
                                       ? std::vector<bool>(gene_count, true)
                                       : membership(read(files.genes, read_gene_list), gene_count);
  const auto add_standard = [&](const Path& path, GeneSets sets) {
    Reference standard = Reference(std::move(sets), gene_count).only(judged);
    if (!files.with_training_genes) standard = fair_standard(std::move(standard), training, path, progress);
    require_usable(standard, inputs.networks, path);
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
