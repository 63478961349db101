#include "bindings/inputs.h"

namespace genelace {
namespace {

template <typename Value>
using Array = py::array_t<Value, py::array::c_style | py::array::forcecast>;

/// Without a copy. The array lives as long as the library needs it.
template <typename Value>
SharedArray<Value> shared(const Array<Value>& array) {
  const std::shared_ptr<PyObject> owner(array.inc_ref().ptr(), [](PyObject* object) {
    const py::gil_scoped_acquire acquired;
    Py_DECREF(object);
  });
  return {{array.data(), static_cast<size_t>(array.size())}, owner};
}

Held held(HeldData data) { return {std::make_shared<const HeldData>(std::move(data))}; }

using Setting = std::variant<bool, double, Section::Texts, Section::Filters>;

void plan_section(ProjectPlan& plan, const std::string& name, const std::map<std::string, Setting>& settings,
                  const std::optional<Held>& data) {
  const Path place = "the study's " + name;
  std::map<std::string, Section::Entry> entries;
  for (const auto& [key, setting] : settings) {
    entries[key] = std::visit([&](const auto& value) { return Section::Entry{value, 0, place}; }, setting);
  }
  Section& section = plan.sections.emplace_back(name, Section(place, 0, std::move(entries))).second;
  if (data) section.hold(data->data);
}

}  // namespace

Project ProjectPlan::project() const {
  Project project = file.empty() ? Project{"the study"} : read_project(file);
  for (const auto& [name, section] : sections) add_section(project, name, section);
  return project;
}

void bind_inputs(py::module_& module) {
  py::class_<Held>(module, "Held")
      .def_static(
          "matrix",
          [](std::vector<std::string> genes, std::vector<std::string> samples, const Array<float>& values) {
            return held(HeldMatrix{std::move(genes), std::move(samples), shared(values)});
          })
      .def_static(
          "pairs",
          [](std::vector<std::string> names, const Array<uint32_t>& ends, const Array<float>& scores) {
            return held(HeldPairs{std::move(names), shared(ends), shared(scores)});
          })
      .def_static("sets", [](HeldSets sets) { return held(std::move(sets)); });
  py::class_<TableSource>(module, "TableSource")
      .def(py::init([](const std::string& path, std::optional<std::string> text) {
        return TableSource{path, std::move(text)};
      }));
  py::class_<ProjectPlan>(module, "ProjectPlan")
      .def(py::init([](std::string file) { return ProjectPlan{std::move(file)}; }))
      .def("add", plan_section);
}

}  // namespace genelace
