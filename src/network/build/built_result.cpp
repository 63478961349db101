#include "network/build/built_result.h"

#include <memory>

#include "core/parallel.h"
#include "network/build/evidence_rows.h"

namespace genelace {
namespace {

class BuiltParts : public ResultParts {
 public:
  explicit BuiltParts(std::shared_ptr<const Build> build) : build_(std::move(build)) {}

  const GeneIndex& genes() const override { return build_->genes; }
  Network network() const override { return build_->network; }
  ScoredPairs experiment_links() const override { return build_->experiment_links; }
  std::vector<GeneProfiles> profiles() const override { return build_->profiles; }
  std::vector<SampleValues> samples() const override { return build_->samples; }
  GeneSets terms() const override { return build_->annotations.terms.direct; }
  GeneSets masked_terms() const override { return build_->annotations.masked_sets(); }
  GeneSets inherited_terms() const override { return build_->annotations.terms.inherited; }
  GeneList spare_paralogues() const override { return members(build_->annotations.spare_paralogues); }
  std::optional<FunctionPredictions> functions(const GeneList& /*wanted*/,
                                               size_t /*term_count*/) const override {
    return build_->functions;
  }

  EvidenceTable evidence(const std::optional<ScoredPair>& only) const override {
    const std::span<const EvidenceRow> rows =
        only ? rows_of_pair(evidence_(), *only) : std::span(evidence_());
    EvidenceTable table{{}, {rows.begin(), rows.end()}};
    for (const DataSet& set : build_->sets) table.sets.push_back({set.name, set.channel, set.kind});
    return table;
  }

  FittedSums fitted_sums() const override {
    FittedSums sums{build_->rule};
    for (const Channel& channel : build_->channels) sums.within[channel.name] = channel.rule;
    return sums;
  }

 private:
  std::vector<EvidenceRow> gather_evidence() const {
    const EvidenceRows evidence(*build_);
    std::vector<EvidenceRow> all;
    for (const auto& rows :
         parallel_map(block_count(genes().size()), [&](size_t i) { return evidence.of_block(i); })) {
      all.insert(all.end(), rows.begin(), rows.end());
    }
    return all;
  }

  std::shared_ptr<const Build> build_;
  Lazy<std::vector<EvidenceRow>> evidence_{[this] { return gather_evidence(); }};
};

}  // namespace

Result result_of(Build build) { return result_of(std::make_shared<const Build>(std::move(build))); }

Result result_of(std::shared_ptr<const Build> build) {
  return Result(std::make_unique<BuiltParts>(std::move(build)));
}

}  // namespace genelace
