// One table of a project file, with typed access to its keys and errors that name the line.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "formats/genes/held_data.h"
#include "system/files.h"

namespace genelace {

class Section {
 public:
  using Texts = std::vector<std::string>;
  using Filters = std::vector<std::pair<std::string, Texts>>;
  struct Entry {
    std::variant<Texts, double, bool, Filters> value;  ///< One text is a list of one.
    size_t line = 0;
    Path file;  ///< Where it was written, which its paths are relative to.
  };

  Section() = default;
  Section(Path file, size_t line, std::map<std::string, Entry> entries)
      : file_(std::move(file)), line_(line), entries_(std::move(entries)) {}

  /// Data in memory take the place of the section's `path`, or of a reference's `sets`.
  void hold(std::shared_ptr<const HeldData> data) { held_ = std::move(data); }
  const HeldData* held() const { return held_.get(); }

  /// Null if the section names files. An error if it holds data of another shape.
  template <typename Shape>
  const Shape* held_as() const {
    if (held_ && !std::holds_alternative<Shape>(*held_)) {
      fail("kind", "this kind of evidence cannot be made from these data");
    }
    return std::get_if<Shape>(held_.get());
  }

  /// Takes the other's keys in place of its own.
  void overlay(const Section& other);
  void erase(const std::string& key) { entries_.erase(key); }
  /// The folder of the file that holds it.
  Path folder() const { return file_.parent_path(); }

  bool empty() const { return entries_.empty() && !held_; }
  bool has(const std::string& key) const { return entries_.contains(key); }
  bool is_table(const std::string& key) const {
    return has(key) && std::holds_alternative<Filters>(entries_.at(key).value);
  }
  /// An error that suggests the nearest known key.
  void allow_only(const Texts& keys) const;

  std::string text(const std::string& key, const std::string& otherwise = "") const;
  Texts texts(const std::string& key) const;
  /// One of `options`, in any case; the first if the key is absent.
  std::string choice(const std::string& key, const Texts& options) const;
  /// Several of them; `otherwise` if the key is absent.
  Texts choices(const std::string& key, const Texts& options, const Texts& otherwise) const;
  double number(const std::string& key, double otherwise, double least, double most) const;
  size_t count(const std::string& key, size_t otherwise, size_t least = 0, size_t most = 1'000'000'000) const;
  /// Exactly this many columns, by name or number, or none if the key is absent.
  Texts columns(const std::string& key, size_t count) const;
  bool flag(const std::string& key, bool otherwise) const;
  Filters filters(const std::string& key) const;

  /// Each key with its value as text, the same however it was typed.
  std::map<std::string, std::string> settings() const;
  /// Only such keys can be read as paths, so that no file escapes the notice of the cache.
  static bool names_files(const std::string& key);

  /// Relative to the project file, with ${VARIABLES} and patterns expanded. The key must be there and match.
  std::vector<Path> paths(const std::string& key) const;
  Path path(const std::string& key) const;
  /// Those of all its keys.
  std::vector<Path> files(std::string_view except_key = "") const;

  [[noreturn]] void fail(const std::string& key, const std::string& cause) const;

 private:
  template <typename Value>
  const Value* find(const std::string& key, const char* expected) const;
  std::string expand_variables(const std::string& key, std::string text) const;

  Path file_;
  size_t line_ = 0;
  std::map<std::string, Entry> entries_;
  std::shared_ptr<const HeldData> held_;
};

}  // namespace genelace
