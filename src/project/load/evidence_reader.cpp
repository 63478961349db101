#include "project/load/evidence_reader.h"

#include <algorithm>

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
    kept_[source.name] = {std::move(score), collector.records(), collector.notes(),
                          collector.collected_names()};
  }
}

Evidence EvidenceReader::evidence(EvidenceSource source, bool by_system, Inputs& inputs) {
  std::unique_lock lock(mutex_);
  const auto kept = kept_.extract(source.name);
  lock.unlock();
  // A name may fit two genes that another file tells apart by case. Only a second reading can skip it.
  const auto is_gene = [&](const std::string& name) { return inputs.genes()->find(name).found(); };
  const auto has_only_genes = [&](const FileNames& file) { return std::ranges::all_of(file.names, is_gene); };
  if (kept && std::ranges::all_of(kept.mapped().names, has_only_genes)) {
    inputs.absorb(kept.mapped().records, kept.mapped().notes, {});
    return kept.mapped().score(*inputs.genes());
  }
  source.splits_by_system = by_system;
  return load_evidence(source, inputs)(*inputs.genes());
}

}  // namespace genelace
