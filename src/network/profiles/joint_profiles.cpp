#include "network/profiles/joint_profiles.h"

#include <cmath>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/parallel.h"
#include "math/decompositions.h"

namespace genelace {
namespace {

constexpr size_t kRichAxes = 256;  // For papers, and for the whole network.
constexpr size_t kPlainAxes = 64;

/// The genes' similarities times a matrix, 64 columns at a time.
Dense similarities_times(const GeneProfiles& profiles, const Dense& x) {
  const GeneList genes = all_genes(x.height);
  Dense result{x.height, x.width};
  parallel_ranges(x.width, kWidth, [&](size_t begin, size_t end) {
    std::vector<WideRow> of_genes(x.height);
    std::vector<WideRow> of_columns(profiles.width);
    copy_panel(x.view(), 0, begin, of_genes);
    add_product(profiles.sparse, of_genes, genes, of_columns);
    multiply(profiles.sparse, of_columns, genes, of_genes);
    for (const GeneId gene : genes) {
      std::copy_n(of_genes[gene].begin(), end - begin, &result.row(gene)[begin]);
    }
  });
  return result;
}

Dense main_axes(const GeneProfiles& profiles) {
  if (profiles.is_dense()) {
    return {profiles.gene_count(), profiles.width, {profiles.dense.begin(), profiles.dense.end()}};
  }
  const bool is_rich = profiles.kind == GeneProfiles::Kind::kPapers || !is_of_one_channel(profiles);
  auto [vectors, values] =
      leading_eigenvectors([&](const Dense& x) { return similarities_times(profiles, x); },
                           profiles.gene_count(), is_rich ? kRichAxes : kPlainAxes, 2);
  for (float& value : values) value = std::sqrt(value);
  scale_columns(vectors, values);
  return std::move(vectors);
}

}  // namespace

GeneProfiles joint_profiles(std::span<const GeneProfiles> profiles) {
  constexpr size_t kAxes = 512;
  std::vector<Dense> parts;
  for (const GeneProfiles& part : profiles) {
    if (part.channel == kExperimentProfiles && !parts.empty()) continue;  // The network has them.
    Dense& rows = parts.emplace_back(main_axes(part));
    scale_rows_to(rows,
                  std::pow(1.0 * rows.width / kRichAxes, 0.7));  // So that every axis counts about the same.
  }
  Dense joined = side_by_side(std::exchange(parts, {}));
  return dense_profiles(std::string(kJointProfiles), std::move(joined), kAxes);
}

}  // namespace genelace
