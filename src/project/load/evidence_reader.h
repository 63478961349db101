// Reading each source once, even where that reading is also what finds the genes.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>
#include "project/load/evidence_source.h"

namespace genelace {

/// May be used from several threads.
class EvidenceReader {
 public:
  /// Reads a source for its names, and keeps what it read while memory allows.
  void collect(EvidenceSource source, bool by_system, Inputs& collector);
  Evidence evidence(EvidenceSource source, bool by_system, Inputs& inputs);

 private:
  struct Kept {
    Scorer score;
    std::vector<InputRecord> records;
    std::vector<std::string> notes;
    std::vector<FileNames> names;
  };

  std::mutex mutex_;
  std::map<std::string, Kept> kept_;  ///< By the source's name.
  size_t file_bytes_ = 0;
};

}  // namespace genelace
