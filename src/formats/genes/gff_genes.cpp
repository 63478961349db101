#include "formats/genes/gff_genes.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "core/error.h"
#include "core/gene_sets.h"
#include "core/identifiers.h"
#include "formats/genes/gff.h"
#include "formats/genes/name_resolver.h"

namespace genelace {
namespace {

std::string unescaped(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    unsigned code = 0;
    const bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                           std::from_chars(&text[i + 1], &text[i + 2] + 1, code, 16).ptr == &text[i + 2] + 1;
    plain += is_escape ? static_cast<char>(code) : text[i];
    i += is_escape ? 2 : 0;
  }
  return plain;
}

/// Without the "gene-" of NCBI or the "transcript:" of Ensembl.
std::string_view bare_id(std::string_view id) {
  const size_t end = id.find_first_of("-:");
  return end != std::string_view::npos &&
                 is_any_of(id.substr(0, end), {"gene", "rna", "cds", "transcript", "mrna"})
             ? id.substr(end + 1)
             : id;
}

struct Feature {
  std::string parent;
  Gene names;
  bool is_gene = false;
  bool codes = false;
};

void describe(const GffRow& row, Feature& feature) {
  feature.parent = row.attribute("Parent").substr(0, row.attribute("Parent").find(','));
  feature.is_gene = feature.is_gene || to_lower(row.type).ends_with("gene");
  feature.codes = feature.codes || equal_ignoring_case(row.type, "CDS");
  const auto first_of = [&](std::initializer_list<std::string_view> keys) {
    const auto* key = std::ranges::find_if(keys, [&](auto name) { return !row.attribute(name).empty(); });
    return key == keys.end() ? "" : clean_name(unescaped(bare_id(row.attribute(*key))));
  };
  Gene& names = feature.names;
  names.name = first_of({"locus_tag", "gene_id", "ID"});
  names.symbol = first_of({"gene", "gene_name", "Name"});
  const std::string_view description = row.attribute(feature.codes ? "product" : "description");
  names.description = unescaped(description.substr(0, description.find(" [Source:")));
  names.aliases.push_back(unescaped(bare_id(row.attribute("ID"))));
  for (const char* key :
       {"ID", "Name", "Alias", "gene_synonym", "old_locus_tag", "transcript_id", "protein_id"}) {
    for (const std::string_view id : split(row.attribute(key), ',')) names.aliases.push_back(unescaped(id));
  }
  for (const std::string_view id : split(row.attribute("Dbxref"), ',')) {
    if (is_any_of(id.substr(0, id.find(':')), {"GeneID", "SGD", "HGNC", "MGI", "UniProtKB",
                                               "UniProtKB/Swiss-Prot", "UniProtKB/TrEMBL"})) {
      names.aliases.emplace_back(without_database(id));
    }
  }
  sort_unique(names.aliases);
}

std::vector<Feature> read_features(const Path& path, StringPool& ids, std::vector<std::string>& taxa) {
  std::vector<Feature> features;
  read_gff(path, [&](const GffRow& row, const LineReader& lines) {
    if (row.attributes.starts_with("gene_id \"")) lines.fail("this is GTF; give the genome's GFF3 file");
    const std::string type = to_lower(row.type);
    if (type == "region" && taxa.empty()) {
      for (const std::string_view id : split(row.attribute("Dbxref"), ',')) {
        if (id.starts_with("taxon:")) taxa.emplace_back(id.substr(id.find(':') + 1));
      }
    }
    const auto is_kind = [&](std::string_view ending) { return type.ends_with(ending); };
    if (type != "cds" &&
        std::ranges::none_of(std::array{"gene", "rna", "transcript", "gene_segment"}, is_kind)) {
      return;
    }
    const std::string id = row.attribute("ID").empty() ? "CDS of " + std::string(row.attribute("Parent"))
                                                       : std::string(row.attribute("ID"));
    const size_t index = ids.id(id);
    if (index == features.size()) features.emplace_back();
    describe(row, features[index]);
  });
  return features;
}

}  // namespace

GeneSets read_gff_families(const Path& path, NameResolver& names) {
  names.account().format = "protein families of a GFF3 file";
  std::map<std::string, GeneList> genes_of;
  read_gff(path, [&](const GffRow& row, const LineReader& lines) {
    if (!equal_ignoring_case(row.type, "CDS")) return;
    std::vector<std::string_view> ids;
    for (const char* key : {"locus_tag", "protein_id", "Parent", "ID"}) {
      if (!row.attribute(key).empty()) ids.push_back(row.attribute(key));
    }
    const auto gene =
        names.count_row(ids.empty() ? std::nullopt : names.resolve_any(ids), lines.line_number());
    for (const std::string_view id : split(row.attribute("Dbxref"), ',')) {
      if (gene && is_any_of(id.substr(0, id.find(':')), {"InterPro", "Pfam", "TIGRFAM"})) {
        genes_of[std::string(id)].push_back(*gene);
      }
    }
  });
  if (genes_of.empty()) throw Error(path, "no coding sequence refers to an InterPro, Pfam or TIGRFAM family");
  return sets_from(std::move(genes_of));
}

GeneCatalogue read_gff_genes(const Path& path) {
  constexpr size_t kDeepest = 5;
  StringPool ids;
  GeneCatalogue found;
  std::vector<Feature> features = read_features(path, ids, found.taxa);
  const bool any_code = std::ranges::any_of(features, &Feature::codes);
  std::vector<Feature*> roots;
  for (Feature& feature : features) {
    Feature* root = &feature;
    for (size_t depth = 0; depth < kDeepest && !root->is_gene; ++depth) {
      if (const auto parent = ids.find(root->parent)) root = &features[*parent];
    }
    if (root == &feature) {
      roots.push_back(root);
      continue;
    }
    root->codes = root->codes || feature.codes;
    if (root->names.description.empty()) root->names.description = feature.names.description;
    std::ranges::move(feature.names.aliases, std::back_inserter(root->names.aliases));
  }
  StringPool taken;
  for (Feature* root : roots) {
    Gene& gene = root->names;
    if (gene.symbol == gene.name) gene.symbol.clear();
    sort_unique(gene.aliases);
    std::erase_if(gene.aliases, [&](const std::string& alias) {
      return alias.empty() || alias == gene.name || alias == gene.symbol;
    });
    const size_t distinct = taken.strings().size();
    // NCBI lists a gene of both sex chromosomes again as "SHOX-2".
    const bool is_copy = gene.name == gene.symbol + "-2";
    if (gene.name.empty() || taken.id(is_copy ? gene.symbol : gene.name) < distinct) continue;
    (root->codes || !any_code ? found.genes : found.outside).push_back(std::move(gene));
  }
  return found;
}

}  // namespace genelace
