// genelace rank: candidate genes for a process.
#include <fmt/format.h>

#include <memory>

#include "cli/command.h"
#include "cli/gene_arguments.h"
#include "core/error.h"
#include "network/association/links.h"
#include "network/query/seed_ranking.h"
#include "store/network/answers.h"

namespace genelace {
namespace {

GeneList find_seeds(const std::string& argument, const ResultFolder& result, Progress& progress) {
  std::error_code too_long;
  if (std::filesystem::exists(argument, too_long) || result.genes().find(argument).found()) {
    return genes_from_argument(argument, result.genes(), progress);
  }
  const bool are_go_ids = to_lower(trim(argument)).starts_with("go:");
  const GeneSets terms = result.inherited_terms();
  GeneList seeds;
  for (const std::string_view wanted : are_go_ids ? split(argument, ',') : std::vector{trim(argument)}) {
    const GeneSet* term = find_set(terms, wanted);
    if (!term && are_go_ids) {
      throw Error("no gene of this result is annotated to " + in_quotes(wanted) +
                  "; it holds only the terms of its reference's `aspect`, which are processes by default");
    }
    if (!term) return genes_from_argument(argument, result.genes(), progress);
    progress.note(fmt::format("seeds: the {} genes of {} {}", term->genes.size(), term->id, term->name));
    seeds.insert(seeds.end(), term->genes.begin(), term->genes.end());
  }
  sort_unique(seeds);
  return seeds;
}

class RankCommand : public Command {
 public:
  std::string name() const override { return "rank"; }
  std::string summary() const override { return "Rank candidate genes for a process"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {"--seeds", "GENES", &seeds_,
             "A file of genes, names with commas between, or a term's id or name", true},
            {"--method", "NAME", &method_, "sum is the paper's rule", false, {"diffusion", "sum"}},
            {"--exclude", "GENES", &exclude_, "Genes to leave out of the list"},
            {"--without", "NAME", &without_,
             "Data sets or channels to ignore, such as the one that the seeds came from"},
            seed_option(seed_),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const ResultFolder result(folder_);
    const GeneIndex& genes = result.genes();
    const GeneList seeds = find_seeds(seeds_, result, progress);
    const GeneList excluded = exclude_.empty() ? GeneList() : genes_from_argument(exclude_, genes, progress);

    const auto [direct, diffusing] = links(result);
    const SeedRanking ranking(direct, diffusing, genes.size());
    progress.note(describe_check(ranking.check(seeds, seed_)));

    TableWriter out(output_);
    write_candidates(out,
                     list_candidates(ranking.scores(seeds), direct.empty() ? diffusing : direct,
                                     membership(seeds, genes.size()), membership(excluded, genes.size())),
                     genes);
    out.commit();
  }

 private:
  WeightedLinks links(const ResultFolder& result) const {
    if (method_ == "sum") {
      return {without_.empty() ? result.network().links : result.summed_evidence_without(without_)};
    }
    if (without_.empty()) return balanced_for_ranking(result.weighted_links());
    return {.experiments = sharpened_links(result.summed_evidence_without(without_), result.genes().size())};
  }

  std::string folder_;
  std::string seeds_;
  std::string method_ = "diffusion";
  std::string exclude_;
  std::vector<std::string> without_;
  size_t seed_ = 1;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> rank_command() { return std::make_unique<RankCommand>(); }

}  // namespace genelace
