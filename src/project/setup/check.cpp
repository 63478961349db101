#include "project/setup/check.h"

#include <algorithm>
#include <functional>
#include <set>

#include "core/error.h"
#include "core/parallel.h"
#include "formats/models/xdsl.h"
#include "project/file/build_request.h"
#include "project/load/annotations.h"
#include "project/load/evidence_kinds.h"
#include "project/load/pathway_inputs.h"
#include "project/load/sequence_search.h"
#include "project/load/universe.h"

namespace genelace {
namespace {

struct Job {
  std::string entry;
  std::function<void(Inputs&)> read;
};

std::vector<Finding> run(const Job& job, Inputs& inputs) {
  std::string failure;
  try {
    job.read(inputs);
  } catch (const std::runtime_error& error) {
    failure = error.what();
  }
  std::vector<Finding> findings;
  for (InputRecord& input : inputs.records()) {
    std::vector<std::string> notes = inputs.notes_on(input.file);
    findings.push_back({job.entry, std::move(input), std::move(notes)});
  }
  if (!failure.empty()) findings.push_back({.entry = job.entry, .error = failure});
  return findings;
}

void add_evidence_jobs(const Project& project, std::vector<Job>& jobs) {
  std::set<std::string> names;
  for (const Section& entry : project.evidence) {
    try {
      for (const EvidenceSource& source : sources_of_entry(entry, project, names)) {
        jobs.push_back({entry.text("kind") + ' ' + source.name, [source](Inputs& inputs) {
                          const Scorer score = load_evidence(source, inputs);
                          // Abstracts can only be read once the genes are known, which is when they are
                          // scored.
                          if (inputs.genes() &&
                              source.settings->choice("kind", evidence_kind_names()) == "literature") {
                            score(*inputs.genes());
                          }
                        }});
      }
    } catch (const Error& error) {
      jobs.push_back({"evidence", [error](Inputs&) { throw Error(error); }});
    }
  }
}

void add_pathway_jobs(const Project& project, std::vector<Job>& jobs) {
  for (const auto& [name, list] : {std::pair("binding", &Project::binding),
                                   {"protein", &Project::protein},
                                   {"known", &Project::known},
                                   {"deletions", &Project::deletions}}) {
    for (const Section& entry : project.*list) {
      Project alone;
      alone.*list = {entry};
      jobs.push_back({name, [alone](Inputs& inputs) {
                        load_physical_edges(alone, inputs);
                        load_deletions(alone, inputs);
                      }});
    }
  }
}

void check_magic(const Section& section, Inputs& inputs) {
  magic_options(section);
  if (!section.has("model")) return;
  read_xdsl(section.path("model"));
  inputs.record(section.path("model"), FileAccount{"Bayesian network"});
}

}  // namespace

std::vector<Finding> check_project(const Project& project, Progress& progress) {
  std::vector<Job> jobs;
  add_evidence_jobs(project, jobs);
  add_pathway_jobs(project, jobs);
  if (jobs.empty()) jobs.push_back({"evidence", [&](Inputs&) { evidence_sources(project); }});

  std::vector<Finding> findings;
  GeneIndex genes;
  // A file that fails while the genes are collected adds none, and would then fail again for that reason
  // alone.
  const auto collect = [&](Inputs& collector) {
    parallel_for(jobs.size(), [&](size_t i) {
      try {
        Inputs own;
        jobs[i].read(own);
        collector.absorb({}, {}, own.collected_names());
      } catch (const std::runtime_error& error) {
        jobs[i].read = [cause = std::string(error.what())](Inputs&) { throw Error(cause); };
      }
    });
  };
  try {
    Universe universe = load_universe(project.genes, collect);
    for (const std::string& note : universe.notes) progress.note(note);
    genes = std::move(universe.genes);
    for (InputRecord& input : universe.inputs) findings.push_back({"genes", std::move(input)});
  } catch (const Error& error) {
    Inputs collector;
    collect(collector);
    genes = collector.collected_genes();
    const auto fails = [&](const Job& job) {
      return std::ranges::any_of(run(job, collector),
                                 [](const Finding& found) { return !found.error.empty(); });
    };
    if (!project.genes.empty() || std::ranges::none_of(jobs, fails)) {
      findings.push_back({.entry = "genes", .error = error.what()});
    }
  }

  jobs.insert(jobs.begin(), {"reference", [&](Inputs& inputs) {
                               load_annotations(project.reference, std::vector<bool>(genes.size()), inputs);
                             }});
  jobs.push_back({"genes", [&](Inputs& inputs) { check_sequences(project.genes, inputs); }});
  jobs.push_back({"network", [&](Inputs&) { network_limits(project.network); }});
  jobs.push_back({"magic", [&](Inputs& inputs) { check_magic(project.magic, inputs); }});
  jobs.push_back({"pathways", [&](Inputs& inputs) {
                    path_limits(project.pathways);
                    load_essential(project.pathways, inputs);
                  }});
  progress.stage("Reading", jobs.size());
  for (auto& of_job : parallel_map(jobs.size(), [&](size_t i) {
         Inputs inputs(&genes);
         auto found = run(jobs[i], inputs);
         progress.step();
         return found;
       })) {
    std::ranges::move(of_job, std::back_inserter(findings));
  }
  return findings;
}

}  // namespace genelace
