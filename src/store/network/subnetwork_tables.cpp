#include "store/network/subnetwork_tables.h"

#include <algorithm>
#include <map>
#include <vector>

#include "core/matrix.h"
#include "core/strings.h"
#include "formats/text/numbers.h"

namespace genelace {
namespace {

const char* measure_of(const Result& result) {
  return result.network().probabilities.empty() ? "score" : "probability";
}

}  // namespace

void write_subnetwork(TableWriter& out, const Subnetwork& part, const Result& result) {
  const GeneIndex& genes = result.genes();
  const auto is_yours = [&](GeneId gene) {
    return std::ranges::binary_search(part.asked, gene) ? "yes" : "no";
  };
  out.row("gene_a", "gene_b", measure_of(result), "symbol_a", "symbol_b", "channels", "basis", "yours_a",
          "yours_b", "description_a", "description_b");
  std::vector<bool> is_linked(genes.size());
  for (const auto& [pair, basis, channels] : part.links) {
    const auto& [a, b, confidence] = pair;
    out.row(genes[a].name, genes[b].name, Fixed{confidence}, genes[a].symbol, genes[b].symbol,
            join(channels, ", "), name_of(basis), is_yours(a), is_yours(b), genes[a].description,
            genes[b].description);
    is_linked[a] = is_linked[b] = true;
  }
  for (const GeneId gene : part.genes) {
    if (!is_linked[gene]) {
      out.row(genes[gene].name, "", Fixed{kMissing}, genes[gene].symbol, "", "", "", is_yours(gene), "",
              genes[gene].description, "");
    }
  }
}

EdgeTable as_edge_table(const Subnetwork& part, const Result& result) {
  EdgeTable table{.columns = {{measure_of(result)}}};
  std::map<GeneId, GeneId> place;
  for (const GeneId gene : part.genes) {
    place[gene] = table.nodes.size();
    table.nodes.push_back(result.genes()[gene]);
    table.is_yours.push_back(std::ranges::binary_search(part.asked, gene));
  }
  for (const auto& [pair, basis, channels] : part.links) {
    table.edges.emplace_back(place[pair.a], place[pair.b]);
    table.relations.emplace_back(name_of(basis));
    table.columns[0].values.push_back(widened(pair.score));
  }
  return table;
}

}  // namespace genelace
