#include "project/load/evidence_reader.h"

#include "project/load/evidence_kinds.h"

namespace genelace {

void EvidenceReader::collect(EvidenceSource source, bool by_system, Inputs& collector) {
  constexpr size_t kMostFileBytes = size_t{256} << 20U;
  source.splits_by_system = by_system;
  Scorer score = load_evidence(source, collector);
  if (!collector.is_final()) return;
  std::error_code is_no_file;
  const size_t bytes = std::filesystem::file_size(containing_file(source.path()), is_no_file);
  const std::scoped_lock lock(mutex_);
  file_bytes_ += is_no_file ? 0 : bytes;
  if (kept_.empty() || file_bytes_ <= kMostFileBytes) {
    kept_[source.name] = {std::move(score), collector.records(), collector.notes()};
  }
}

Evidence EvidenceReader::evidence(EvidenceSource source, bool by_system, Inputs& inputs) {
  std::unique_lock lock(mutex_);
  const auto kept = kept_.extract(source.name);
  lock.unlock();
  if (kept) {
    inputs.absorb(kept.mapped().records, kept.mapped().notes, {});
    return kept.mapped().score(*inputs.genes());
  }
  source.splits_by_system = by_system;
  return load_evidence(source, inputs)(*inputs.genes());
}

}  // namespace genelace
