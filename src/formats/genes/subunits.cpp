#include "formats/genes/subunits.h"

#include <algorithm>
#include <string>

namespace genelace {
namespace {

/// Bacteria name genes by three letters, and one more for each member of a system.
constexpr size_t kStem = 3;

/// None unless every name is known.
GeneList all_known(const std::vector<std::string>& parts, const NameResolver& names) {
  GeneList genes;
  for (const std::string& part : parts) {
    if (!names.knows(part)) return {};
    genes.push_back(names.find(part).gene);
  }
  return genes.size() > 1 ? genes : GeneList();
}

}  // namespace

GeneList subunits_named(std::string_view name, const NameResolver& names) {
  // Without a names file the complex itself was collected as a gene, so its own name cannot settle the
  // matter.
  const NameMatch whole = names.find(name);
  if (whole.found() && !(*names.index())[whole.gene].symbol.empty() &&
      whole.rank <= NameMatch::Rank::kSymbol) {
    return {};
  }
  const std::string stem(name.substr(0, kStem));
  std::vector<std::string> parts;
  if (const size_t joint = name.find_first_of("-:+"); joint != std::string_view::npos) {
    for (const std::string_view part : split(name, name[joint])) parts.emplace_back(part);
  } else if (name.size() >= kStem && std::ranges::all_of(name, is_letter)) {
    for (const char letter : name.size() == kStem ? "AB" : name.substr(kStem)) parts.push_back(stem + letter);
  }
  return all_known(parts, names);
}

}  // namespace genelace
