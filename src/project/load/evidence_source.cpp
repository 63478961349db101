#include "project/load/evidence_source.h"

#include <algorithm>
#include <array>

namespace genelace {

RawSet EvidenceSource::raw_set(const std::string& part, ScoredPairs pairs, bool own_channel) const {
  constexpr std::string_view kPart = "{part}";
  RawSet set{part.empty() ? name : name + "/" + part, channel, std::move(pairs)};
  if (own_channel && !settings->has("channel")) set.channel.append("_").append(kPart);
  if (const size_t at = set.channel.find(kPart); at != std::string::npos) {
    set.channel.replace(
        at, kPart.size(),
        part.empty() ? name : part.substr(0, splits_by_system || own_channel ? part.find('/') : part.size()));
  }
  const std::string words = to_lower(set.name + ' ' + set.channel);
  const bool is_genetic = std::ranges::any_of(
      std::array{"genetic", "synthetic", "dosage", "phenotypic", "essential", "coexpress"},
      [&](const char* word) { return words.find(word) != std::string::npos; });
  set.physical = settings->flag("physical", usually_physical && !is_genetic);
  set.kind = to_lower(settings->text("kind"));
  return set;
}

MatrixColumns EvidenceSource::matrix_columns() const {
  return {settings->texts("gene_column"), settings->texts("samples"),
          settings->has("transposed") ? std::optional(settings->flag("transposed", false)) : std::nullopt,
          settings->filters("where")};
}

PairColumns EvidenceSource::pair_columns() const {
  return {settings->columns("columns", 2), settings->filters("where"), settings->text("split_by"), false,
          taxa};
}

}  // namespace genelace
