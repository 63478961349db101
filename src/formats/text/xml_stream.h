// Parsing XML a piece at a time, so that a large document is never held whole.
#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <string_view>

#include "system/files.h"

namespace genelace {

/// The attributes of one element.
class XmlAttributes {
 public:
  explicit XmlAttributes(const char** names_and_values) : list_(names_and_values) {}
  /// Empty if it is not there.
  std::string_view operator[](std::string_view name) const;

 private:
  const char** list_;
};

/// Elements and attributes go by their local names, without any prefix.
class XmlStream {
 public:
  struct Handlers {
    std::function<void(std::string_view, const XmlAttributes&)> open = [](std::string_view,
                                                                          const XmlAttributes&) {};
    std::function<void(std::string_view)> close = [](std::string_view) {};
    std::function<void(std::string_view)> text = [](std::string_view) {};
  };

  /// `source` gives the next piece of UTF-8, and nothing at the end.
  XmlStream(const Path& path, std::function<std::string_view()> source, Handlers handlers);
  ~XmlStream();

  /// False once the document has ended. Handlers may throw.
  bool parse_more();
  void parse_all() {
    while (parse_more()) {
    }
  }

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace genelace
