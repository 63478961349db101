// A build's stages, kept in the cache under keys made from the project's files and settings.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "project/load/evidence_reader.h"
#include "project/load/evidence_source.h"
#include "project/stages/stages.h"

namespace genelace {

/// It reads through `inputs`. Everything given must outlive it.
Source as_source(const EvidenceSource& entry, EvidenceReader& reader, Inputs& inputs);

class CachedStages : public StageStore {
 public:
  /// `sources` are in the order of the study's. Everything given must outlive it.
  CachedStages(std::span<const EvidenceSource> sources, EvidenceReader& reader, Stages& stages,
               Inputs& inputs)
      : sources_(sources), reader_(&reader), stages_(&stages), inputs_(&inputs) {}

  void begin(const Study& study, const Reference& training, const BuildOptions& options) override;
  void end_reading(Progress& progress) override { inputs_->report(progress); }
  Calibrated calibrated(const Study& study, size_t source,
                        const std::function<Calibrated(const Source&)>& work) override;
  Calibrated joined(const std::string& name, std::span<const StoredArrays> groups,
                    const std::function<Calibrated()>& work) override;

  LinkList keep_links(const LinkList& links) override { return store_links(stages_->cache(), links); }
  std::string keep_matrix(const Matrix& matrix) override { return store_matrix(stages_->cache(), matrix); }
  Matrix matrix(const std::string& blob) override { return load_matrix(stages_->cache(), blob); }

 private:
  std::span<const EvidenceSource> sources_;
  EvidenceReader* reader_;
  Stages* stages_;
  Inputs* inputs_;
  std::string context_;  ///< A digest of all that a stage depends on, beside its own source.
};

}  // namespace genelace
