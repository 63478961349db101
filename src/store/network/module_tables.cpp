#include "store/network/module_tables.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "store/network/answer_tables.h"

namespace genelace {
namespace {

std::string names_of(const Module& module, const GeneIndex& genes, size_t count) {
  GeneList first(std::min(count, module.members.size()));
  for (size_t i = 0; i < first.size(); ++i) first[i] = module.members[i].gene;
  return display_names(first, genes, count);
}

constexpr size_t kHubs = 5;

}  // namespace

void write_module_genes(TableWriter& out, std::span<const Module> modules, const GeneIndex& genes) {
  out.row("gene", "module", "symbol", "centrality", "stability", "description");
  for (size_t i = 0; i < modules.size(); ++i) {
    for (const auto& [gene, centrality, stability] : modules[i].members) {
      out.row(genes[gene].name, i + 1, genes[gene].symbol, Fixed{centrality, 3}, Fixed{stability, 2},
              genes[gene].description);
    }
  }
}

void write_modules(TableWriter& out, std::span<const Module> modules, const Result& result) {
  out.row("module", "size", "stability", "hubs", "term", "term_name", "hits", "fdr", "other_terms",
          "members");
  for (size_t i = 0; i < modules.size(); ++i) {
    const auto& [members, stability, terms] = modules[i];
    out.cells(i + 1, members.size(), Fixed{stability, 2}, names_of(modules[i], result.genes(), kHubs));
    write_best_term(out, terms, result.enrichment());
    out.row(other_terms(terms, result.enrichment()), names_of(modules[i], result.genes(), members.size()));
  }
}

void write_activity(TableWriter& out, const ModuleActivity& activity) {
  out.cell("module");
  for (const std::string& sample : activity.samples) out.cell(sample);
  out.end_row();
  for (size_t i = 0; i < activity.of_module.size(); ++i) {
    if (activity.of_module[i].empty()) continue;
    out.cell(i + 1);
    for (const double value : activity.of_module[i]) out.cell(Fixed{value, 3});
    out.end_row();
  }
}

void write_trait_links(TableWriter& out, std::span<const TraitLink> links, std::span<const Module> modules,
                       const Result& result) {
  out.row("module", "trait", "correlation", "p_value", "fdr", "samples", "hubs", "term_name");
  for (const auto& [module, trait, samples, correlation, p_value, fdr] : links) {
    const std::vector<EnrichedTerm>& terms = modules[module].terms;
    out.row(module + 1, trait, Fixed{correlation, 3}, Significant{p_value}, Significant{fdr}, samples,
            names_of(modules[module], result.genes(), kHubs),
            terms.empty() ? "" : result.enrichment().terms()[terms[0].term].title());
  }
}

}  // namespace genelace
