#include "core/genes.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/gene_sets.h"
#include "core/identifiers.h"
#include "core/random.h"

namespace genelace {

GeneIndex::GeneIndex(std::vector<Gene> genes, std::vector<Gene> outside, std::vector<std::string> taxa)
    : genes_(std::move(genes)), outside_(std::move(outside)), taxa_(std::move(taxa)) {
  if (!std::ranges::is_sorted(genes_, {}, &Gene::name)) std::ranges::sort(genes_, {}, &Gene::name);
  add_claims();
}

GeneIndex GeneIndex::from_names(std::vector<std::string> names) {
  sort_unique(names);
  std::vector<Gene> genes(names.size());
  for (size_t i = 0; i < names.size(); ++i) genes[i].name = std::move(names[i]);
  return GeneIndex(std::move(genes));
}

size_t GeneIndex::Claims::contest(std::string_view name, NameMatch claim) {
  const size_t index = names.id(name);
  if (index == winners.size()) winners.push_back(claim);
  NameMatch& held = winners[index];
  if (claim.rank < held.rank) {
    held = claim;
  } else if (claim.rank == held.rank && claim.found() && held.gene != claim.gene) {
    held.kind = NameMatch::Kind::kAmbiguous;
  }
  return index;
}

NameMatch GeneIndex::Claims::find(std::string_view name) const {
  const auto index = names.find(name);
  return index ? winners[*index] : NameMatch{};
}

void GeneIndex::add_claims() {
  using enum NameMatch::Kind;
  using enum NameMatch::Rank;
  std::vector<std::tuple<std::string_view, NameMatch, size_t>> proper_names;
  const auto claim = [&](std::string_view name, NameMatch match) {
    if (name.empty()) return;
    const size_t index = folded_.contest(to_lower(name), match);
    if (match.rank <= kSymbol) proper_names.emplace_back(name, match, index);
    if (const std::string_view bare = bare_accession(name); bare.size() < name.size()) {
      folded_.contest(to_lower(bare), {match.kind, match.gene, std::max(match.rank, kAlias)});
    }
    if (ensembl_species_.empty()) ensembl_species_ = ensembl_species(name);
  };
  for (GeneId id = 0; id < genes_.size(); ++id) {
    claim(genes_[id].name, {kGene, id, kName});
    if (genes_[id].symbol != genes_[id].name) claim(genes_[id].symbol, {kGene, id, kSymbol});
    for (const std::string& alias : genes_[id].aliases) claim(alias, {kGene, id, kAlias});
  }
  for (const Gene& feature : outside_) {
    claim(feature.name, {kOutside, 0, kName});
    if (feature.symbol != feature.name) claim(feature.symbol, {kOutside, 0, kSymbol});
    for (const std::string& alias : feature.aliases) claim(alias, {kOutside, 0, kOutsideAlias});
  }
  // Aliases stay out of the exact table, or one could beat a symbol typed in another case.
  std::vector<uint32_t> claimants(folded_.winners.size());
  for (const auto& [name, match, index] : proper_names) ++claimants[index];
  for (const auto& [name, match, index] : proper_names) {
    if (claimants[index] > 1) exact_.contest(name, match);
  }
}

bool GeneIndex::is_foreign_id(std::string_view name) const {
  const std::string_view species = ensembl_species(name);
  return !species.empty() && !ensembl_species_.empty() && !equal_ignoring_case(species, ensembl_species_);
}

NameMatch GeneIndex::find_literal(std::string_view name) const {
  const NameMatch exact = exact_.find(name);
  return exact.is_known() ? exact : folded_.find(to_lower(name));
}

NameMatch GeneIndex::find_single(std::string_view name) const {
  const auto without_version = [](std::string_view id) {
    const size_t dot = id.rfind('.');
    return dot != std::string_view::npos && is_letter(id[0]) && all_digits(id.substr(dot + 1))
               ? id.substr(0, dot)
               : id;
  };
  NameMatch match = find_literal(name);
  for (const auto strip : {without_taxon, without_database, bare_accession, +without_version}) {
    if (match.is_known()) break;
    if (const std::string_view bare = strip(name); bare.size() < name.size()) {
      match = find_literal(name = bare);
    }
  }
  return match;
}

NameMatch GeneIndex::find(std::string_view name) const {
  if (const NameMatch whole = find_literal(name); whole.is_known()) return whole;
  std::vector<std::string_view> parts = names_in_cell(name);
  // Beside a word, a number could be anything.
  if (!std::ranges::all_of(parts, all_digits)) std::erase_if(parts, all_digits);
  const bool is_fasta_title = name.find_first_of(";,") == std::string_view::npos && name.find('|') == 2;
  if (parts.empty() || is_fasta_title) {
    if (const NameMatch match = find_single(name); match.is_known() || parts.empty()) return match;
  }
  NameMatch agreed;
  for (const std::string_view part : parts) {
    const NameMatch match = find_single(part);
    if (match.found() && agreed.found() && match.gene != agreed.gene) return {NameMatch::Kind::kAmbiguous};
    if (match.kind < agreed.kind) agreed = match;
  }
  return agreed;
}

GeneList at_most(GeneList genes, size_t count) {
  const size_t all = genes.size();
  std::erase_if(genes, [&](GeneId gene) { return Random::mix(gene) % all >= count; });
  return genes;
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
