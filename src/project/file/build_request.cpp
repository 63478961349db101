#include "project/file/build_request.h"

#include <algorithm>

#include "core/error.h"
#include "core/gene_sets.h"

namespace genelace {
namespace {

template <typename Enum>
Enum named(const std::string& name, const std::vector<std::string>& names) {
  const size_t place = std::ranges::find(names, name) - names.begin();
  if (place == names.size()) throw UsageError("there is no " + in_quotes(name) + suggestion(name, names));
  return static_cast<Enum>(place);
}

}  // namespace

std::vector<std::string> build_methods() {
  return {kMethodNames.begin(), kMethodNames.begin() + static_cast<int>(Method::kDiffusion)};
}

std::vector<std::string> learned_parts() { return {kLearnedPartNames.begin(), kLearnedPartNames.end()}; }

NetworkLimits network_limits(const Section& section) {
  section.allow_only({"links_per_gene", "min_score", "best_links"});
  const NetworkLimits usual;
  return {section.count("links_per_gene", usual.links_per_gene, 1),
          section.number("min_score", usual.min_score, -100, 100),
          section.count("best_links", usual.best_links)};
}

MagicOptions magic_options(const Section& section) {
  section.allow_only({"model", "learn", "clusterings", "clusters"});
  MagicOptions options{.clusterings = {}, .clusters = section.count("clusters", 0, 2)};
  if (section.has("learn")) options.learn = section.flag("learn", false);
  const Section::Texts all(kClusteringNames.begin(), kClusteringNames.end());
  for (const std::string& name : section.choices("clusterings", all, all)) {
    options.clusterings.push_back(named<Clustering>(name, all));
  }
  sort_unique(options.clusterings);
  return options;
}

BuildOptions build_options(const BuildRequest& request, const Project& project) {
  if (!request.without.empty() && request.method != name_of(Method::kLearned)) {
    throw UsageError("only the learned method has parts to do without");
  }
  BuildOptions options{named<Method>(request.method, build_methods()),
                       {},
                       request.seed,
                       network_limits(project.network),
                       magic_options(project.magic)};
  for (const std::string& part : request.without) {
    options.without.push_back(named<LearnedPart>(part, learned_parts()));
  }
  return options;
}

}  // namespace genelace
