// genelace rank: candidate genes for a process.

#include <fmt/format.h>

#include <memory>

#include "cli/command.h"
#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

GeneList find_seeds(const std::string& argument, const Result& result, Progress& progress) {
  std::error_code too_long;
  const auto terms = std::filesystem::exists(argument, too_long) ? std::vector<const GeneSet*>()
                                                                 : result.terms_named(argument);
  for (const GeneSet* term : terms) {
    progress.note(fmt::format("seeds: the {} genes of {} {}", term->genes.size(), term->id, term->name));
  }
  return terms.empty() ? genes_from_argument(argument, result.genes(), progress) : genes_of(terms);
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
    const Result result = load_result(folder_);
    const GeneIndex& genes = result.genes();
    const GeneList seeds = find_seeds(seeds_, result, progress);
    const GeneList excluded = exclude_.empty() ? GeneList() : genes_from_argument(exclude_, genes, progress);

    const Ranker ranker(result, {method_ == "sum" ? RankMethod::kSum : RankMethod::kDiffusion, without_});
    progress.note(describe_check(ranker.check(seeds, seed_)));

    TableWriter out(output_);
    write_candidates(out, ranker.candidates(seeds, excluded), genes);
    out.commit();
  }

 private:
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
