#include "network/build/circularity.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/identifiers.h"
#include "core/parallel.h"

namespace genelace {

void remove_sources_of_reference(GeneSets& groups, const Annotations& known, const Note& note) {
  // Ids such as "1" or "cluster_7" may well be the same by chance, so a term's must name its database.
  StringPool terms;
  for (const GeneSet& term : known.terms.inherited) {
    if (term.id.find(':') != std::string::npos) terms.id(term.id);
  }
  const size_t dropped =
      std::erase_if(groups, [&](const GeneSet& group) { return terms.find(group.id).has_value(); });
  if (dropped > 0) note(fmt::format("left out {} that the reference has too", counted(dropped, "set")));

  size_t mentions = 0;
  for (GeneSet& group : groups) {
    const auto citing = known.citing_genes.find(pubmed_number(group.id).value_or(0));
    if (citing == known.citing_genes.end()) continue;
    mentions += std::erase_if(group.genes,
                              [&](GeneId gene) { return std::ranges::binary_search(citing->second, gene); });
  }
  if (mentions > 0) {
    note(fmt::format("left out {} of a gene in a paper that its annotation cites",
                     counted(mentions, "mention")));
  }
}

CircularityTest::CircularityTest(const Annotations& known, size_t gene_count)
    : terms_(known.all_direct(), gene_count), unannotated_(terms_.annotated()) {
  unannotated_.flip();
  for (const GeneId gene : known.held_out) unannotated_[gene] = false;
}

std::string CircularityTest::fault(std::span<const ScoredPair> pairs) const {
  constexpr size_t kLeastGenes = 50;
  constexpr double kMostRight = 0.9;
  BestPartners partners(terms_.gene_count());
  std::vector<bool> linked(terms_.gene_count());
  for (const ScoredPair& pair : pairs) {
    linked[pair.a] = linked[pair.b] = true;
    if (terms_.is_labelled(pair.a, pair.b)) partners.add(pair, terms_.is_positive(pair.a, pair.b));
  }
  const double judged = partners.gene_count();
  const double right = partners.trials(terms_).hits * 2 / judged;
  const auto count_in = [&](const GeneList& genes) {
    return 1.0 * std::ranges::count_if(genes, [&](GeneId gene) { return linked[gene]; });
  };
  const GeneList unannotated = members(unannotated_);
  const double expected =
      unannotated.size() * count_in(terms_.annotated_genes()) / terms_.annotated_genes().size();

  if (judged < kLeastGenes || right < kMostRight || 4 * count_in(unannotated) >= expected) return "";
  return fmt::format(
      "it repeats the reference: {:.0f}% of its genes share a term with their best partner, and it has few "
      "other genes",
      100 * right);
}

void reject_circular(std::span<DataSet> sets, const Annotations& known, size_t gene_count) {
  const CircularityTest test(known, gene_count);
  parallel_for(sets.size(), [&](size_t i) {
    const std::vector<Bin>& bins = sets[i].calibration.curve.bins;
    const bool is_often_wrong = !bins.empty() && std::ranges::all_of(bins, [](const Bin& bin) {
      return bin.negatives > bin.positives;
    });
    if (is_often_wrong) return;
    ScoredPairs pairs;
    for (const auto& [pair, raw] : sets[i].links.all()) {
      pairs.push_back({pair.a, pair.b, sets[i].lower_is_better ? -raw : raw});
    }
    if (std::string fault = test.fault(pairs); !fault.empty()) reject(sets[i], std::move(fault));
  });
}

}  // namespace genelace
