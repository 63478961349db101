#include "store/network/evidence_file.h"

#include <algorithm>

#include "core/best_pairs.h"
#include "core/parallel.h"
#include "formats/text/table_writer.h"
#include "network/association/links.h"

namespace genelace {
namespace {

constexpr size_t kBestRowsPerGene = 200;
constexpr size_t kMostSetsOfLink = 50;

ScoredPairs best_links_of(const DataSet& set, const Build& build) {
  const size_t genes = build.genes.size();
  ScoredPairs best = strongest_links(set.links.pairs(), genes,
                                     std::clamp<size_t>(kBestRowsPerGene / build.sets.size(), 3, 30));
  BestPairs share(kBestRowsPerGene * std::max<size_t>(genes, 1000) / build.sets.size());
  share.offer(best);
  return share.take_by_genes();
}

struct Block {
  std::vector<EvidenceRow> rows;
  std::string text;
};

Block rows_of_block(size_t block, const Build& build, std::span<const ScoredPairs> best_links) {
  const auto network = pairs_of_block(build.network.links, block);
  std::vector<EvidenceRow> rows;
  for (uint32_t set = 0; set < build.sets.size(); ++set) {
    const auto best = pairs_of_block(best_links[set], block);
    for (const Link& link : build.sets[set].links.block(block)) {
      const bool among_best = find_pair(best, link.pair) != nullptr;
      if (among_best || find_pair(network, link.pair))
        rows.push_back({link.pair, link.raw_score, set, among_best ? 1U : 0U});
    }
  }
  std::ranges::stable_sort(rows, {},
                           [](const EvidenceRow& row) { return std::pair(row.link.key(), -row.link.score); });
  TableWriter out;
  std::vector<EvidenceRow> kept;
  for (size_t i = 0; i < rows.size(); ++i) {
    const auto& [link, raw_score, set, among_best] = rows[i];
    if (among_best == 0 && i >= kMostSetsOfLink && rows[i - kMostSetsOfLink].link.key() == link.key())
      continue;
    out.row(build.genes[link.a].name, build.genes[link.b].name, build.sets[set].channel, build.sets[set].name,
            Significant{raw_score}, Fixed{link.score, 3}, size_t{among_best});
    kept.emplace_back(rows[i]).link.score = as_written(link.score, 3);
  }
  return {std::move(kept), out.take_text()};
}

}  // namespace

void write_evidence(const Path& path, const Build& build, IndexWriter& index) {
  const auto best_links =
      parallel_map(build.sets.size(), [&](size_t i) { return best_links_of(build.sets[i], build); });
  OutputFile out(path);
  out.write("gene_a\tgene_b\tchannel\tdata_set\traw_score\tlls\tamong_best\n");
  const size_t blocks = block_count(build.genes.size());
  const size_t at_once = 4 * thread_count();
  for (size_t first = 0; first < blocks; first += at_once) {
    for (const auto& [rows, text] : parallel_map(std::min(at_once, blocks - first), [&](size_t i) {
           return rows_of_block(first + i, build, best_links);
         })) {
      out.write(text);
      index.append(rows);
    }
  }
  out.commit();
  index.end_part();
}

}  // namespace genelace
