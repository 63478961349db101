#include "store/network/evidence_file.h"

#include <algorithm>

#include "core/parallel.h"
#include "formats/text/table_writer.h"
#include "network/build/evidence_rows.h"

namespace genelace {
namespace {

struct Block {
  std::vector<EvidenceRow> rows;
  std::string text;
};

Block written(std::vector<EvidenceRow> rows, const Build& build) {
  TableWriter out;
  for (const auto& [link, raw_score, set, among_best] : rows) {
    out.row(build.genes[link.a].name, build.genes[link.b].name, build.sets[set].channel, build.sets[set].name,
            Significant{raw_score}, Fixed{link.score, 3}, size_t{among_best});
  }
  return {std::move(rows), out.take_text()};
}

}  // namespace

void write_evidence(const Path& path, const Build& build, IndexWriter& index) {
  const EvidenceRows evidence(build);
  OutputFile out(path);
  out.write("gene_a\tgene_b\tchannel\tdata_set\traw_score\tlls\tamong_best\n");
  const size_t blocks = block_count(build.genes.size());
  const size_t at_once = 4 * thread_count();
  for (size_t first = 0; first < blocks; first += at_once) {
    for (const auto& [rows, text] : parallel_map(std::min(at_once, blocks - first), [&](size_t i) {
           return written(evidence.of_block(first + i), build);
         })) {
      out.write(text);
      index.append(rows);
    }
  }
  out.commit();
  index.end_part();
}

}  // namespace genelace
