// The network's modules, and their activity in the samples.
#include <algorithm>
#include <span>
#include <vector>

#include "genelace/common.h"
#include "serve/routes.h"

namespace genelace {
namespace {

std::vector<Module> modules_for(const LoadedResult& result, const Question& question) {
  return result.modules(question.number("resolution", 1, 0.01, 100));
}

/// Only of the result's own matrices: the server opens no file.
ModuleActivity activity_for(std::span<const Module> modules, const LoadedResult& result,
                            const Question& question) {
  const std::vector<SampleValues> kept = result.whole.parts().samples();
  const auto found = std::ranges::find(kept, question["matrix"], &SampleValues::data_set);
  if (found == kept.end()) throw Error("this result has no matrix named " + in_quotes(question["matrix"]));
  return activity_of(modules, *found);
}

std::vector<Trait> traits_for(const ModuleActivity& activity, const Question& question, Progress& progress) {
  return question["table"].empty()
             ? std::vector<Trait>()
             : traits_from({"The traits", question["table"]}, activity.samples, progress);
}

Json modules_page(const LoadedResult& result, const Question& question) {
  return list_of(modules_for(result, question), [&](const Module& module) {
    GeneList hubs;
    for (const ModuleMember& member : first_of(module.members, kFewShown)) hubs.push_back(member.gene);
    return Json{
        {"members", list_of(module.members,
                            [&](const ModuleMember& member) { return result.genes()[member.gene].name; })},
        {"hubs", genes_json(result, hubs)},
        {"stability", module.stability},
        {"term", module.terms.empty() ? Json()
                                      : term_json(result.whole.enrichment().terms()[module.terms[0].term],
                                                  {{"fdr", module.terms[0].fdr}})}};
  });
}

Json activity_page(const LoadedResult& result, const Question& question) {
  const ModuleActivity activity = activity_for(modules_for(result, question), result, question);
  Notes notes;
  const std::vector<Trait> traits = traits_for(activity, question, notes);
  const auto describe_link = [](const TraitLink& link) {
    return Json{
        {"module", link.module}, {"trait", link.trait}, {"correlation", link.correlation}, {"fdr", link.fdr}};
  };
  return {{"samples", activity.samples},
          {"activity", activity.of_module},
          {"notes", notes.said},
          {"traits",
           list_of(traits,
                   [](const Trait& trait) { return Json{{"name", trait.name}, {"values", trait.values}}; })},
          {"links", list_of(link_traits(activity, traits), describe_link)}};
}

void genes_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  write_module_genes(out, modules_for(result, question), result.genes());
}

void activity_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  write_activity(out, activity_for(modules_for(result, question), result, question));
}

void traits_table(TableWriter& out, const LoadedResult& result, const Question& question) {
  const std::vector<Module> modules = modules_for(result, question);
  const ModuleActivity activity = activity_for(modules, result, question);
  Progress quiet;
  write_trait_links(out, link_traits(activity, traits_for(activity, question, quiet)), modules, result.whole);
}

}  // namespace

Routes module_routes() {
  return {{"modules", as_json(modules_page)},
          {"activity", as_json(activity_page)},
          {"modules.tsv", as_table(genes_table)},
          {"activity.tsv", as_table(activity_table)},
          {"traits.tsv", as_table(traits_table)}};
}

}  // namespace genelace
