#include "project/stages/fingerprint.h"

#include <algorithm>

#include "core/version.h"
#include "formats/expression/matrix_market.h"
#include "project/load/file_stamps.h"
#include "system/process.h"

namespace genelace {

/// Of the sources that this was compiled from, and the compiler's version.
std::string_view source_checksum();

Fingerprint::Fingerprint(Stage stage) {
  // Two builds of one version may differ.
  add(std::to_string(static_cast<int>(stage))).add(program_version()).add(source_checksum());
}

Fingerprint& Fingerprint::add(std::string_view bytes) {
  key_ = checksum_of(key_ + checksum_of(bytes));
  return *this;
}

Fingerprint& Fingerprint::add_file(const Path& path) {
  for (const Path& file : files_read_for(path)) {
    const Path container = containing_file(file);
    stamps_.emplace_back(container, stamp_of(container));
    add(file.filename().string())
        .add(file.lexically_relative(file == path ? container : path).string())
        .add(remembered_checksum(container));
  }
  return *this;
}

Fingerprint& Fingerprint::add(const Section& section, std::string_view except_key) {
  if (section.held() != nullptr) add(held_checksum(*section.held()));
  for (const auto& [key, value] : section.settings()) {
    if (key == except_key) continue;
    add(key);
    if (!Section::names_files(key)) {
      add(value);
      continue;
    }
    for (const Path& path : section.paths(key)) add_file(path);
  }
  // Another release of a search program may find other hits.
  if (section.has("coding_sequences") && !section.has("self_hits")) add_program("blastn");
  if (section.has("proteins") && !section.has("hits")) add_program("diamond");
  return add("end");
}

void Fingerprint::add_program(const std::string& name) {
  if (const Path program = find_program(name); !program.empty()) add_file(program);
}

Fingerprint& Fingerprint::add(const EvidenceSource& source) {
  add(source.name).add(source.channel).add(join(source.taxa, " ")).add(*source.settings, "path");
  if (source.settings->held() != nullptr) return *this;
  for (const Path& path : source.paths) add_file(path);
  return *this;
}

Fingerprint& Fingerprint::add(const GeneIndex& genes) {
  for (const auto* list : {&genes.genes(), &genes.outside()}) {
    std::string names;
    for (const Gene& gene : *list) {
      names += gene.name + '\t' + gene.symbol + '\t' + join(gene.aliases, "\t") + '\n';
    }
    add(names);
  }
  return add(join(genes.taxa(), " "));
}

bool Fingerprint::is_current() const {
  return std::ranges::all_of(stamps_,
                             [](const auto& entry) { return stamp_of(entry.first) == entry.second; });
}

}  // namespace genelace
