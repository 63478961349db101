// genelace groups: gene groups, their enriched terms, and the members that are unknown or do not fit.
#include <memory>

#include "cli/group_options.h"
#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class GroupsCommand : public Command {
 public:
  std::string name() const override { return "groups"; }
  std::string summary() const override { return "List gene groups and what they have in common"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            probability_option(options_.min_probability),
            {"--genes", "GENES", &centres_, "The groups around these genes, however they overlap"},
            fdr_option(options_.max_fdr),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const Result result = load_result(folder_);
    const GeneList centres =
        centres_.empty() ? GeneList() : genes_from_argument(centres_, result.genes(), progress);
    TableWriter out(output_);
    write_groups(out, groups_of(result, centres, options_, progress), result.enrichment(), result.genes());
    out.commit();
  }

 private:
  std::string folder_;
  GroupOptions options_;
  std::string centres_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> groups_command() { return std::make_unique<GroupsCommand>(); }

}  // namespace genelace
