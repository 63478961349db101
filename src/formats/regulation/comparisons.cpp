#include "formats/regulation/comparisons.h"

#include "core/error.h"
#include "formats/genes/labels.h"

namespace genelace {

std::optional<Comparisons> Comparisons::find(const Table& table, const Layout& layout) {
  const auto first = table.find_column({"sample_1"});
  const auto second = table.find_column({"sample_2"});
  if (!first || !second || layout[*first].is_numeric()) return std::nullopt;
  Comparisons found;
  found.first_ = *first;
  found.second_ = *second;
  found.status_ = table.find_column({"status"});
  Table rows(table.path());
  for (rows.read_header(true); rows.next();) found.contrasts_.try_emplace(found.samples_of(rows));

  bool any_control = false;
  for (auto& [samples, contrast] : found.contrasts_) {
    const auto& [denominator, numerator] = samples;
    const bool upside_down = names_control(numerator) && !names_control(denominator);
    if (!found.are_several()) {
      contrast = {"", upside_down};
    } else if (names_control(numerator) != names_control(denominator)) {
      contrast = {upside_down ? denominator : numerator, upside_down};
      any_control = true;
    }
  }
  if (found.are_several() && !any_control) {
    throw Error(table.path(),
                "the rows compare several pairs of samples, and none is called WT or control; rename the "
                "control, or keep one comparison in each file");
  }
  return found;
}

const Comparisons::Contrast* Comparisons::of(const Table& row) const {
  if (status_ && is_any_of(row[*status_], {"NOTEST", "LOWDATA", "HIDATA", "FAIL"})) return nullptr;
  const auto& contrast = contrasts_.at(samples_of(row));
  return contrast ? &*contrast : nullptr;
}

std::pair<std::string, std::string> Comparisons::samples_of(const Table& row) const {
  return {std::string(row[first_]), std::string(row[second_])};
}

}  // namespace genelace
