// A network, and the questions that it answers.
#include "bindings/inputs.h"
#include "genelace/build.h"

namespace genelace {
namespace {

using Names = std::vector<std::string>;

/// From a build that is still in memory, or else from a folder. Python holds it by one pointer, so its parts
/// may point to each other.
struct OpenResult {
  std::shared_ptr<const BuildRecord> build;
  Path folder;
  std::vector<Path> inputs;  ///< Of the build.
  Result result = build ? result_of(build) : load_result(folder);
  Lazy<Ranker> ranker{[this] { return Ranker(result); }};
  Lazy<Subnetworks> subnetworks{[this] { return Subnetworks(result); }};

  GeneList genes(const std::string& argument, Progress& progress) const {
    return argument.empty() ? GeneList() : genes_from_argument(argument, result.genes(), progress);
  }

  GeneSets sets(const PathOrHeld& given, Progress& progress) const {
    const auto* held = std::get_if<Held>(&given);
    return held != nullptr ? sets_from(held->as<HeldSets>(), result.genes(), progress)
                           : sets_from_file(std::get<std::string>(given), result.genes(), progress);
  }

  void with_ranker(const std::string& method, const Names& without,
                   const std::function<void(const Ranker&)>& use) const {
    const RankOptions options{rank_method_named(method), without};
    options.method == RankOptions().method&& without.empty() ? use(ranker()) : use(Ranker(result, options));
  }
};

using Handle = std::shared_ptr<OpenResult>;

struct OpenModules {
  Handle of;
  std::vector<Module> modules;

  ModuleActivity activity(const PathOrHeld& matrix, Progress& progress) const {
    const auto* held = std::get_if<Held>(&matrix);
    return activity_of(modules,
                       held != nullptr
                           ? samples_from(held->as<HeldMatrix>(), of->result.genes(), progress)
                           : samples_from_argument(std::get<std::string>(matrix), of->result, progress));
  }
};

Handle build(const ProjectPlan& plan, const std::string& method, const std::string& hold_out,
             const std::string& held_out_names, const Names& without, size_t seed, const std::string& cache) {
  return value_of([&](Progress& progress) {
    const Project project = plan.project();
    auto built = std::make_shared<const BuildRecord>(
        build_project(project, {method, hold_out, without, seed, held_out_names}, cache, progress));
    return std::make_shared<OpenResult>(std::move(built), Path(), files_of(project, hold_out));
  });
}

Handle load(const std::string& folder) {
  return value_of(
      [&](Progress&) { return std::make_shared<OpenResult>(nullptr, std::filesystem::absolute(folder)); });
}

void save(const OpenResult& self, const std::string& folder) {
  call([&](Progress& progress) {
    protect_inputs(self.inputs, folder, ResultKind::kNetwork);
    progress.stage("Writing", 0);
    self.build ? save_result(*self.build, folder) : copy_result(self.folder, folder, ResultKind::kNetwork);
  });
}

py::object network(const OpenResult& self) {
  return frame_of([&](TableWriter& out, Progress&) {
    self.build ? write_network(out, *self.build)
               : copy_saved_table(self.folder / result_file::kNetwork, Names{"gene_a", "gene_b"}, out);
  });
}

py::object weights(const OpenResult& self, size_t top) {
  return frame_of([&](TableWriter& out, Progress&) {
    write_weights(out, self.result.network(), self.result.genes(), top);
  });
}

py::object gene_table(const OpenResult& self) {
  return frame_of([&](TableWriter& out, Progress&) {
    out.row("gene", "symbol", "description");
    for (const Gene& gene : self.result.genes().genes()) out.row(gene.name, gene.symbol, gene.description);
  });
}

py::str report_data(const OpenResult& self) {
  return text_of(value_of([&](Progress&) {
    return std::string(data_of_report(self.build ? network_report(*self.build) : load_report(self.folder)));
  }));
}

py::object rank(const OpenResult& self, const std::string& seeds, const std::string& method,
                const Names& without, const std::string& exclude, size_t top, bool by_channel, size_t seed) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    const SeedQuery query{seeds_from_argument(seeds, self.result, progress), self.genes(exclude, progress),
                          top, true, seed};
    self.with_ranker(method, without, [&](const Ranker& ranker) {
      const auto [candidates, check] = ranker.answer(query);
      progress.note(describe_check(check));
      by_channel ? write_channel_checks(out, check) : write_candidates(out, candidates, self.result.genes());
    });
  });
}

py::object rank_sets(const OpenResult& self, const PathOrHeld& sets, const std::string& method,
                     const Names& without, const std::string& exclude, size_t top) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    self.with_ranker(method, without, [&](const Ranker& ranker) {
      write_set_candidates(out, self.sets(sets, progress), ranker, {{}, self.genes(exclude, progress), top},
                           self.result.genes());
    });
  });
}

