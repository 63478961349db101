#include "formats/genes/gene_arguments.h"

#include "core/error.h"
#include "formats/genes/gene_files.h"

namespace genelace {

constexpr size_t kNamesShown = 100;

TypedGenes typed_genes(const std::string& text, const GeneIndex& genes) {
  NameResolver names(genes);
  return {resolve_typed_names(text, names), names.tally().complaints(kNamesShown)};
}

GeneList genes_from_argument(const std::string& argument, const GeneIndex& genes, Progress& progress) {
  NameResolver names(genes);
  std::error_code too_long;
  const bool is_file = std::filesystem::exists(argument, too_long);
  GeneList list = is_file ? read_gene_list(argument, names) : resolve_typed_names(argument, names);
  const std::vector<std::string> complaints = names.tally().complaints(list.empty() ? 5 : kNamesShown);
  if (list.empty()) {
    if (!is_file) {
      throw Error(in_quotes(argument, 500) +
                  " is neither a file nor a list of known genes; genes.tsv lists those of a result");
    }
    throw Error(argument, "found no known gene" + (complaints.empty() ? "" : "; " + join(complaints, "; ")));
  }
  for (const auto& complaint : complaints) progress.note(complaint);
  return list;
}

}  // namespace genelace
