#include "cli/build_options.h"

#include "genelace/common.h"

namespace genelace {

std::vector<Option> BuildArguments::options(const std::vector<Option>& own) {
  std::vector<Option> all{
      project_argument(project),
      {"--method", "NAME", &chosen.method, "How to merge the evidence", false, build_methods()},
      {"--hold-out", "FILE", &chosen.hold_out, "Genes whose annotations no step may see"},
      {"--without", "PART", &chosen.without, "Parts of the learned model to switch off", false,
       learned_parts()},
      seed_option(chosen.seed)};
  all.insert(all.begin() + 1, own.begin(), own.end());
  return all;
}

const BuildRequest& BuildArguments::checked() const {
  if (!chosen.without.empty() && chosen.method != "learned") {
    throw UsageError("--without applies only to the learned method");
  }
  return chosen;
}

}  // namespace genelace
