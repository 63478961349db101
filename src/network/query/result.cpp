#include "network/query/result.h"

#include "core/error.h"

namespace genelace {

GeneId Result::gene(const std::string& name) const {
  const NameMatch match = genes().find(trim(name));
  if (match.found()) return match.gene;
  throw Error(in_quotes(name) + (match.kind == NameMatch::Kind::kAmbiguous
                                     ? " is a name of several genes; use the systematic name"
                                     : " matches no gene of this result"));
}

std::vector<const GeneSet*> Result::terms_named(std::string_view text) const {
  text = trim(text);
  if (genes().find(text).found()) return {};
  const bool are_go_ids = to_lower(text).starts_with("go:");
  std::vector<const GeneSet*> found;
  for (const std::string_view wanted : are_go_ids ? split(text, ',') : std::vector{text}) {
    if (const GeneSet* term = find_set(inherited_terms(), wanted)) {
      found.push_back(term);
    } else if (are_go_ids) {
      throw Error("no gene of this result is annotated to " + in_quotes(wanted) +
                  "; it holds only the terms of its reference's `aspect`, which are processes by default");
    }
  }
  return found;
}

Reference Result::all_terms() const {
  GeneSets sets = parts_->terms();
  std::ranges::move(parts_->masked_terms(), std::back_inserter(sets));
  return {std::move(sets), genes().size()};
}

std::vector<GeneProfiles> Result::any_profiles() const {
  std::vector<GeneProfiles> kept = parts_->profiles();
  if (kept.empty()) kept = network_profiles(weighted_links(), genes().size());
  return kept;
}

WeightedLinks Result::weighted_links() const {
  return {weighted_by_probability(parts_->network()), parts_->experiment_links()};
}

GeneList genes_of(std::span<const GeneSet* const> terms) {
  GeneList genes;
  for (const GeneSet* term : terms) genes.insert(genes.end(), term->genes.begin(), term->genes.end());
  sort_unique(genes);
  return genes;
}

}  // namespace genelace
