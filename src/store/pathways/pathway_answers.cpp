#include "store/pathways/pathway_answers.h"

#include <fmt/format.h>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/parallel.h"
#include "core/strings.h"
#include "formats/genes/gene_arguments.h"
#include "pathways/coherence.h"
#include "store/pathways/pathway_tables.h"

namespace genelace {
namespace {

void report_accuracy(std::string_view what, const CrossValidation& validation, Progress& progress) {
  if (validation.cases == 0) return;
  std::vector<std::string> figures;
  figures.reserve(validation.predictors.size());
  for (const auto& [name, accuracy] : validation.predictors) {
    figures.push_back(fmt::format("{} {:.0f}%", name, 100 * accuracy));
  }
  progress.note(fmt::format("cross-validated on {} {}: {}", validation.cases, what, join(figures, "; ")));
}

using Profiles = std::vector<const DeletionProfile*>;

/// By their own name, or by the deleted gene's.
Profiles find_profiles(const PathwayStudy& study, const std::string& name) {
  const NameMatch gene = study.genes.find(name);
  Profiles found;
  std::vector<std::string> known;
  for (const DeletionProfile& profile : study.profiles) {
    known.push_back(profile.name);
    if (name.empty() || equal_ignoring_case(profile.name, name) ||
        (gene.found() && gene.gene == profile.deleted)) {
      found.push_back(&profile);
    }
  }
  if (found.empty()) throw Error("no experiment is named " + in_quotes(name) + suggestion(name, known));
  return found;
}

GeneList reproduced(GeneList set, const std::string& deletion, const PathwayStudy& study,
                    Progress& progress) {
  if (deletion.empty()) return set;
  const Profiles repeats = find_profiles(study, deletion);
  if (repeats.size() < 2) throw Error("there is only one profile of " + in_quotes(deletion));
  const size_t given = set.size();
  for (const DeletionProfile* repeat : repeats) set = reproducible(set, *repeats[0], *repeat);
  progress.note(fmt::format("{} of {} genes moved alike in the repeats", set.size(), given));
  return set;
}

}  // namespace

void summarise(const PathwayInference& inference, Progress& progress) {
  const PathwayStudy& study = inference.study;
  const Coverage coverage = study.coverage();
  progress.note(fmt::format(
      "{} paths reach {} effects through {} edges, and explain {} ({:.1f}% of all {} effects)",
      study.model.paths.size(), coverage.effects_with_paths, coverage.edges_on_paths,
      coverage.effects_explained, 100.0 * coverage.effects_explained / coverage.effects, coverage.effects));
  progress.note(
      fmt::format("edges: {} determined, {} uncertain, {} ambiguous in {} independent models, {} conflicting",
                  coverage.edges(EdgeStatus::kDetermined), coverage.edges(EdgeStatus::kUncertain),
                  coverage.edges(EdgeStatus::kAmbiguous), study.model.model_count() - 1,
                  coverage.edges(EdgeStatus::kConflicting)));
  if (const ChanceBaseline& chance = inference.chance; chance.permutations > 0) {
    progress.note(fmt::format(
        "with the changed genes shuffled, paths explain {:.0f} effects and fix the signs of {:.0f} edges (P "
        "= {:.2f}): {}",
        chance.effects, chance.determined_edges, chance.p_value,
        chance.p_value <= 0.05 ? "the real data explain more than chance"
                               : "the real data explain no more than chance, so do not trust these paths"));
  }
  const Solution& solution = inference.solution;
  progress.note(fmt::format(
      "log score {:.2f}: {}{}", solution.score,
      solution.bound <= solution.score
          ? "no other signs score higher"
          : fmt::format("at most {:.1f}% below the optimum", 100 * (1 - solution.score / solution.bound)),
      solution.exact ? "" : "; a tie that was not found could reopen a determined edge"));
  report_accuracy("directions of effects", inference.signs.effects, progress);
  report_accuracy("signs of binding edges", inference.signs.edges, progress);
  if (!coverage.untouched_factors.empty()) {
    progress.note(fmt::format("no experiment has touched {} factors, such as {}",
                              coverage.untouched_factors.size(),
                              display_names(coverage.untouched_factors, study.genes)));
  }
}

Designer designer_of(const PathwayStudy& study, const DeletionCandidates& candidates, Progress& progress) {
  const auto listed = [&](const std::string& argument) {
    return argument.empty() ? GeneList() : genes_from_argument(argument, study.genes, progress);
  };
  GeneList lethal = listed(candidates.essential);
  GeneList wanted = listed(candidates.only);
  if (wanted.empty()) {
    wanted = all_genes(study.genes.size());
    lethal.insert(lethal.end(), study.essential.begin(), study.essential.end());
    if (lethal.empty()) {
      progress.note("no essential genes were named, so some of these deletions may be lethal");
    }
  }
  const std::vector<bool> is_lethal = membership(lethal, study.genes.size());
  std::erase_if(wanted, [&](GeneId gene) { return is_lethal[gene]; });
  return study.designer(wanted);
}

void answer_design(TableWriter& out, const PathwayStudy& study, const DeletionCandidates& candidates,
                   size_t batch, Strategy by, Progress& progress) {
  const Designer designer = designer_of(study, candidates, progress);
  const std::vector<Experiment> experiments = batch > 0 ? designer.batch(batch, by) : designer.ranked(by);
  progress.note(fmt::format("{} edges are open; {} deletions {}", designer.open_edges(), experiments.size(),
                            batch > 0 ? "each add to the earlier ones" : "would tell something about them"));
  write_experiments(out, experiments, study);
}

LearningCurves answer_learning_curves(TableWriter& out, const Designer& designer, size_t experiments,
                                      size_t repeats, uint64_t seed, Progress& progress) {
  progress.stage("Simulating", 0);
  const LearningCurves curves = designer.learning_curves(experiments, repeats, seed);
  const auto halved = [&](const std::vector<double>& curve, double end) {
    const auto count = experiments_to_reach(curve, (curve[0] + end) / 2);
    return count ? std::to_string(*count) : fmt::format("over {}", experiments);
  };
  const auto report = [&](const std::string& what, double end) {
    progress.note(fmt::format(
        "experiments to settle half of {}: information {}, hubs {}, chance {}, most edges {}", what,
        halved(curves[0], end), halved(curves[1], end), halved(curves[2], end), halved(curves[3], end)));
  };
  report(fmt::format("the {} open edges", designer.open_edges()), 0);
  const size_t within_reach = designer.edges_within_reach();
  report(fmt::format("the {} that all candidates together would settle", within_reach),
         designer.open_edges() - within_reach);

  out.row("experiments", "information", "hubs", "chance", "most_edges");
  for (size_t i = 0; i <= experiments; ++i) {
    out.row(i, Fixed{curves[0][i], 2}, Fixed{curves[1][i], 2}, Fixed{curves[2][i], 2},
            Fixed{curves[3][i], 2});
  }
  return curves;
}

void answer_coherence(TableWriter& out, const PathwayStudy& study, const CoherenceQuestion& question,
                      Progress& progress) {
  const GeneList set = reproduced(genes_from_argument(question.genes, study.genes, progress),
                                  question.reproduced_in, study, progress);
  Profiles profiles = find_profiles(study, question.experiment);
  const size_t untestable =
      std::erase_if(profiles, [](const DeletionProfile* profile) { return !has_p_values(*profile); });
  if (profiles.empty()) throw Error("the test needs a profile with P-values");
  if (untestable > 0) progress.note(fmt::format("left out {} profiles without P-values", untestable));
  const auto results = parallel_map(
      profiles.size(), [&](size_t i) { return coherence(*profiles[i], set, question.draws, question.seed); });

  out.row("experiment", "deleted", "genes", "z", "p_value", "direction");
  for (size_t i = 0; i < profiles.size(); ++i) {
    const auto& [genes, z, p_value] = results[i];
    const char* direction = z > 0 ? "up" : "down";
    out.row(profiles[i]->name, display_name(study.genes[profiles[i]->deleted]), genes, Fixed{z, 3},
            Significant{p_value}, p_value <= 0.05 ? direction : "none");
  }
}

}  // namespace genelace
