#include "formats/genes/held_data.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/strings.h"
#include "system/files.h"

namespace genelace {
namespace {

std::vector<std::optional<GeneId>> resolve_all(const std::vector<std::string>& listed, NameResolver& names) {
  names.expect_numbers(2 * std::ranges::count_if(listed, all_digits) > std::ssize(listed));
  std::vector<std::optional<GeneId>> genes(listed.size());
  std::ranges::transform(listed, genes.begin(), [&](const std::string& name) { return names.resolve(name); });
  return genes;
}

template <typename Value>
std::string checksum_of_array(const SharedArray<Value>& values) {
  return checksum_of(std::string_view(reinterpret_cast<const char*>(values.data()), values.size_bytes()));
}

std::string digest(const HeldMatrix& held) {
  return join(held.genes, "\n") + '\t' + join(held.samples, "\n") + checksum_of_array(held.values);
}

std::string digest(const HeldPairs& held) {
  return join(held.names, "\n") + checksum_of_array(held.ends) + checksum_of_array(held.scores);
}

std::string digest(const HeldSets& held) {
  std::string text;
  for (const auto& [name, genes] : held) text.append(name).append("\t").append(join(genes, "\t")) += '\n';
  return text;
}

}  // namespace

Matrix resolved(const HeldMatrix& held, NameResolver& names) {
  const size_t width = held.samples.size();
  if (held.values.size() != held.genes.size() * width) {
    throw UsageError("the matrix needs a gene for each row, and a sample for each column");
  }
  if (held.values.empty()) throw Error("the matrix is empty");
  if (held.values.size() > kMaxCells) {
    throw Error(fmt::format("the matrix has more than {} cells; {}", kMaxCells, kPoolingAdvice));
  }
  names.account().format = "matrix in memory";
  Matrix matrix{.columns = held.samples};
  matrix.values.reserve(held.values.size());
  const auto genes = resolve_all(held.genes, names);
  for (size_t row = 0; row < genes.size(); ++row) {
    const std::optional<GeneId> gene = names.count_row(genes[row], row + 1);
    if (!gene) continue;
    matrix.genes.push_back(*gene);
    const auto values = held.values.subspan(row * width, width);
    matrix.values.insert(matrix.values.end(), values.begin(), values.end());
  }
  for (float& value : matrix.values) value = std::isinf(value) ? kMissing : value;
  return matrix;
}

ScoredPairs resolved(const HeldPairs& held, NameResolver& names) {
  const size_t count = held.ends.size() / 2;
  if ((!held.scores.empty() && held.scores.size() != count) ||
      std::ranges::any_of(held.ends, [&](uint32_t end) { return end >= held.names.size(); })) {
    throw UsageError("each pair needs two genes and, if there are scores, one score");
  }
  names.account().format = "pairs in memory";
  const auto genes = resolve_all(held.names, names);
  ScoredPairs pairs;
  for (size_t i = 0; i < count; ++i) {
    const std::optional<GeneId> a = genes[held.ends[2 * i]];
    const std::optional<GeneId> b = names.count_row(a ? genes[held.ends[2 * i + 1]] : a, i + 1);
    const float score = held.scores.empty() ? 1 : held.scores[i];
    if (a && b && *a != *b && std::isfinite(score)) pairs.push_back(scored_pair(*a, *b, score));
  }
  return pairs;
}

GeneSets resolved(const HeldSets& held, NameResolver& names) {
  names.account().format = "sets in memory";
  std::map<std::string, GeneList> genes_of;
  for (const auto& [name, listed] : held) {
    ++names.account().rows;
    for (const std::optional<GeneId> gene : resolve_all(listed, names)) {
      if (gene) genes_of[name].push_back(*gene);
    }
  }
  return sets_from(std::move(genes_of));
}

std::string held_checksum(const HeldData& held) {
  return checksum_of(std::string_view(std::visit([](const auto& data) { return digest(data); }, held)));
}

}  // namespace genelace
