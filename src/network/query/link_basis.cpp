#include "network/query/link_basis.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "core/strings.h"

namespace genelace {

EvidenceMeaning meaning_of(const EvidenceTable::Set& set) {
  using enum Basis;
  struct Rule {
    std::string_view words;  ///< With spaces between.
    EvidenceMeaning meaning;
  };
  // The first that matches counts. The kinds that say least come last.
  static constexpr std::array<Rule, 16> kRules{{
      {"literature cocitation textmining", {kLiterature, "papers name both genes"}},
      {"ortholog transferred", {kPrediction, "their counterparts are linked in another organism"}},
      {"structure alphafold", {kPrediction, "their proteins are predicted to fit together"}},
      {"paralog homolog", {kPrediction, "their sequences are alike"}},
      {"fusion", {kPrediction, "they are one fused gene in other genomes"}},
      {"neighbo operon", {kPrediction, "they lie side by side in a genome"}},
      {"phylogenetic cooccur genomes", {kPrediction, "the same genomes have or lack both"}},
      {"domain famil pfam interpro", {kPrediction, "their proteins share a domain or a family"}},
      {"proteom", {kExperiment, "their proteins rise and fall together across samples"}},
      {"expression", {kExperiment, "they rise and fall together across samples"}},
      {"purification", {kExperiment, "their proteins were purified together"}},
      {"profiles", {kExperiment, "they behave alike across conditions, fractions or mutants"}},
      {"genetic",
       {kExperiment, "mutating both has an unexpected effect, or they have the same such partners"}},
      {"interactions physical prey hybrid curated", {kExperiment, "they were seen to interact"}},
      {"locali location", {kExperiment, "their proteins are in the same part of the cell"}},
      {"sets", {kExperiment, "they are in the same sets"}},
  }};
  const bool kind_settles =
      is_any_of(set.kind, {"literature", "orthologs", "structure", "operons", "purifications", "profiles"});
  const std::string text = to_lower(kind_settles ? set.kind : set.channel + ' ' + set.kind);
  for (const auto& [words, meaning] : kRules) {
    if (set.kind == "expression" && meaning.basis != kExperiment) continue;
    if (std::ranges::any_of(split(words, ' '),
                            [&](std::string_view word) { return text.find(word) != std::string::npos; })) {
      return meaning;
    }
  }
  return {kExperiment, "they are in a list of pairs"};
}

}  // namespace genelace
