// genelace rank: candidate genes for a process, a disease or a trait.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "cli/command.h"
#include "genelace/build.h"
#include "genelace/common.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class RankCommand : public Command {
 public:
  std::string name() const override { return "rank"; }
  std::string summary() const override {
    return "Rank candidate genes, from a list or from a score for each gene";
  }

  std::vector<Option> options() override {
    return {
        result_argument(folder_),
        {"--seeds", "GENES", &seeds_, "A file of genes, names with commas between, or a term's id or name"},
        {"--sets", "GMT", &sets_, "Many lists of seeds, which are answered in turn"},
        {"--scores", "FILE", &scores_, "A score for each gene: a GWAS by MAGMA, a screen, or a DESeq2 table"},
        {"--score", "COLUMN", &score_column_, "The column of that table to use"},
        {.flags = "--top",
         .value_name = "N",
         .target = &top_,
         .help = "How many candidates to list (default: all, or 100 for each set)",
         .least = 1},
        {"--method",
         "NAME",
         &method_,
         "sum is the paper's rule",
         false,
         {kRankMethodNames.begin(), kRankMethodNames.end()}},
        {"--table", "NAME", &table_, "With --seeds: what to show", false, {"candidates", "channels"}},
        {"--exclude", "GENES", &exclude_, "Genes to leave out of the list"},
        {"--without", "NAME", &without_,
         "Data sets or channels to ignore, such as the one that the seeds came from"},
        seed_option(seed_),
        output_option(output_)};
  }

  void run(Progress& progress) const override {
    if (std::ranges::count(std::array{seeds_, sets_, scores_}, "") != 2) {
      throw UsageError("give one of --seeds, --sets and --scores");
    }
    if (!scores_.empty() && method_ != "learned") throw UsageError("--scores has only the learned method");
    if (seeds_.empty() && table_ == "channels") throw UsageError("--table channels goes with --seeds");
    if (scores_.empty() && !score_column_.empty()) throw UsageError("--score goes with --scores");
    const Result result = load_result(folder_);
    const GeneIndex& genes = result.genes();
    SeedQuery query{
        .excluded = exclude_.empty() ? GeneList() : genes_from_argument(exclude_, genes, progress),
        .top = top_ > 0 ? top_ : SIZE_MAX,
        .checks = true,
        .seed = seed_};
    const RankOptions options{rank_method_named(method_), without_};
    TableWriter out(output_);
    if (!scores_.empty()) {
      const ScoreAnswer answer =
          rank_by_scores(result, statistics_from({scores_}, score_column_, genes, progress), without_);
      progress.note(describe_prediction(answer));
      write_scored_candidates(out, answer.best(query.top, query.excluded), genes);
    } else if (!sets_.empty()) {
      query.top = top_ > 0 ? top_ : kCandidatesOfSet;
      write_set_candidates(out, sets_from_file(sets_, genes, progress), Ranker(result, options), query,
                           genes);
    } else {
      query.seeds = seeds_from_argument(seeds_, result, progress);
      const auto [candidates, check] = Ranker(result, options).answer(query);
      progress.note(describe_check(check));
      table_ == "channels" ? write_channel_checks(out, check) : write_candidates(out, candidates, genes);
    }
    out.commit();
  }

 private:
  std::string folder_;
  std::string seeds_;
  std::string sets_;
  std::string scores_;
  std::string score_column_;
  size_t top_ = 0;
  std::string method_ = "learned";
  std::string table_ = "candidates";
  std::string exclude_;
  std::vector<std::string> without_;
  size_t seed_ = 1;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> rank_command() { return std::make_unique<RankCommand>(); }

}  // namespace genelace
