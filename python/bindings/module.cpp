// genelace._core, which the package's Python code calls.
#include <filesystem>
#include <utility>

#include "bindings/calls.h"

namespace {

void raise(const char* type, const std::exception& error) {
  PyErr_SetObject(pybind11::module_::import("genelace._calls").attr(type).ptr(),
                  genelace::text_of(error.what()).ptr());
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  pybind11::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const genelace::UsageError& error) {
      raise("UsageError", error);
    } catch (const genelace::Error& error) {
      raise("Error", error);
    } catch (const std::filesystem::filesystem_error& error) {
      raise("Error", error);
    }
  });
  module.attr("version") = genelace::program_version();
  genelace::bind_inputs(module);
  genelace::bind_result(module);
  genelace::bind_pathways(module);
  genelace::bind_tools(module);
}
