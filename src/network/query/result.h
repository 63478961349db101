// A finished network, which every question is asked of. It may be used from any thread.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/lazy.h"
#include "network/query/result_parts.h"
#include "network/query/weighted_links.h"
#include "network/reference/enrichment.h"

namespace genelace {

/// Each part is fetched when first needed, so that a question pays only for what it uses.
class Result {
 public:
  explicit Result(std::unique_ptr<const ResultParts> parts) : parts_(std::move(parts)) {}

  const ResultParts& parts() const { return *parts_; }
  const GeneIndex& genes() const { return parts_->genes(); }
  /// An error that says why, if the name leads to no gene.
  GeneId gene(const std::string& name) const;
  /// The term with this id or name, or those of several GO ids with commas between. None if the text names a
  /// gene or no term; an error for a GO id that the result lacks.
  std::vector<const GeneSet*> terms_named(std::string_view text) const;

  const Network& network() const { return network_(); }
  WeightedLinks weighted_links() const;
  const Graph& experiments() const { return experiments_(); }
  /// Made from the network, if the build kept none. The first are links of all the evidence.
  const std::vector<GeneProfiles>& profiles() const { return profiles_(); }

  /// The directly annotated sets, and then the masked ones.
  const Reference& terms() const { return terms_(); }
  const GeneSets& inherited_terms() const { return inherited_terms_(); }
  /// Of the inherited terms, among all annotated genes.
  const Enrichment& enrichment() const { return enrichment_(); }

 private:
  Reference all_terms() const;
  std::vector<GeneProfiles> any_profiles() const;

  std::unique_ptr<const ResultParts> parts_;
  Lazy<Network> network_{[this] { return parts_->network(); }};
  Lazy<Graph> experiments_{[this] { return Graph(parts_->experiment_links(), genes().size()); }};
  Lazy<std::vector<GeneProfiles>> profiles_{[this] { return any_profiles(); }};
  Lazy<Reference> terms_{[this] { return all_terms(); }};
  Lazy<GeneSets> inherited_terms_{[this] { return parts_->inherited_terms(); }};
  Lazy<Enrichment> enrichment_{
      [this] { return Enrichment(inherited_terms(), std::vector<bool>(genes().size(), true)); }};
};

/// The genes that are in any of the terms.
GeneList genes_of(std::span<const GeneSet* const> terms);

}  // namespace genelace
