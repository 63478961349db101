#include "formats/genes/gene_arguments.h"

#include "core/error.h"
#include "formats/genes/gene_files.h"

namespace genelace {

namespace {

std::vector<std::string> remarks_of(const NameResolver& names) {
  constexpr size_t kNamesShown = 100;
  std::vector<std::string> remarks = names.tally().complaints(kNamesShown);
  std::ranges::copy(names.tally().file.notes, std::back_inserter(remarks));
  return remarks;
}

}  // namespace

TypedGenes typed_genes(const std::string& text, const GeneIndex& genes) {
  NameResolver names(genes);
  return {resolve_typed_names(text, names), remarks_of(names)};
}

bool names_a_file(const std::string& argument) {
  std::error_code too_long;
  return std::filesystem::exists(containing_file(argument), too_long);
}

GeneList genes_from(const TableSource& source, const GeneIndex& genes, Progress& progress) {
  NameResolver names(genes);
  GeneList list = source.text ? resolve_typed_names(*source.text, names) : read_gene_list(source.path, names);
  if (list.empty()) {
    const std::vector<std::string> complaints = names.tally().complaints(5);
    throw Error(source.path,
                "found no known gene" + (complaints.empty() ? "" : "; " + join(complaints, "; ")));
  }
  for (const auto& remark : remarks_of(names)) progress.note(remark);
  return list;
}

GeneList genes_from_argument(const std::string& argument, const GeneIndex& genes, Progress& progress) {
  if (names_a_file(argument)) return genes_from({argument}, genes, progress);
  const TypedGenes typed = typed_genes(argument, genes);
  if (typed.genes.empty()) {
    throw Error(in_quotes(argument, 500) +
                " is neither a file nor a list of known genes; genes.tsv lists those of a result");
  }
  for (const auto& complaint : typed.complaints) progress.note(complaint);
  return typed.genes;
}

}  // namespace genelace
