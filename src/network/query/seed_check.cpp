#include "network/query/seed_check.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/strings.h"

namespace genelace {

namespace {

/// Each gene's links, their weight, and its strong links, from the normalised rows of `link_profiles`.
std::vector<std::vector<double>> connectedness(const Graph& rows) {
  constexpr float kStrong = 1.5F;       // Times the mean link.
  std::vector<float> own(rows.size());  // A gene's own cell is the mean link over its weight of links.
  for (GeneId gene = 0; gene < rows.size(); ++gene) {
    own[gene] = rows[gene].empty() ? 0 : rows[gene].front().weight;
  }
  std::vector<std::vector<double>> traits(3, std::vector<double>(rows.size()));
  for (GeneId gene = 0; gene < rows.size(); ++gene) {
    if (rows[gene].empty()) continue;
    traits[0][gene] = rows[gene].size();
    traits[1][gene] = 1 / own[gene];
    traits[2][gene] = std::ranges::count_if(rows[gene], [&](const Neighbour& cell) {
      return cell.weight * cell.weight > kStrong * kStrong * own[gene] * own[cell.gene];
    });
  }
  return traits;
}

}  // namespace

std::string describe_check(const std::optional<SeedCheck>& check) {
  constexpr size_t kChannelsShown = 5;
  if (!check) return "fewer than three seeds have links: too few to test whether the list can be trusted";
  const char* advice = check->is_clear() ? "a clear signal" : "a weak signal, so treat this list with care";
  if (check->p_value > 0.05) advice = "no better than random genes, so do not trust this list";
  std::vector<std::string> knowing;
  for (const auto& [channel, auc, p_value] : check->channels) {
    if (p_value <= 0.05 && knowing.size() < kChannelsShown) {
      knowing.push_back(fmt::format("{} ({:.2f})", channel, auc));
    }
  }
  return fmt::format(
      "the seeds find each other with AUC {:.2f} against genes that are as connected and as studied (0.50 is "
      "chance; P = {:.2f}): {}{}",
      check->auc, check->p_value, advice,
      knowing.empty() ? "" : ". The channels that know them: " + join(knowing, ", "));
}

std::vector<std::vector<double>> prominence_of_genes(std::span<const GeneProfiles> profiles) {
  const size_t gene_count = profiles.front().gene_count();
  std::vector<std::vector<double>> traits;
  std::vector<double> papers(gene_count);
  std::vector<double> partners(gene_count);
  for (const GeneProfiles& part : profiles) {
    if (part.is_dense() || part.kind == GeneProfiles::Kind::kSets) continue;
    if (is_of_one_channel(part)) {
      for (GeneId gene = 0; gene < gene_count; ++gene) {
        (part.kind == GeneProfiles::Kind::kPapers ? papers : partners)[gene] += part.sparse[gene].size();
      }
    } else if (traits.empty()) {
      traits = connectedness(part.sparse);
    }
  }
  for (std::vector<double>* counts : {&papers, &partners}) {
    if (traits.empty() || std::ranges::max(*counts) > 0) traits.push_back(std::move(*counts));
  }
  for (std::vector<double>& trait : traits) {
    for (double& value : trait) value = std::log1p(value);
  }
  return traits;
}

}  // namespace genelace
