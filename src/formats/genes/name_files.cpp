#include "formats/genes/name_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/error.h"
#include "core/gene_sets.h"
#include "core/identifiers.h"
#include "formats/genes/gff.h"
#include "formats/genes/gff_genes.h"
#include "formats/text/table_writer.h"

namespace genelace {
namespace {

constexpr std::string_view kSgd = "SGD_features";
constexpr std::string_view kGeneInfo = "NCBI gene_info";

void add_aliases(Gene& gene, std::string_view cell) {
  for (const auto alias : split(plain_text(cell), '|')) {
    if (!is_missing_name(alias)) gene.aliases.emplace_back(alias);
  }
}

GeneCatalogue read_sgd_features(Table& table) {
  constexpr size_t kSgdDescription = 15;
  GeneCatalogue found;
  while (table.next()) {
    if (table[3].empty()) continue;  // A part of a feature, such as an intron.
    Gene gene{clean_name(table[3]),
              std::string(table[4]),
              {std::string(table[0])},
              std::string(table[kSgdDescription])};
    add_aliases(gene, table[5]);
    const bool in_universe =
        equal_ignoring_case(table[1], "ORF") && !equal_ignoring_case(table[2], "Dubious");
    (in_universe ? found.genes : found.outside).push_back(std::move(gene));
  }
  return found;
}

enum GeneInfoColumn : uint8_t {
  kTaxon,
  kEntrez,
  kSymbol,
  kLocusTag,
  kSynonyms,
  kOtherIds,
  kDescription = 8,
  kType,
  kOfficialSymbol
};

/// Of a feature that the network leaves out, only the ids are needed.
Gene gene_of_info(const Table& row, bool ids_only) {
  const std::string_view tag = row[kLocusTag];
  Gene gene{clean_name(is_missing_mark(tag) ? row[kSymbol] : tag),
            std::string(row[kSymbol]),
            {std::string(row[kEntrez])}};
  // Other databases know "CELE_F56A8.1" as "F56A8.1".
  if (const std::string_view bare = tag.substr(tag.find('_') + 1);
      bare.size() < tag.size() && std::ranges::any_of(bare, is_letter)) {
    gene.aliases.emplace_back(bare);
  }
  if (!ids_only) add_aliases(gene, row[kSynonyms]);
  // NCBI calls MT-CO2 by the name COX2, which is also another gene's alias.
  if (!ids_only && row[kOfficialSymbol] != row[kSymbol]) add_aliases(gene, row[kOfficialSymbol]);
  if (!ids_only && !is_missing_name(row[kDescription])) gene.description = row[kDescription];
  for (const auto id : split(row[kOtherIds], '|')) {
    // OMIM's numbers also stand for diseases, and the Alliance repeats other databases' ids.
    if (id != "-" && !id.starts_with("MIM:") && !id.starts_with("AllianceGenome:")) {
      gene.aliases.emplace_back(without_database(id));
    }
  }
  return gene;
}

GeneCatalogue read_gene_info(Table& table, const NameOptions& options) {
  const std::vector<std::string>& taxa = options.taxa;
  table.read_header();
  std::map<std::string, GeneCatalogue, std::less<>> of_taxon;
  StringPool names;
  size_t kept = 0;
  while (table.next()) {
    if (table[kSymbol] == "NEWENTRY" || table[kType] == "biological-region" ||
        (!taxa.empty() && std::ranges::find(taxa, table[kTaxon]) == taxa.end())) {
      continue;
    }
    const std::string taxon(taxa.empty() ? table[kTaxon] : "");
    const bool is_kept = options.noncoding || equal_ignoring_case(table[kType], "protein-coding");
    Gene gene = gene_of_info(table, !is_kept);
    if (const size_t distinct = names.strings().size(); names.id(taxon + ' ' + gene.name) < distinct) {
      gene.name = table[kEntrez];  // A few symbols are used twice.
    }
    if (is_kept && ++kept > kMaxGenes) {
      table.fail(fmt::format("there are more than {} genes; give [genes] the organism's `taxon`", kMaxGenes));
    }
    (is_kept ? of_taxon[taxon].genes : of_taxon[taxon].outside).push_back(std::move(gene));
  }
  if (of_taxon.empty()) return {};
  auto& [taxon, commonest] =
      *std::ranges::max_element(of_taxon, {}, [](const auto& entry) { return entry.second.genes.size(); });
  commonest.taxa = {taxon};
  if (5 * commonest.genes.size() < 3 * kept) {
    throw Error(table.path(), "these are the genes of several organisms; give [genes] a `taxon`");
  }
  return std::move(commonest);
}

GeneCatalogue read_name_table(Table& table) {
  if (is_gene_column_title(table.sample()[0][0])) table.read_header();
  const auto description = table.find_column({"description", "gene_description", "product"});
  StringPool names;
  std::vector<Gene> genes;
  while (table.next()) {
    const std::string name = clean_name(table[0]);
    if (name.empty()) continue;
    const size_t index = names.id(name);
    if (index == kMaxGenes) table.fail(fmt::format("there are more than {} genes", kMaxGenes));
    if (index == genes.size()) genes.push_back({.name = name});
    Gene& gene = genes[index];
    if (description && gene.description.empty()) gene.description = plain_text(table[*description]);
    const bool takes_symbol = gene.symbol.empty() && description != 1 && !is_missing_name(table[1]);
    if (takes_symbol) gene.symbol = clean_name(table[1]);
    for (size_t column = takes_symbol ? 2 : 1; column < table.size(); ++column) {
      if (column != description) add_aliases(gene, table[column]);
    }
  }
  return {std::move(genes)};
}

/// Each list of one gene's names gives those that are new to the first gene that it names. Where lists
/// disagree about a new name, those that know their gene by its own name beat those that have only an alias.
void add_alias_file(const Path& path, const NameOptions& options, GeneCatalogue& catalogue) {
  const GeneIndex known(catalogue);
  catalogue.genes = known.genes();
  bool any_matched = false;
  StringPool new_names;
  std::vector<std::vector<NameMatch>> claims;
  const auto add = [&](std::span<const std::string_view> names) {
    NameMatch first;
    std::vector<std::string_view> unknown;
    for (const std::string_view name : names) {
      if (is_missing_name(name)) continue;
      const NameMatch match = known.find(name);
      if (!first.found()) first = match;
      if (!match.is_known()) unknown.push_back(without_taxon(name));
    }
    if (!first.found()) return;
    any_matched = true;
    for (const std::string_view name : unknown) {
      const size_t index = new_names.id(name);
      claims.resize(new_names.strings().size());
      claims[index].push_back(first);
    }
  };
  Table table(path);
  if (names_format(table) == kGeneInfo) {
    for (const Gene& gene : read_gene_info(table, options).genes) {
      std::vector<std::string_view> names{gene.name, gene.symbol};
      names.insert(names.end(), gene.aliases.begin(), gene.aliases.end());
      add(names);
    }
  }
  while (table.next()) add(std::array{table[0], table[1]});
  if (!any_matched) throw Error(path, "no row has a name that the names file knows");
  for (size_t i = 0; i < claims.size(); ++i) {
    const NameMatch::Rank best = std::ranges::min(claims[i], {}, &NameMatch::rank).rank;
    for (const NameMatch& claim : claims[i]) {
      if (claim.rank == best) catalogue.genes[claim.gene].aliases.push_back(new_names.strings()[i]);
    }
  }
  for (Gene& gene : catalogue.genes) sort_unique(gene.aliases);
}

}  // namespace

std::string names_format(const Table& table) {
  const Table::Row& first = table.sample()[0];
  const Table::Row& row = table.sample().back();
  if (column_key(first[0]) == "taxid" && first.size() > kType) return std::string(kGeneInfo);
  const bool is_sgd =
      row.size() >= 6 && row[0].size() == 10 && to_lower(row[0][0]) == 's' && all_digits(row[0].substr(1));
  return is_sgd ? std::string(kSgd) : "";
}

GeneIndex read_gene_names(const Path& path, const NameOptions& options, FileAccount* account) {
  GeneCatalogue found;
  std::string format = "GFF3";
  if (is_gff(path)) {
    found = read_gff_genes(path);
  } else {
    Table table(path, {.min_columns = 1, .ragged = true});
    format = names_format(table);
    if (format == kGeneInfo) {
      found = read_gene_info(table, options);
    } else {
      found = format == kSgd ? read_sgd_features(table) : read_name_table(table);
    }
  }
  if (options.noncoding) std::ranges::move(std::exchange(found.outside, {}), std::back_inserter(found.genes));
  if (!options.taxa.empty()) {
    found.taxa = options.taxa;
  } else if (!found.taxa.empty() && options.strains_of) {
    found.taxa = options.strains_of(found.taxa[0]);
  }
  if (found.genes.empty()) {
    throw Error(path,
                options.taxa.empty() ? "the file names no genes" : "the file names no genes of this `taxon`");
  }
  if (found.genes.size() > kMaxGenes) {
    throw Error(path, fmt::format("there are more than {} genes", kMaxGenes));
  }
  if (account) {
    *account = {format.empty() ? "table of names" : format, found.genes.size() + found.outside.size()};
    if (!found.outside.empty()) account->skip(kNoncoding, 0, found.outside.size());
  }
  for (const Path& more : options.aliases) add_alias_file(more, options, found);
  return GeneIndex(std::move(found));
}

void write_gene_names(const Path& path, const GeneIndex& genes) {
  TableWriter out(path);
  out.row("gene", "symbol", "aliases", "description");
  for (const Gene& gene : genes.genes()) {
    out.row(gene.name, gene.symbol, join(gene.aliases, "|"), gene.description);
  }
  out.commit();
}

}  // namespace genelace
