#include "project/stages/cached_stages.h"

#include <functional>

namespace genelace {
namespace {

template <typename Value>
std::string_view bytes_of(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

}  // namespace

Source as_source(const EvidenceSource& entry, EvidenceReader& reader, Inputs& inputs) {
  return {[&](bool by_system) { return reader.evidence(entry, by_system, inputs); },
          [&](const std::string& message) { inputs.note(entry.path(), message); }};
}

void CachedStages::begin(const Study& study, const Reference& training, uint64_t seed) {
  Fingerprint context(Stage::kContext);
  context.add(study.genes);
  for (const GeneSet& set : training.sets()) context.add(bytes_of(set.genes));
  for (const GeneSet& term : study.known.terms.inherited) context.add(term.id_and_name());
  for (const auto& [paper, genes] : study.known.citing_genes)
    context.add(std::to_string(paper)).add(bytes_of(genes));
  context_ = context.add(bytes_of(study.cross_hybridising)).add(std::to_string(seed)).key();
}

Calibrated CachedStages::calibrated(const Study& /*study*/, size_t source,
                                    const std::function<Calibrated(const Source&)>& work) {
  const EvidenceSource& entry = sources_[source];
  StageOutput output =
      stages_->run(Fingerprint(Stage::kDataSet).add(context_).add(entry), *inputs_, [&](Inputs& own) {
        auto [sets, arrays] = work(as_source(entry, *reader_, own));
        return StageOutput{std::move(sets), std::move(arrays)};
      });
  return {std::move(output.sets), std::move(output.arrays)};
}

DataSet CachedStages::joined(const std::string& name, std::span<const StoredArrays> groups,
                             const std::function<DataSet()>& work) {
  Fingerprint fingerprint(Stage::kJoinedArrays);
  fingerprint.add(context_).add(name);
  for (const StoredArrays& group : groups) fingerprint.add(group.blob);
  return stages_->run(fingerprint, *inputs_, [&](Inputs&) { return StageOutput{{work()}}; }).sets[0];
}

}  // namespace genelace
