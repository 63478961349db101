#include "formats/sequences/blast_table.h"

#include <algorithm>
#include <cmath>

#include "formats/detect/layout.h"

namespace genelace {
namespace {

enum BlastColumn : uint8_t {
  kQuery,
  kSubject,
  kIdentity,
  kSubjectStart = 8,
  kSubjectEnd,
  kEvalue,
  kBits,
  kColumns
};

constexpr double kSmallestEvalue = 1e-300;  // BLAST prints anything smaller as 0.
constexpr double kLongestSequence = 4e9;

}  // namespace

SequenceHits read_blast_table(const Path& path, NameResolver& names) {
  Table table(path);
  detect_layout(table, names);
  names.account().format = "BLAST table";
  SequenceHits result;
  StringPool subjects;
  while (table.next()) {
    if (table.size() < kColumns) table.fail("a BLAST table has 12 columns, as written with -outfmt 6");
    const auto gene = names.count_row(names.resolve(table[kQuery]), table.line_number());
    if (!gene) continue;
    const auto position = [&](BlastColumn column) {
      return static_cast<uint32_t>(std::clamp(table.required_number(column), 0.0, kLongestSequence));
    };
    const uint32_t start = position(kSubjectStart);
    const uint32_t end = position(kSubjectEnd);
    result.hits.push_back({
        .gene = *gene,
        .subject = subjects.id(table[kSubject]),
        .identity = static_cast<float>(table.required_number(kIdentity)),
        .subject_start = std::min(start, end),
        .subject_end = std::max(start, end),
        .log10_evalue =
            static_cast<float>(std::log10(std::max(table.required_number(kEvalue), kSmallestEvalue))),
        .bits = static_cast<float>(table.required_number(kBits)),
    });
  }
  names.require_most_matched(path);
  result.subjects = subjects.strings();
  return result;
}

}  // namespace genelace
