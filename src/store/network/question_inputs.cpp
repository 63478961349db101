#include "store/network/question_inputs.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "core/error.h"
#include "formats/expression/matrix_files.h"
#include "formats/expression/trait_files.h"
#include "formats/genes/gene_arguments.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/gene_scores.h"
#include "math/statistics.h"
#include "network/evidence/normalise.h"
#include "network/query/association_study.h"

namespace genelace {
namespace {

/// A table of scores may be read twice, which a pipe does not allow.
TableSource in_memory(TableSource source) {
  constexpr size_t kMostBytes = size_t{1} << 30U;
  if (!source.text) source.text = read_text(source.path, kMostBytes);
  return source;
}

GeneList most_extreme(const GeneScores& table) {
  GeneList genes = scored_genes(table.scores);
  std::ranges::stable_sort(genes, std::greater(),
                           [&](GeneId gene) { return table.strength(table.scores[gene]); });
  genes.resize(genes.size() / 20 + 1);
  sort_unique(genes);
  return genes;
}

SampleValues samples_of(Matrix rows, const Path& path, const NameResolver& names, Progress& progress) {
  names.require_most_matched(path);
  const Normalised normalised = naming_file(path, [&] { return normalise_expression(std::move(rows)); });
  for (const auto& note : normalised.notes) progress.note(note);
  return sample_values(bare_name(path), normalised.groups.at(0));
}

GeneSets checked(GeneSets sets, const Path& path, const NameResolver& names, Progress& progress) {
  if (sets.empty()) names.require_most_matched(path);
  for (const auto& complaint : names.tally().complaints()) progress.note(file_label(path) + ": " + complaint);
  return sets;
}

}  // namespace

HitList hits_from_argument(const std::string& argument, const std::string& score_column,
                           const GeneIndex& genes, Progress& progress) {
  if (score_column.empty() && !names_a_file(argument)) {
    return {genes_from_argument(argument, genes, progress)};
  }
  return hits_from(TableSource{argument}, score_column, genes, progress);
}

HitList hits_from(const TableSource& given, const std::string& score_column, const GeneIndex& genes,
                  Progress& progress) {
  constexpr size_t kLongestPlainList = 1000;
  const TableSource source = in_memory(given);
  NameResolver names(genes);
  auto table = score_column == "none" ? std::nullopt : read_gene_scores(source, score_column, names);
  if (!table || (!table->is_whole && score_column.empty())) {
    GeneList hits = genes_from(source, genes, progress);
    if (!table && score_column.empty() && hits.size() > std::max(kLongestPlainList, genes.size() / 2)) {
      throw Error(source.path,
                  "this names most of the genes, so they are hardly hits; name its column of scores, or give "
                  "`none` as that column");
    }
    if (table) {
      progress.note(
          "read as a list of hits, since it lacks the genes that did not respond; name a column of scores to "
          "rank it");
    }
    return {std::move(hits)};
  }
  for (const auto& complaint : names.tally().complaints()) progress.note(complaint);
  const bool has_hits = !table->significant.empty();
  progress.note(
      fmt::format("read as a ranked list, by {}; for links and modules, the hits are {}", table->description,
                  has_hits ? "those with an adjusted P-value under 0.05" : "its most extreme twentieth"));
  return {has_hits ? table->significant : most_extreme(*table), std::move(table->scores),
          table->is_one_sided};
}

GeneList seeds_from_argument(const std::string& argument, const Result& result, Progress& progress) {
  const auto terms = names_a_file(argument) ? std::vector<const GeneSet*>() : result.terms_named(argument);
  for (const GeneSet* term : terms) {
    progress.note(fmt::format("seeds: the {} genes of {} {}", term->genes.size(), term->id, term->name));
  }
  return terms.empty() ? genes_from_argument(argument, result.genes(), progress) : genes_of(terms);
}

GeneStatistics statistics_from(const TableSource& source, const std::string& score_column,
                               const GeneIndex& genes, Progress& progress) {
  NameResolver names(genes);
  auto table = read_gene_scores(in_memory(source), score_column, names);
  if (!table) {
    throw Error(source.path,
                "found no column of scores or P-values; name one, or give a plain list as seeds");
  }
  for (const auto& complaint : names.tally().complaints()) progress.note(complaint);
  progress.note("scores: " + table->description +
                (table->sizes.empty() ? "" : ", less what gene size explains"));
  return std::move(*table);
}

SampleValues samples_from_argument(const std::string& argument, const Result& result, Progress& progress) {
  const std::vector<SampleValues> kept = result.parts().samples();
  if (argument.empty() && kept.size() == 1) return kept[0];
  std::vector<std::string> known;
  for (const SampleValues& values : kept) {
    if (equal_ignoring_case(values.data_set, argument)) return values;
    known.push_back(values.data_set);
  }
  if (argument.empty()) {
    throw UsageError("name the matrix of the samples: a file" +
                     (known.empty() ? "" : ", or one of " + examples(known, 30)));
  }
  NameResolver names(result.genes());
  return samples_of(read_matrix_file(argument, names).values, argument, names, progress);
}

SampleValues samples_from(const HeldMatrix& held, const GeneIndex& genes, Progress& progress) {
  NameResolver names(genes);
  return samples_of(resolved(held, names), "the matrix", names, progress);
}

std::vector<Trait> traits_from(const TableSource& source, std::span<const std::string> samples,
                               Progress& progress) {
  FileAccount account;
  std::vector<Trait> traits = read_traits(source, samples, account);
  for (const std::string& note : account.notes) progress.note(file_label(source.path) + ": " + note);
  return traits;
}

GeneSets sets_from_file(const Path& path, const GeneIndex& genes, Progress& progress) {
  NameResolver names(genes);
  return checked(read_gene_sets(path, names), path, names, progress);
}

GeneSets sets_from(const HeldSets& held, const GeneIndex& genes, Progress& progress) {
  NameResolver names(genes);
  return checked(resolved(held, names), "the sets", names, progress);
}

}  // namespace genelace
