#include "support/studies.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/testing.h"

namespace genelace::planted {

Source expression(const std::string& name, uint64_t seed, float strength) {
  return {[=](bool) {
    Random random(seed);
    const Matrix shared = random_matrix(kGenes / kModule, 40, 0, random);
    Matrix matrix = random_matrix(kGenes, 40, 0, random);
    for (size_t gene = 0; gene < kGenes; ++gene) {
      std::ranges::transform(matrix.row(gene), shared.row(gene / kModule), matrix.row(gene).begin(),
                             [=](float own, float common) { return own + strength * common; });
    }
    centre_rows(matrix);
    return Evidence{.arrays = {{name, "coexpression", std::move(matrix)}}};
  }};
}

Study study_of(const GeneSets& terms) {
  // Readers of tables take these for missing values.
  std::vector<std::string> names{"na", "null"};
  while (names.size() < kGenes) names.push_back(fmt::format("x{:04}", names.size()));
  Annotations known{.terms = {terms, terms}};
  mask_and_count(known, kGenes, [](const std::string&) {});
  return {genes_named(names), known, {expression("heat", 1), expression("cold", 2)}};
}

Build built(Study study, const BuildOptions& options) {
  StageStore store;
  Progress quiet;
  return build_network(std::move(study), options, store, quiet);
}

}  // namespace genelace::planted
