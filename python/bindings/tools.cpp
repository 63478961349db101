// What needs no result.
#include "bindings/inputs.h"

namespace genelace {
namespace {

py::object correlate(const PathOrHeld& matrix, size_t top, bool as_is) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    const auto* held = std::get_if<Held>(&matrix);
    write_correlations(out, held != nullptr
                                ? correlate_held(held->as<HeldMatrix>(), {top, as_is}, progress)
                                : correlate_file(std::get<std::string>(matrix), {top, as_is}, progress));
  });
}

py::object evaluate(const std::vector<std::string>& networks, const std::vector<std::string>& standards,
                    const std::string& genes, const std::string& table, bool with_training_genes, size_t step,
                    size_t seed) {
  return frame_of([&](TableWriter& out, Progress& progress) {
    const EvaluationFiles files{.networks = {networks.begin(), networks.end()},
                                .standards = {standards.begin(), standards.end()},
                                .genes = genes,
                                .with_training_genes = with_training_genes};
    write_evaluation(read_evaluation_inputs(files, progress), table, step, seed, out);
  });
}

}  // namespace

void bind_tools(py::module_& module) {
  module.def("correlate", correlate).def("evaluate", evaluate);
  module.def("simulate", [](const std::string& folder, size_t genes, size_t data_sets, size_t seed) {
    call([&](Progress&) {
      write_simulated_project(folder, {.genes = genes, .expression_sets = data_sets, .seed = seed});
    });
  });
}

}  // namespace genelace
