// Signed pathways. Their tables are those of a result folder, which Python keeps for them.
#include "genelace/pathways.h"

#include <pybind11/stl/filesystem.h>

#include "bindings/inputs.h"
#include "genelace/build.h"

namespace genelace {
namespace {

/// Returns the files that it was inferred from.
std::vector<Path> infer(const ProjectPlan& plan, const std::string& folder, const std::string& method,
                        size_t permutations, size_t seed, const std::string& previous) {
  return value_of([&](Progress& progress) {
    const Project project = plan.project();
    const PathwayInference inference = infer_pathways(project, {method, seed, permutations}, progress);
    write_pathway_folder(
        folder, inference,
        previous.empty() ? std::nullopt
                         : std::optional(compare_studies(read_pathway_folder(previous), inference.study)));
    summarise(inference, progress);
    return files_of(project);
  });
}

py::object design(const PathwayStudy& study, const std::string& only, const std::string& essential,
                  size_t batch, bool by_edges) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    answer_design(out, study, {only, essential}, batch, by_edges ? Strategy::kEdges : Strategy::kInformation,
                  progress);
  });
}

py::object simulate(const PathwayStudy& study, const std::string& only, const std::string& essential,
                    size_t experiments, size_t repeats, size_t seed) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    answer_learning_curves(out, designer_of(study, {only, essential}, progress), experiments, repeats, seed,
                           progress);
  });
}

py::object test_coherence(const PathwayStudy& study, const std::string& genes, const std::string& experiment,
                          const std::string& reproduced_in, size_t draws, size_t seed) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    answer_coherence(out, study, {genes, experiment, reproduced_in, draws, seed}, progress);
  });
}

}  // namespace

void bind_pathways(py::module_& module) {
  module.def("holds_pathways", [](const std::string& folder) {
    return result_format_version(folder, ResultKind::kPathways) > 0;
  });
  py::class_<PathwayStudy>(module, "Pathways")
      .def_static("infer", infer)
      .def_static("load",
                  [](const std::string& folder) {
                    return value_of([&](Progress&) { return read_pathway_folder(folder); });
                  })
      .def_static("copy",
                  [](const std::string& from, const std::string& to, const std::vector<Path>& inputs) {
                    call([&](Progress&) {
                      protect_inputs(inputs, to, ResultKind::kPathways);
                      copy_result(from, to, ResultKind::kPathways);
                    });
                  })
      .def_static(
          "table",
          [](const std::string& path, const std::vector<std::string>& text_columns) {
            return frame_of([&](TableWriter& out, Progress&) { copy_saved_table(path, text_columns, out); });
          })
      .def("design", design)
      .def("simulate", simulate)
      .def("coherence", test_coherence);
}

}  // namespace genelace
