#include "core/genes.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace genelace {

GeneIndex::GeneIndex(std::vector<Gene> genes, std::span<const Gene> outside)
    : genes_(std::move(genes)), outside_(outside.begin(), outside.end()) {
  std::ranges::sort(genes_, {}, &Gene::name);
  for (GeneId id = 0; id < genes_.size(); ++id) {
    const NameMatch match{NameMatch::Kind::kGene, id};
    add_claim(genes_[id].name, {Rank::kName, match});
    add_claim(genes_[id].symbol, {Rank::kSymbol, match});
    for (const auto& alias : genes_[id].aliases) add_claim(alias, {Rank::kAlias, match});
  }
  for (const Gene& feature : outside) {
    add_claim(feature.name, {Rank::kName, {NameMatch::Kind::kOutside}});
    add_claim(feature.symbol, {Rank::kSymbol, {NameMatch::Kind::kOutside}});
  }
}

GeneIndex GeneIndex::from_names(std::vector<std::string> names) {
  std::ranges::sort(names);
  std::unordered_set<std::string> seen;
  std::vector<Gene> genes;
  for (auto& name : names) {
    if (seen.insert(to_lower(name)).second) genes.push_back({.name = std::move(name)});
  }
  return GeneIndex(std::move(genes));
}

void GeneIndex::add_claim(const std::string& name, Claim claim) {
  if (name.empty()) return;
  const auto contest = [&](Claims& claims, const std::string& key) {
    const size_t index = claims.names.id(key);
    if (index == claims.winners.size()) claims.winners.push_back(claim);
    Claim& held = claims.winners[index];
    if (claim.rank < held.rank) {
      held = claim;
    } else if (claim.rank == held.rank && claim.match.found() && held.match.gene != claim.match.gene) {
      held.match.kind = NameMatch::Kind::kAmbiguous;
    }
  };
  // Aliases stay out of the exact map, or one could beat a symbol typed in another case.
  if (claim.rank != Rank::kAlias) contest(exact_, name);
  contest(folded_, to_lower(name));
}

NameMatch GeneIndex::find_unprefixed(std::string_view name) const {
  if (const auto index = exact_.names.find(name)) return exact_.winners[*index].match;
  const auto index = folded_.names.find(to_lower(name));
  return index ? folded_.winners[*index].match : NameMatch{};
}

NameMatch GeneIndex::find(std::string_view name) const {
  const NameMatch match = find_unprefixed(name);
  if (match.kind != NameMatch::Kind::kUnknown) return match;
  name = without_taxon(name);
  if (name.starts_with("sp|") || name.starts_with("tr|")) {
    name = name.substr(3, name.find('|', 3) - 3);  // A UniProt FASTA title.
  }
  if (const NameMatch bare = find_unprefixed(name); bare.kind != NameMatch::Kind::kUnknown) return bare;
  if (const size_t colon = name.find(':'); colon != std::string_view::npos) {
    return find_unprefixed(name.substr(colon + 1));
  }
  const size_t dot = name.rfind('.');
  const bool has_version =
      dot != std::string_view::npos && is_letter(name[0]) && all_digits(name.substr(dot + 1));
  return has_version ? find_unprefixed(name.substr(0, dot)) : match;
}

std::string_view without_taxon(std::string_view name) {
  const size_t dot = name.find('.');
  const bool has_taxon = dot >= 3 && dot != std::string_view::npos && dot + 1 < name.size() &&
                         all_digits(name.substr(0, dot)) && is_letter(name[dot + 1]);
  return has_taxon ? name.substr(dot + 1) : name;
}

GeneList all_genes(size_t gene_count) {
  GeneList genes(gene_count);
  std::iota(genes.begin(), genes.end(), 0);
  return genes;
}

std::vector<bool> membership(std::span<const GeneId> genes, size_t gene_count) {
  std::vector<bool> mask(gene_count);
  for (const GeneId gene : genes) mask[gene] = true;
  return mask;
}

GeneList members(const std::vector<bool>& mask) {
  GeneList genes;
  for (GeneId gene = 0; gene < mask.size(); ++gene) {
    if (mask[gene]) genes.push_back(gene);
  }
  return genes;
}

const std::string& display_name(const Gene& gene) { return gene.symbol.empty() ? gene.name : gene.symbol; }

std::string display_names(std::span<const GeneId> list, const GeneIndex& genes, size_t shown) {
  std::vector<std::string> names;
  for (const GeneId gene : list.first(std::min(shown, list.size()))) {
    names.push_back(display_name(genes[gene]));
  }
  return join(names, ", ");
}

}  // namespace genelace
