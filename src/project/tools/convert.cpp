#include "project/tools/convert.h"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>
#include "core/error.h"
#include "formats/genes/name_files.h"
#include "formats/pairs/edge_table.h"
#include "store/folder/layout.h"
#include "store/folder/model_file.h"

namespace genelace {

void convert_network(const Path& input, const Path& output, const ConvertOptions& options,
                     Progress& progress) {
  require_network_ending(output);
  const bool is_result = std::filesystem::is_directory(input);
  if (is_result) require_readable(input, ResultKind::kNetwork);
  const Path names_file = is_result && options.names.empty() ? input / result_file::kGenes : options.names;
  const std::vector<Path> inputs =
      is_result ? std::vector{input / result_file::kNetwork} : expand_glob("", input);
  if (inputs.size() > 1) {
    throw Error(input, "this is several files; name one, as in " + in_quotes(inputs[0].string(), 200));
  }
  const GeneIndex genes = names_file.empty() ? GeneIndex() : read_gene_names(names_file);
  NameResolver names = names_file.empty() ? NameResolver() : NameResolver(genes);

  EdgeTable table = read_edge_table(inputs.empty() ? input : inputs[0], options.score_column, names);
  for (const auto& complaint : names.tally().complaints()) progress.note(complaint);
  for (const auto& sentence : names.account().sentences()) progress.note(sentence);
  if (options.top > 0) {
    std::vector<size_t> order(table.edges.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t edge) { return table.merit(edge); });
    table.select(std::span(order).first(std::min(options.top, order.size())));
  }
  if (options.top > 0 || names.has_index()) table.drop_unlinked_nodes();
  write_edge_table(output, table);
  progress.note(
      fmt::format("{}: {} links among {} genes", output.string(), table.edges.size(), table.nodes.size()));
}

}  // namespace genelace
