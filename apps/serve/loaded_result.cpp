#include "serve/loaded_result.h"

#include <string>

#include "genelace/common.h"

namespace genelace {

TypedList LoadedResult::read_list(const std::string& text) const {
  if (const auto terms = whole.terms_named(text); !terms.empty()) {
    return {{genes_of(terms)}, terms.size() == 1 ? terms[0] : nullptr};
  }
  TypedList list{typed_genes(text, genes())};
  if (list.genes.empty()) {
    throw Error("No name is that of a gene of this result; " + join(list.complaints, "; "));
  }
  return list;
}

}  // namespace genelace
