#include "project/stages/cached_stages.h"

#include <functional>

#include "project/load/evidence_kinds.h"

namespace genelace {
namespace {

template <typename Value>
std::string_view bytes_of(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

}  // namespace

Source as_source(const EvidenceSource& entry, Inputs& inputs) {
  const auto load = [&entry, &inputs](bool by_system) {
    EvidenceSource asked = entry;
    asked.splits_by_system = by_system;
    return load_evidence(asked, inputs)(*inputs.genes());
  };
  return {load, [&entry, &inputs](const std::string& message) { inputs.note(entry.path(), message); }};
}

void CachedStages::begin(const Study& study, const Reference& training, uint64_t seed) {
  Fingerprint context("context");
  context.add(study.genes);
  for (const GeneSet& set : training.sets()) context.add(bytes_of(set.genes));
  context_ = context.add(bytes_of(study.cross_hybridising)).add(std::to_string(seed)).key();
}

Calibrated CachedStages::calibrated(const Study& /*study*/, size_t source,
                                    const std::function<Calibrated(const Source&)>& work) {
  const EvidenceSource& entry = sources_[source];
  StageOutput output =
      stages_->run(Fingerprint("data set").add(context_).add(entry), *inputs_, [&](Inputs& own) {
        auto [sets, arrays] = work(as_source(entry, own));
        return StageOutput{std::move(sets), std::move(arrays)};
      });
  return {std::move(output.sets), std::move(output.arrays)};
}

DataSet CachedStages::joined(const std::string& name, std::span<const StoredArrays> groups,
                             const std::function<DataSet()>& work) {
  Fingerprint fingerprint("joined");
  fingerprint.add(context_).add(name);
  for (const StoredArrays& group : groups) fingerprint.add(group.blob);
  return stages_->run(fingerprint, *inputs_, [&](Inputs&) { return StageOutput{{work()}}; }).sets[0];
}

}  // namespace genelace
