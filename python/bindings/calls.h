// How Python calls the library: off its own thread, with its notes, progress, errors and Ctrl-C.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <functional>
#include <optional>
#include <string_view>

#include "genelace/common.h"
#include "genelace/tools.h"

namespace genelace {

namespace py = pybind11;

using Work = std::function<void(Progress&)>;

/// Runs the work without the GIL, so it must touch no Python object.
void call(const Work& work);

template <typename Make>
auto value_of(const Make& make) {
  std::optional<decltype(make(std::declval<Progress&>()))> value;
  call([&](Progress& progress) { value.emplace(make(progress)); });
  return std::move(value).value();
}

/// The table that `write` makes, as a pandas data frame.
py::object frame_of(const std::function<void(TableWriter&, Progress&)>& write);

/// Bytes that are not UTF-8 are replaced.
py::str text_of(std::string_view bytes);

void bind_inputs(py::module_& module);
void bind_result(py::module_& module);
void bind_pathways(py::module_& module);
void bind_tools(py::module_& module);

}  // namespace genelace
