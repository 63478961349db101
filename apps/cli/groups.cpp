// genelace groups: gene groups, their enriched terms, and the members that are unknown or do not fit.
#include <algorithm>
#include <memory>

#include "cli/gene_arguments.h"
#include "cli/group_table.h"

namespace genelace {
namespace {

class GroupsCommand : public Command {
 public:
  std::string name() const override { return "groups"; }
  std::string summary() const override { return "List gene groups and what they have in common"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            settings_.probability_option(),
            {"--genes", "GENES", &centres_, "The groups around these genes, however they overlap"},
            settings_.fdr_option(),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const Result result = load_result(folder_);
    const GeneIndex& genes = result.genes();
    const std::vector<bool> all(genes.size(), true);
    const Graph graph = strong_links(result, settings_.min_probability, all, progress);
    NamedGroups groups;
    const auto add = [&](GeneGroup group) {
      groups.push_back(
          {display_name(genes[group.centre]), std::move(group.members), genes[group.centre].description});
    };
    if (centres_.empty()) {
      std::ranges::for_each(distinct_groups(graph), add);
    } else {
      for (const GeneId centre : genes_from_argument(centres_, genes, progress)) {
        add(group_around(graph, centre));
      }
    }
    write_groups(groups, result, Enrichment(result.inherited_terms(), all), settings_.max_fdr, output_);
  }

 private:
  std::string folder_;
  GroupSettings settings_;
  std::string centres_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> groups_command() { return std::make_unique<GroupsCommand>(); }

}  // namespace genelace
