#include "io/name_files.h"

#include <fmt/format.h>

#include <map>

#include "core/error.h"
#include "core/gene_sets.h"
#include "io/gff.h"
#include "io/gff_genes.h"
#include "io/table_writer.h"

namespace genelace {
namespace {

constexpr std::string_view kSgd = "SGD_features";
constexpr std::string_view kGeneInfo = "NCBI gene_info";

void add_aliases(Gene& gene, std::string_view cell) {
  for (const auto alias : split(plain_text(cell), '|')) {
    if (!is_missing_mark(alias)) gene.aliases.emplace_back(alias);
  }
}

GeneCatalogue read_sgd_features(Table& table) {
  GeneCatalogue found;
  while (table.next()) {
    if (table[3].empty()) continue;  // A part of a feature, such as an intron.
    Gene gene{std::string(table[3]), std::string(table[4]), {std::string(table[0])}};
    add_aliases(gene, table[5]);
    const bool in_universe =
        equal_ignoring_case(table[1], "ORF") && !equal_ignoring_case(table[2], "Dubious");
    (in_universe ? found.genes : found.outside).push_back(std::move(gene));
  }
  return found;
}

enum GeneInfoColumn : uint8_t { kTaxon, kEntrez, kSymbol, kLocusTag, kSynonyms, kOtherIds, kType = 9 };

Gene gene_of_info(const Table& row) {
  const std::string_view tag = row[kLocusTag];
  Gene gene{std::string(is_missing_mark(tag) ? row[kSymbol] : tag),
            std::string(row[kSymbol]),
            {std::string(row[kEntrez])}};
  // Other databases know "CELE_F56A8.1" as "F56A8.1".
  if (const std::string_view bare = tag.substr(tag.find('_') + 1);
      bare.size() < tag.size() && std::ranges::any_of(bare, is_letter)) {
    gene.aliases.emplace_back(bare);
  }
  add_aliases(gene, row[kSynonyms]);
  for (const auto id : split(row[kOtherIds], '|')) {
    const std::string_view bare = id.substr(id.find(':') + 1);
    if (!is_missing_mark(id) && !all_digits(bare)) {
      gene.aliases.emplace_back(bare);  // Bare numbers are Entrez's.
    }
  }
  return gene;
}

GeneCatalogue read_gene_info(Table& table, const std::vector<std::string>& taxa) {
  table.read_header();
  std::map<std::string, GeneCatalogue, std::less<>> of_taxon;
  StringPool names;
  size_t kept = 0;
  while (table.next()) {
    if (table[kSymbol] == "NEWENTRY" ||
        (!taxa.empty() && std::ranges::find(taxa, table[kTaxon]) == taxa.end())) {
      continue;
    }
    const std::string taxon(taxa.empty() ? table[kTaxon] : "");
    Gene gene = gene_of_info(table);
    if (const size_t distinct = names.strings().size(); names.id(taxon + ' ' + gene.name) < distinct) {
      gene.name = table[kEntrez];  // A few symbols are used twice.
    }
    const bool codes = equal_ignoring_case(table[kType], "protein-coding");
    if (codes && ++kept > kMaxGenes) {
      table.fail(fmt::format("there are more than {} genes; give [genes] the organism's `taxon`", kMaxGenes));
    }
    if (!codes && table[kType] == "biological-region") continue;
    (codes ? of_taxon[taxon].genes : of_taxon[taxon].outside).push_back(std::move(gene));
  }
  if (of_taxon.empty()) return {};
  GeneCatalogue& commonest = std::ranges::max_element(of_taxon, {}, [](const auto& entry) {
                               return entry.second.genes.size();
                             })->second;
  if (5 * commonest.genes.size() < 3 * kept) {
    throw Error(table.path(), "these are the genes of several organisms; give [genes] a `taxon`");
  }
  return std::move(commonest);
}

GeneCatalogue read_name_table(Table& table) {
  if (is_gene_column_title(table.sample()[0][0])) table.read_header();
  StringPool names;
  std::vector<Gene> genes;
  while (table.next()) {
    if (table[0].empty()) continue;
    const size_t index = names.id(plain_text(table[0]));
    if (index == kMaxGenes) table.fail(fmt::format("there are more than {} genes", kMaxGenes));
    if (index == genes.size()) genes.push_back({.name = names.strings().back()});
    Gene& gene = genes[index];
    const bool takes_symbol = gene.symbol.empty() && !is_missing_mark(table[1]);
    if (takes_symbol) gene.symbol = plain_text(table[1]);
    for (size_t column = takes_symbol ? 2 : 1; column < table.size(); ++column) {
      add_aliases(gene, table[column]);
    }
  }
  return {std::move(genes)};
}

/// Each list of one gene's names gives those that are new to the first gene that it names.
void add_alias_file(const Path& path, const std::vector<std::string>& taxa, GeneCatalogue& catalogue) {
  const GeneIndex known(catalogue.genes, catalogue.outside);
  catalogue.genes = known.genes();
  size_t matched = 0;
  const auto add = [&](const std::vector<std::string>& names) {
    const auto first =
        std::ranges::find_if(names, [&](const std::string& name) { return known.find(name).found(); });
    if (first == names.end()) return;
    ++matched;
    for (const std::string& name : names) {
      if (!is_missing_mark(name) && known.find(name).kind == NameMatch::Kind::kUnknown) {
        catalogue.genes[known.find(*first).gene].aliases.emplace_back(without_taxon(name));
      }
    }
  };
  Table table(path);
  if (names_format(table) == kGeneInfo) {
    for (Gene& gene : read_gene_info(table, taxa).genes) {
      gene.aliases.insert(gene.aliases.begin(), {gene.name, gene.symbol});
      add(gene.aliases);
    }
  }
  while (table.next()) add({std::string(table[0]), std::string(table[1])});
  if (matched == 0) throw Error(path, "no row has a name that the names file knows");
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
      found = read_gene_info(table, options.taxa);
    } else {
      found = format == kSgd ? read_sgd_features(table) : read_name_table(table);
    }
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
    if (!found.outside.empty()) {
      account->skip("that are dubious or code for no protein", 0, found.outside.size());
    }
  }
  for (const Path& more : options.aliases) add_alias_file(more, options.taxa, found);
  return GeneIndex(std::move(found.genes), found.outside);
}

void write_gene_names(const Path& path, const GeneIndex& genes) {
  TableWriter out(path);
  out.row("gene", "symbol", "aliases");
  for (const Gene& gene : genes.genes()) out.row(gene.name, gene.symbol, join(gene.aliases, "|"));
  out.commit();
}

}  // namespace genelace
