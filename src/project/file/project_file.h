// The TOML file that names a project's inputs and settings.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "project/file/section.h"
#include "system/byte_stream.h"

namespace genelace {

struct Project {
  Path file;
  std::vector<Path> included;
  Section genes;
  Section reference;
  Section network;
  Section magic;
  Section pathways;
  std::vector<Section> evidence;
  std::vector<Section> binding;
  std::vector<Section> protein;
  std::vector<Section> deletions;
  std::vector<Section> known;
  std::vector<Section> downloads;
  UnpackedArchives archives;  ///< They stay unpacked while the project is in use.
};

/// A folder stands for the genelace.toml in it.
Path project_file_at(const Path& path);

/// Reads `project_file_at(path)`. A matrix stands for a project of that alone. Each section's keys are
/// checked by the code that uses them.
Project read_project(Path path);

/// Adds one that is listed, such as "evidence", or overlays a single one, such as "genes".
void add_section(Project& project, const std::string& name, const Section& section);

/// The project file, every file that is there of those that it names, and any `other`, as absolute paths.
std::vector<Path> files_of(const Project& project, const Path& other = {});

/// Fills in a TOML text's [single] and [[listed]] sections; any other is an error.
void read_sections(const Path& path, const std::string& text, const std::map<std::string, Section*>& singles,
                   const std::map<std::string, std::vector<Section>*>& lists);

std::string toml_string(const std::string& text);

}  // namespace genelace
