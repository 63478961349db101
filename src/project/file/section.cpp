#include "project/file/section.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

#include "core/error.h"
#include "core/strings.h"

namespace genelace {

void Section::fail(const std::string& key, const std::string& cause) const {
  if (!has(key)) throw Error(file_, line_, cause);
  throw Error(entries_.at(key).file, entries_.at(key).line, cause);
}

void Section::overlay(const Section& other) {
  if (other.empty()) return;
  if (other.held_) held_ = other.held_;
  file_ = other.file_;
  line_ = other.line_;
  for (const auto& [key, entry] : other.entries_) entries_[key] = entry;
}

template <typename Value>
const Value* Section::find(const std::string& key, const char* expected) const {
  if (!has(key)) return nullptr;
  const auto* value = std::get_if<Value>(&entries_.at(key).value);
  if (!value) fail(key, fmt::format("`{}` must be {}", key, expected));
  return value;
}

void Section::allow_only(const Texts& keys) const {
  for (const auto& [key, entry] : entries_) {
    if (std::ranges::find(keys, key) == keys.end()) {
      fail(key, key == "include" ? "`include` must stand above the first section"
                                 : "unknown key " + in_quotes(key) + suggestion(key, keys));
    }
  }
}

Section::Texts Section::texts(const std::string& key) const {
  if (has(key)) {
    if (const auto* column = std::get_if<double>(&entries_.at(key).value)) {
      return {fmt::format("{}", *column)};
    }
  }
  const auto* values = find<Texts>(key, "text in quotes");
  return values ? *values : Texts{};
}

std::string Section::text(const std::string& key, const std::string& otherwise) const {
  if (!has(key)) return otherwise;
  const Texts values = texts(key);
  if (values.size() != 1 || trim(values[0]).empty()) fail(key, fmt::format("`{}` takes one value", key));
  return values[0];
}

Section::Texts Section::choices(const std::string& key, const Texts& options, const Texts& otherwise) const {
  if (!has(key)) return otherwise;
  Texts values = texts(key);
  for (std::string& value : values) {
    value = to_lower(trim(value));
    if (std::ranges::find(options, value) == options.end()) {
      fail(key, fmt::format("{} is not a known `{}`{}", in_quotes(value), key, suggestion(value, options)));
    }
  }
  return values;
}

std::string Section::choice(const std::string& key, const Texts& options) const {
  const Texts values = choices(key, options, {options.front()});
  if (values.size() != 1) fail(key, fmt::format("`{}` takes one value", key));
  return values[0];
}

double Section::number(const std::string& key, double otherwise, double least, double most) const {
  const auto* value = find<double>(key, "a number");
  if (!value) return otherwise;
  if (std::isnan(*value) || *value < least || *value > most) {
    fail(key, fmt::format("`{}` must be from {} to {}", key, least, most));
  }
  return *value;
}

size_t Section::count(const std::string& key, size_t otherwise, size_t least, size_t most) const {
  const double value = number(key, otherwise, least, most);
  if (value != std::floor(value)) fail(key, fmt::format("`{}` must be a whole number", key));
  return static_cast<size_t>(value);
}

Section::Texts Section::columns(const std::string& key, size_t count) const {
  Texts given = texts(key);
  if (has(key) && given.size() != count) {
    fail(key, fmt::format("`{}` takes {} columns, by name or number, as in {}", key, count,
                          count == 2 ? R"(["bait", "prey"] or [1, 3])"
                                     : R"(["strain", "gene", "ratio"] or [1, 2, 5])"));
  }
  return given;
}

bool Section::flag(const std::string& key, bool otherwise) const {
  const auto* value = find<bool>(key, "true or false");
  return value ? *value : otherwise;
}

Section::Filters Section::filters(const std::string& key) const {
  const auto* value = find<Filters>(key, "a table such as { type = \"physical\" }");
  return value ? *value : Filters{};
}

std::string Section::expand_variables(const std::string& key, std::string text) const {
  if (text.starts_with("~/")) text.replace(0, 1, "${HOME}");
  for (size_t start = 0; (start = text.find("${", start)) != std::string::npos;) {
    const size_t end = text.find('}', start);
    if (end == std::string::npos) fail(key, "'${' is not closed");
    const std::string name = text.substr(start + 2, end - start - 2);
    const char* set = std::getenv(name.c_str());  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    if (!set || *set == '\0') fail(key, "the environment variable " + name + " is not set");
    // A variable that starts a path was set in a shell, so it is relative to where the command runs.
    const std::string value = start == 0 ? std::filesystem::absolute(set).string() : set;
    text.replace(start, end + 1 - start, value);
    start += value.size();
  }
  return text;
}

std::map<std::string, std::string> Section::settings() const {
  std::map<std::string, std::string> all;
  for (const auto& [key, entry] : entries_) {
    all[key] = std::visit([](const auto& value) { return fmt::format("{}", value); }, entry.value);
  }
  return all;
}

bool Section::names_files(const std::string& key) {
  return is_any_of(key, {"aliases",   "annotations",  "coding_sequences",
                         "essential", "groups",       "hits",
                         "include",   "index",        "model",
                         "names",     "network",      "ontology",
                         "orthologs", "own_clusters", "own_order",
                         "p_values",  "path",         "platform",
                         "pool",      "proteins",     "self_hits",
                         "sets"});
}

std::vector<Path> Section::paths(const std::string& key) const {
  if (!names_files(key)) throw std::logic_error("Section::names_files lacks " + key);
  std::vector<Path> files;
  std::set<Path> seen;
  for (const std::string& written : texts(key)) {
    const std::string pattern = expand_variables(key, written);
    const Path base = entries_.at(key).file.parent_path();
    const std::vector<Path> matches = expand_glob(base, pattern);
    if (matches.empty()) {
      fail(key, "no file matches " + in_quotes((base / pattern).string(), 500));
    }
    for (const Path& match : matches) {
      if (seen.insert(match).second) files.push_back(match);
    }
  }
  if (files.empty()) fail(key, fmt::format("`{}` is missing", key));
  return files;
}

std::vector<Path> Section::files(std::string_view except_key) const {
  std::vector<Path> all;
  for (const auto& [key, entry] : entries_) {
    if (key != except_key && names_files(key)) std::ranges::move(paths(key), std::back_inserter(all));
  }
  return all;
}

Path Section::path(const std::string& key) const {
  const std::vector<Path> files = paths(key);
  if (files.size() > 1) fail(key, fmt::format("`{}` takes one file, but {} match", key, files.size()));
  return files[0];
}

}  // namespace genelace
