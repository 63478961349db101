// genelace pathways coherence: did a set of genes move together?
#include <fmt/format.h>

#include <memory>

#include "cli/command.h"
#include "genelace/pathways.h"
#include "genelace/questions.h"
#include "genelace/tools.h"

namespace genelace {
namespace {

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

class CoherenceCommand : public Command {
 public:
  std::string name() const override { return "pathways coherence"; }
  std::string summary() const override {
    return "Test whether a set of genes moved together in an experiment";
  }

  std::vector<Option> options() override {
    return {
        pathways_argument(source_),
        {"--genes", "GENES", &set_, "The set: a file, or names with commas between", true},
        {"--experiment", "NAME", &experiment_, "A profile's name, or a deleted gene (default: all)"},
        {"--reproduced-in", "GENE", &repeated_, "Keep the genes that moved alike in this deletion's repeats"},
        {.flags = "--draws",
         .value_name = "N",
         .target = &draws_,
         .help = "Random sets to compare with",
         .least = 1,
         .most = 1e8},
        seed_option(seed_),
        output_option(output_)};
  }

  void run(Progress& progress) const override {
    const PathwayStudy study = open_pathways(source_, progress);
    const GeneList set = reproduced(genes_from_argument(set_, study.genes, progress), study, progress);
    Profiles profiles = find_profiles(study, experiment_);
    const size_t untestable =
        std::erase_if(profiles, [](const DeletionProfile* profile) { return !has_p_values(*profile); });
    if (profiles.empty()) throw Error("the test needs a profile with P-values");
    if (untestable > 0) progress.note(fmt::format("left out {} profiles without P-values", untestable));
    const auto results =
        parallel_map(profiles.size(), [&](size_t i) { return coherence(*profiles[i], set, draws_, seed_); });

    TableWriter out(output_);
    out.row("experiment", "deleted", "genes", "z", "p_value", "direction");
    for (size_t i = 0; i < profiles.size(); ++i) {
      const auto& [genes, z, p_value] = results[i];
      const char* direction = z > 0 ? "up" : "down";
      out.row(profiles[i]->name, display_name(study.genes[profiles[i]->deleted]), genes, Fixed{z, 3},
              Significant{p_value}, p_value <= 0.05 ? direction : "none");
    }
    out.commit();
  }

 private:
  GeneList reproduced(GeneList set, const PathwayStudy& study, Progress& progress) const {
    if (repeated_.empty()) return set;
    const Profiles repeats = find_profiles(study, repeated_);
    if (repeats.size() < 2) throw Error("there is only one profile of " + in_quotes(repeated_));
    const size_t given = set.size();
    for (const DeletionProfile* repeat : repeats) set = reproducible(set, *repeats[0], *repeat);
    progress.note(fmt::format("{} of {} genes moved alike in the repeats", set.size(), given));
    return set;
  }

  std::string source_;
  std::string set_;
  std::string experiment_;
  std::string repeated_;
  size_t draws_ = 10'000;
  size_t seed_ = 1;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> pathways_coherence_command() { return std::make_unique<CoherenceCommand>(); }

}  // namespace genelace
