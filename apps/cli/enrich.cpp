// genelace enrich: a hit list's enriched terms, and its modules in the network.
#include <fmt/format.h>

#include <memory>

#include "cli/group_options.h"
#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class EnrichCommand : public Command {
 public:
  std::string name() const override { return "enrich"; }
  std::string summary() const override { return "Find a hit list's enriched terms and network modules"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {"--genes", "GENES", &hits_, "The hits: a file, or names with commas between", true},
            {"--background", "GENES", &background_, "The genes that could have been hits (default: all)"},
            {"--table", "NAME", &table_, "What to show", false, {"terms", "modules"}},
            fdr_option(options_.max_fdr),
            probability_option(options_.min_probability),
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const Result result = load_result(folder_);
    const GeneIndex& genes = result.genes();
    const std::vector<bool> background =
        background_.empty() ? std::vector<bool>(genes.size(), true)
                            : membership(genes_from_argument(background_, genes, progress), genes.size());
    const GeneList hits = hits_within(background, genes, progress);
    const GeneSets& terms = result.inherited_terms();
    const Enrichment enrichment(terms, background);
    std::vector<DescribedGroup> modules;
    for (GeneList& members : find_modules(
             strong_links(result, options_.min_probability, membership(hits, genes.size()), progress))) {
      modules.push_back({std::to_string(modules.size() + 1), std::move(members)});
    }
    if (table_ == "modules") {
      describe_groups(modules, result, enrichment, options_.max_fdr);
      TableWriter out(output_);
      write_groups(out, modules, enrichment, genes);
      out.commit();
      return;
    }

    if (terms.empty()) progress.note("this result was built without a [reference], so it has no terms");
    const std::vector<EnrichedTerm> found = enrichment.of(hits, options_.max_fdr);
    progress.note(fmt::format(
        "{} hits: {} of {} terms are enriched, and they form {} modules (--table modules lists them)",
        hits.size(), found.size(), enrichment.terms().size(), modules.size()));
    TableWriter out(output_);
    write_enriched_terms(out, found, enrichment, genes);
    out.commit();
  }

 private:
  GeneList hits_within(const std::vector<bool>& background, const GeneIndex& genes,
                       Progress& progress) const {
    GeneList inside;
    GeneList outside;
    for (const GeneId gene : genes_from_argument(hits_, genes, progress)) {
      (background[gene] ? inside : outside).push_back(gene);
    }
    if (inside.empty()) throw Error("none of the hits is in the background, which must include them");
    if (!outside.empty()) {
      progress.note(fmt::format("left out {} hits that are not in the background, such as {}", outside.size(),
                                display_names(outside, genes)));
    }
    return inside;
  }

  std::string folder_;
  std::string hits_;
  std::string background_;
  std::string table_ = "terms";
  GroupOptions options_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> enrich_command() { return std::make_unique<EnrichCommand>(); }

}  // namespace genelace
