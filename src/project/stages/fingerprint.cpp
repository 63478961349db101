#include "project/stages/fingerprint.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <random>

#include "core/version.h"
#include "formats/expression/matrix_market.h"
#include "system/process.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;

/// Changes when the file does. A pipe's is never the same twice.
std::string stamp_of(const Path& file) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) {
    return fmt::format("{} {}", std::random_device()(), std::random_device()());
  }
  return fmt::format("{} {}", fs::file_size(file, error),
                     fs::last_write_time(file, error).time_since_epoch().count());
}

/// Many stages may share a file, such as an archive.
std::string remembered_checksum(const Path& file, const std::string& stamp) {
  static std::mutex mutex;
  static std::map<std::pair<Path, std::string>, std::string> known;
  if (const std::scoped_lock lock(mutex); known.contains({file, stamp})) return known[{file, stamp}];
  const std::string checksum = fs::is_regular_file(file) ? file_checksum(file) : stamp;
  const std::scoped_lock lock(mutex);
  return known[{file, stamp}] = checksum;
}

}  // namespace

/// Of the sources that this was compiled from, and the compiler's version.
std::string_view source_checksum();

Fingerprint::Fingerprint(std::string_view stage) {
  // Two builds of one version may differ.
  add(stage).add(program_version()).add(source_checksum());
}

Fingerprint& Fingerprint::add(std::string_view bytes) {
  key_ = checksum_of(key_ + checksum_of(bytes));
  return *this;
}

Fingerprint& Fingerprint::add_file(const Path& path) {
  for (const Path& file : files_read_for(path)) {
    const Path container = containing_file(file);
    const std::string& stamp = stamps_.emplace_back(container, stamp_of(container)).second;
    add(file.filename().string())
        .add(file.lexically_relative(file == path ? container : path).string())
        .add(remembered_checksum(container, stamp));
  }
  return *this;
}

Fingerprint& Fingerprint::add(const Section& section, std::string_view except_key) {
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
