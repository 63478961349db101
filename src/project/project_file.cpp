#include "project/project_file.h"

#include <toml++/toml.h>

#include <algorithm>
#include <ranges>
#include <sstream>

#include "core/error.h"
#include "core/strings.h"
#include "io/text.h"

namespace genelace {
namespace {

size_t line_of(const toml::node& node) { return node.source().begin.line; }

std::string as_text(const Path& file, const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  throw Error(file, line_of(node), "expected text in quotes");
}

Section::Texts as_texts(const Path& file, const toml::node& node) {
  const toml::array* list = node.as_array();
  if (!list) return {as_text(file, node)};
  Section::Texts texts;
  for (const toml::node& item : *list) texts.push_back(as_text(file, item));
  return texts;
}

Section::Entry as_entry(const Path& file, const toml::node& node) {
  if (node.is_boolean()) return {node.value_or(false), line_of(node)};
  if (node.is_number()) return {node.value_or(0.0), line_of(node)};
  const toml::table* table = node.as_table();
  if (!table) return {as_texts(file, node), line_of(node)};
  Section::Filters filters;
  for (const auto& [column, values] : *table) filters.emplace_back(column.str(), as_texts(file, values));
  return {filters, line_of(node)};
}

Section as_section(const Path& file, const std::string& name, const toml::node& node) {
  const toml::table* table = node.as_table();
  if (!table) throw Error(file, line_of(node), "write this section as [" + name + "]");
  std::map<std::string, Section::Entry> entries;
  for (const auto& [key, value] : *table) entries[std::string(key.str())] = as_entry(file, value);
  return {file, line_of(node), std::move(entries)};
}

toml::table parse(const Path& file, const std::string& text) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw Error(file, error.source().begin.line, std::string(error.description()));
  }
}

}  // namespace

void read_sections(const Path& path, const std::string& text, const std::map<std::string, Section*>& singles,
                   const std::map<std::string, std::vector<Section>*>& lists) {
  for (const auto& [key, node] : parse(path, text)) {
    const std::string name(key.str());
    if (singles.contains(name)) {
      *singles.at(name) = as_section(path, name, node);
    } else if (!lists.contains(name)) {
      Section::Texts known;
      std::ranges::copy(std::views::keys(singles), std::back_inserter(known));
      std::ranges::copy(std::views::keys(lists), std::back_inserter(known));
      throw Error(path, line_of(node), "unknown section " + in_quotes(name) + suggestion(name, known));
    } else if (const toml::array* entries = node.as_array()) {
      for (const toml::node& entry : *entries) {
        lists.at(name)->push_back(as_section(path, "[" + name + "]", entry));
      }
    } else {
      lists.at(name)->push_back(as_section(path, "[" + name + "]", node));
    }
  }
}

Project read_project(Path path) {
  path = project_file_at(path);
  Project project{path};
  read_sections(path, read_text(path),
                {{"genes", &project.genes},
                 {"reference", &project.reference},
                 {"network", &project.network},
                 {"magic", &project.magic},
                 {"pathways", &project.pathways}},
                {{"evidence", &project.evidence},
                 {"binding", &project.binding},
                 {"protein", &project.protein},
                 {"deletions", &project.deletions},
                 {"known", &project.known},
                 {"download", &project.downloads}});
  return project;
}

std::vector<Path> files_of(const Project& project) {
  std::vector<Section> sections{project.genes, project.reference, project.magic, project.pathways};
  for (const auto* list :
       {&project.evidence, &project.binding, &project.protein, &project.deletions, &project.known}) {
    sections.insert(sections.end(), list->begin(), list->end());
  }
  std::vector<Path> files{project.file};
  for (const Section& section : sections) {
    try {
      std::ranges::transform(section.files(), std::back_inserter(files), containing_file);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): whatever reads the section will report it
    }
  }
  return files;
}

std::string toml_string(const std::string& text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value(valid_utf8(text)), toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

Path project_file_at(const Path& path) {
  return std::filesystem::is_directory(path) ? path / "genelace.toml" : path;
}

}  // namespace genelace
