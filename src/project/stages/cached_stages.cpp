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

void CachedStages::begin(const Study& study, const Reference& training, const BuildOptions& options) {
  Fingerprint context(Stage::kContext);
  context.add(study.genes);
  for (const GeneSet& set : training.sets()) context.add(bytes_of(set.genes));
  for (const GeneSet& term : study.known.terms.inherited) context.add(term.id_and_name());
  for (const auto& [paper, genes] : study.known.citing_genes) {
    context.add(std::to_string(paper)).add(bytes_of(genes));
  }
  context_ = context.add(bytes_of(study.cross_hybridising))
                 .add(std::to_string(options.seed))
                 .add(follows_a_paper(options.method) ? "pearson" : "whitened")
                 .key();
}

Calibrated CachedStages::calibrated(const Study& /*study*/, size_t source,
                                    const std::function<Calibrated(const Source&)>& work) {
  const EvidenceSource& entry = sources_[source];
  return stages_
      ->run(Fingerprint(Stage::kDataSet).add(context_).add(entry), *inputs_,
            [&](Inputs& own) { return StageOutput{work(as_source(entry, *reader_, own))}; })
      .calibrated;
}

Calibrated CachedStages::joined(const std::string& name, std::span<const StoredArrays> groups,
                                const std::function<Calibrated()>& work) {
  Fingerprint fingerprint(Stage::kJoinedArrays);
  fingerprint.add(context_).add(name);
  for (const StoredArrays& group : groups) fingerprint.add(group.blob);
  return stages_->run(fingerprint, *inputs_, [&](Inputs&) { return StageOutput{work()}; }).calibrated;
}

}  // namespace genelace
