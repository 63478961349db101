#include "project/file/project_file.h"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <sstream>

#include "core/error.h"
#include "core/strings.h"
#include "formats/detect/recognise.h"
#include "formats/text/text.h"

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
  if (node.is_boolean()) return {node.value_or(false), line_of(node), file};
  if (node.is_number()) return {node.value_or(0.0), line_of(node), file};
  const toml::table* table = node.as_table();
  if (!table) return {as_texts(file, node), line_of(node), file};
  Section::Filters filters;
  for (const auto& [column, values] : *table) filters.emplace_back(column.str(), as_texts(file, values));
  return {filters, line_of(node), file};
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
    throw Error(file, error.source().begin.line,
                (file_ending(file) == ".toml"
                     ? ""
                     : "this is neither a matrix of five or more samples nor a project file: ") +
                    std::string(error.description()));
  }
}

std::map<std::string, Section Project::*> singles() {
  return {{"genes", &Project::genes},
          {"reference", &Project::reference},
          {"network", &Project::network},
          {"magic", &Project::magic},
          {"pathways", &Project::pathways}};
}

std::map<std::string, std::vector<Section> Project::*> lists() {
  return {{"evidence", &Project::evidence}, {"binding", &Project::binding},
          {"protein", &Project::protein},   {"deletions", &Project::deletions},
          {"known", &Project::known},       {"download", &Project::downloads}};
}

bool is_matrix(FileRole role) {
  return role == FileRole::kExpression || role == FileRole::kSeries || role == FileRole::kCells;
}

/// Adds a file's sections to the project, after those of the files that it includes.
// NOLINTNEXTLINE(misc-no-recursion): the depth is limited
void add_project_file(const Path& path, std::vector<Path>& including, Project& project) {
  constexpr size_t kDeepest = 20;
  Project own;
  Section top;

  std::map<std::string, Section*> own_singles{{"include", &top}};
  std::map<std::string, std::vector<Section>*> own_lists;
  for (const auto& [name, member] : singles()) own_singles[name] = &(own.*member);
  for (const auto& [name, member] : lists()) own_lists[name] = &(own.*member);
  read_sections(path, read_text(path), own_singles, own_lists);

  including.push_back(path);
  for (const Path& named : top.empty() ? std::vector<Path>() : top.paths("include")) {
    const Path base = project_file_at(named);
    const auto is_base = [&](const Path& other) {
      std::error_code absent;
      return std::filesystem::equivalent(other, base, absent);
    };
    if (std::ranges::any_of(including, is_base) || including.size() > kDeepest) {
      top.fail("include", in_quotes(base.string(), 200) + " would include itself");
    }
    if (std::ranges::any_of(project.included, is_base)) continue;
    project.included.push_back(base);
    add_project_file(base, including, project);
  }
  including.pop_back();

  for (const auto& [name, member] : singles()) add_section(project, name, own.*member);
  for (const auto& [name, member] : lists()) {
    std::ranges::move(own.*member, std::back_inserter(project.*member));
  }
}

}  // namespace

void read_sections(const Path& path, const std::string& text, const std::map<std::string, Section*>& singles,
                   const std::map<std::string, std::vector<Section>*>& lists) {
  for (const auto& [key, node] : parse(path, text)) {
    const std::string name(key.str());
    if (name == "include" && singles.contains(name)) {
      *singles.at(name) = {path, line_of(node), {{name, as_entry(path, node)}}};
    } else if (singles.contains(name)) {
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

void add_section(Project& project, const std::string& name, const Section& section) {
  if (lists().contains(name)) {
    (project.*lists().at(name)).push_back(section);
    return;
  }
  if (!singles().contains(name)) throw UsageError("a project has no section " + in_quotes(name));
  // One kind of reference replaces the other.
  if (name == "reference" && section.has("annotations")) project.reference.erase("sets");
  if (name == "reference" && (section.has("sets") || section.held() != nullptr)) {
    for (const char* key : {"ontology", "annotations"}) project.reference.erase(key);
  }
  (project.*singles().at(name)).overlay(section);
}

Project read_project(Path path) {
  path = project_file_at(path);
  Project project{path};
  if (std::filesystem::is_regular_file(path) && file_ending(path) != ".toml" &&
      is_matrix(recognise(path).role)) {
    project.evidence.push_back({path,
                                0,
                                {{"kind", {Section::Texts{"expression"}, 0, path}},
                                 {"path", {Section::Texts{path.filename()}, 0, path}}}});
    return project;
  }
  std::vector<Path> including;
  add_project_file(path, including, project);
  return project;
}

std::vector<Path> files_of(const Project& project, const Path& other) {
  std::vector<Section> sections{project.genes, project.reference, project.magic, project.pathways};
  for (const auto* list :
       {&project.evidence, &project.binding, &project.protein, &project.deletions, &project.known}) {
    sections.insert(sections.end(), list->begin(), list->end());
  }
  std::vector<Path> files = project.included;
  files.insert(files.end(), {project.file, containing_file(other)});
  for (const Section& section : sections) {
    try {
      std::ranges::transform(section.files(), std::back_inserter(files), containing_file);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): whatever reads the section will report it
    }
  }
  std::erase(files, Path());
  for (Path& file : files) file = std::filesystem::absolute(file);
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
