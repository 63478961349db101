// Python's data, as the library takes them.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "bindings/calls.h"
#include "genelace/project.h"
#include "genelace/questions.h"

namespace genelace {

/// A class of its own, since pybind11 would take a variant apart.
struct Held {
  std::shared_ptr<const HeldData> data;

  template <typename Shape>
  const Shape& as() const {
    if (!std::holds_alternative<Shape>(*data)) throw UsageError("these data have the wrong shape for that");
    return std::get<Shape>(*data);
  }
};

/// A file's path, or data in memory.
using PathOrHeld = std::variant<std::string, Held>;

/// A project file, or none, and sections to add to it.
struct ProjectPlan {
  std::string file;
  std::vector<std::pair<std::string, Section>> sections;

  Project project() const;
};

}  // namespace genelace
