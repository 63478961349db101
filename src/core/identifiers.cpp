#include "core/identifiers.h"

#include <algorithm>

#include "core/strings.h"

namespace genelace {
namespace {

constexpr size_t kNone = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

bool is_ensembl(std::string_view id) {
  constexpr size_t kNumberLength = 11;
  const size_t number = id.find_first_of(kDigits);
  return id.size() > kNumberLength + 3 && equal_ignoring_case(id.substr(0, 3), "ENS") &&
         number == id.size() - kNumberLength && all_digits(id.substr(number));
}

bool is_refseq(std::string_view id) {
  return id.size() > 8 && id[2] == '_' && all_digits(id.substr(3)) &&
         is_any_of(id.substr(0, 2), {"NM", "NP", "NR", "XM", "XP", "XR", "WP", "YP"});
}

bool is_uniprot(std::string_view id) {
  if ((id.size() != 6 && id.size() != 10) || !is_letter(id[0]) || !is_digit(id[1]) || !is_digit(id[5])) {
    return false;
  }
  return is_any_of(id.substr(0, 1), {"O", "P", "Q"}) ? id.size() == 6
                                                     : is_letter(id[2]) && is_digit(id.back());
}

}  // namespace

std::string_view without_taxon(std::string_view name) {
  const size_t dot = name.find('.');
  const bool has_taxon = dot >= 3 && dot != kNone && dot + 1 < name.size() &&
                         all_digits(name.substr(0, dot)) && is_letter(name[dot + 1]);
  return has_taxon ? name.substr(dot + 1) : name;
}

std::string_view bare_accession(std::string_view name) {
  constexpr std::string_view kSecondCopy = "_PAR_Y";  // GENCODE's mark of a gene on both sex chromosomes.
  const auto* const end = std::ranges::find_if(name, [](char c) { return c == '.' || c == '-'; });
  if (end == name.end()) return name;
  const std::string_view id(name.begin(), end);
  std::string_view suffix(end + 1, name.end());
  if (suffix.ends_with(kSecondCopy)) suffix.remove_suffix(kSecondCopy.size());
  return all_digits(suffix) && (*end == '-' ? is_uniprot(id) : is_ensembl(id) || is_refseq(id)) ? id : name;
}

bool is_accession(std::string_view name) {
  const std::string_view id = bare_accession(without_taxon(name));
  return is_ensembl(id) || is_refseq(id) || is_uniprot(id);
}

std::string_view ensembl_species(std::string_view name) {
  const std::string_view id = bare_accession(without_taxon(name));
  return is_ensembl(id) ? id.substr(0, id.find_first_of(kDigits) - 1) : std::string_view();
}

std::string_view without_database(std::string_view name) {
  if (name.starts_with("sp|") || name.starts_with("tr|")) return name.substr(3, name.find('|', 3) - 3);
  const size_t colon = name.find(':');
  if (colon == kNone) return name;
  const std::string_view id = name.substr(colon + 1);
  const bool is_entrez =
      is_any_of(name.substr(0, colon), {"GeneID", "NCBIGene", "NCBI_Gene", "NCBI", "Entrez", "EntrezGene",
                                        "entrez gene/locuslink", "LocusLink"});
  return all_digits(id) && !is_entrez ? name : id;
}

std::vector<std::string_view> names_in_cell(std::string_view cell) {
  // A single underscore is part of many names, but of no Ensembl id.
  const bool joins_ensembl = !ensembl_species(cell.substr(0, cell.find('_'))).empty() ||
                             !ensembl_species(cell.substr(cell.rfind('_') + 1)).empty();
  for (const std::string_view separator : {"///", ";", ",", joins_ensembl ? "_" : "__", " (", "|"}) {
    if (cell.find(separator) == kNone) continue;
    std::vector<std::string_view> names;
    for (size_t start = 0, end = 0; end != kNone; start = end + separator.size()) {
      end = cell.find(separator, start);
      std::string_view name = trim(cell.substr(start, end - start));
      if (separator == " (" && name.ends_with(')')) name.remove_suffix(1);
      if (!name.empty()) names.push_back(name);
    }
    return names;
  }
  return {};
}

std::optional<uint32_t> pubmed_number(std::string_view id) {
  constexpr size_t kMostDigits = 9;
  const size_t start = std::min(id.size(), id.find_first_of(kDigits));
  const std::string_view digits = id.substr(start);
  const bool is_pubmed = is_any_of(id.substr(0, start), {"", "PMID", "PMID:", "PMID_", "pubmed:"});
  if (!is_pubmed || digits.empty() || digits.size() > kMostDigits || !all_digits(digits)) return std::nullopt;
  return std::stoul(std::string(digits));
}

}  // namespace genelace