py::object rank_scores(const OpenResult& self, const TableSource& table, const std::string& column,
                       const Names& without, const std::string& exclude, size_t top) {
  ScoreAnswer answer;
  py::object frame = frame_of([&](TableWriter& out, Progress& progress) {
    answer =
        rank_by_scores(self.result, statistics_from(table, column, self.result.genes(), progress), without);
    progress.note(describe_prediction(answer));
    write_scored_candidates(out, answer.best(top, self.genes(exclude, progress)), self.result.genes());
  });
  frame.attr("attrs")["correlation"] = answer.correlation;
  frame.attr("attrs")["p_value"] = answer.p_value;
  return frame;
}

py::object annotate(const OpenResult& self, const std::string& genes, bool only_unannotated, size_t top,
                    size_t seed) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    answer_functions(out, self.result,
                     genes.empty() ? all_genes(self.result.genes().size()) : self.genes(genes, progress),
                     only_unannotated, {top, seed}, progress);
  });
}

py::object enrich(const OpenResult& self, const std::variant<std::string, TableSource>& hits,
                  const std::string& column, const std::string& background,
                  const std::optional<PathOrHeld>& sets, bool all_terms, bool by_module, double fdr,
                  double min_probability, size_t seed) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    const GeneIndex& genes = self.result.genes();
    const auto* table = std::get_if<TableSource>(&hits);
    answer_enrichment(out, self.result,
                      table != nullptr
                          ? hits_from(*table, column, genes, progress)
                          : hits_from_argument(std::get<std::string>(hits), column, genes, progress),
                      {{min_probability, fdr},
                       self.genes(background, progress),
                       sets ? std::optional(self.sets(*sets, progress)) : std::nullopt,
                       !all_terms,
                       seed},
                      by_module, progress);
  });
}

py::object groups(const OpenResult& self, const std::string& centres, double fdr, double min_probability) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    write_groups(out, groups_of(self.result, self.genes(centres, progress), {min_probability, fdr}, progress),
                 self.result.enrichment(), self.result.genes());
  });
}

py::object why(const OpenResult& self, const std::string& first, const std::string& second) {
  return frame_of(
      [&](TableWriter& out, Progress& progress) { answer_link(out, self.result, first, second, progress); });
}

py::array_t<float> vectors(const OpenResult& self, size_t dimensions) {
  const Dense rows = value_of([&](Progress&) { return gene_vectors(self.result, dimensions); });
  return py::array_t<float>({rows.height, rows.width}, rows.values.data());
}

py::object subnetwork(const OpenResult& self, const std::string& genes, size_t added, double least) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    const GeneList asked = seeds_from_argument(genes, self.result, progress);
    const Subnetwork part = self.subnetworks().around(asked, added, self.ranker(), {least});
    if (part.links_left_out > 0) progress.note("left out " + counted(part.links_left_out, "weaker link"));
    write_subnetwork(out, part, self.result);
  });
}

OpenModules modules(const Handle& self, double resolution, double fdr, size_t seed) {
  return {self, value_of([&](Progress& progress) {
            std::vector<Module> found = modules_of(self->result, {resolution, fdr, seed});
            progress.note(describe_modules(found));
            return found;
          })};
}

void bind_modules(py::module_& module) {
  py::class_<OpenModules>(module, "Modules")
      .def("genes",
           [](const OpenModules& self) {
             return frame_of([&](TableWriter& out, Progress&) {
               write_module_genes(out, self.modules, self.of->result.genes());
             });
           })
      .def("summary",
           [](const OpenModules& self) {
             return frame_of(
                 [&](TableWriter& out, Progress&) { write_modules(out, self.modules, self.of->result); });
           })
      .def("activity",
           [](const OpenModules& self, const PathOrHeld& matrix) {
             return frame_of([&](TableWriter& out, Progress& progress) {
               write_activity(out, self.activity(matrix, progress));
             });
           })
      .def("traits", [](const OpenModules& self, const TableSource& traits, const PathOrHeld& matrix) {
        return frame_of([&](TableWriter& out, Progress& progress) {
          const ModuleActivity activity = self.activity(matrix, progress);
          write_trait_links(out, link_traits(activity, traits_from(traits, activity.samples, progress)),
                            self.modules, self.of->result);
        });
      });
}

}  // namespace

void bind_result(py::module_& module) {
  bind_modules(module);
  py::class_<OpenResult, Handle>(module, "Result")
      .def_static("build", build)
      .def_static("load", load)
      .def("save", save)
      .def("network", network)
      .def("weights", weights)
      .def("genes", gene_table)
      .def("report_data", report_data)
      .def("rank", rank)
      .def("rank_sets", rank_sets)
      .def("rank_scores", rank_scores)
      .def("annotate", annotate)
      .def("enrich", enrich)
      .def("groups", groups)
      .def("why", why)
      .def("vectors", vectors)
      .def("subnetwork", subnetwork)
      .def("modules", modules);
}

}  // namespace genelace
