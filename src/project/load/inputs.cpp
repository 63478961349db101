#include "project/load/inputs.h"

#include <algorithm>
#include <tuple>

#include "core/collected_names.h"
#include "core/gene_sets.h"
#include "project/load/file_stamps.h"
#include "project/load/name_overlap.h"

namespace genelace {

InputRecord input_record(const Path& path, const NameTally& names) {
  const bool can_reread = std::filesystem::is_regular_file(containing_file(path));
  return {file_label(path), can_reread ? remembered_checksum(containing_file(path)) : "", names};
}

void Inputs::record(const Path& path, const NameResolver& names) {
  if (!genes_) absorb({}, {}, {{file_label(path), names.collected(), names.collected_symbols()}});
  for (const auto& complaint : names.tally().complaints(3)) note(path, complaint);
  for (const std::string& message : names.tally().file.notes) note(path, message);
  absorb({input_record(path, names.tally())}, {}, {});
}

void Inputs::record(const Path& path, const FileAccount& account) {
  absorb({input_record(path, {.file = account})}, {}, {});
}

void Inputs::absorb(const std::vector<InputRecord>& records, const std::vector<std::string>& notes,
                    std::vector<FileNames> names) {
  const std::scoped_lock lock(mutex_);
  std::ranges::move(names, std::back_inserter(collected_));
  notes_.insert(notes_.end(), notes.begin(), notes.end());
  // A file read twice through different filters keeps the same record whichever thread was first.
  const auto detail = [](const InputRecord& r) {
    return std::tuple(r.names.matched, r.names.outside, r.names.complaints(), r.names.file.format,
                      r.names.file.sentences());
  };
  for (const InputRecord& input : records) {
    InputRecord& kept = records_.try_emplace({input.file, input.checksum}, input).first->second;
    if (detail(input) > detail(kept)) kept = input;
  }
}

void Inputs::note(const Path& path, const std::string& message) {
  const std::scoped_lock lock(mutex_);
  notes_.push_back(file_label(path) + ": " + message);
}

void Inputs::report(Progress& progress) {
  sort_unique(notes_);
  for (const auto& message : notes_) progress.note(message);
  notes_.clear();
}

std::vector<std::string> Inputs::notes_on(const std::string& file) const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> found;
  for (const std::string& message : notes_) {
    if (message.starts_with(file + ": ")) found.push_back(message.substr(file.size() + 2));
  }
  return found;
}

std::vector<InputRecord> Inputs::records() const {
  const std::scoped_lock lock(mutex_);
  std::vector<InputRecord> list;
  list.reserve(records_.size());
  for (const auto& [key, input] : records_) list.push_back(input);
  return list;
}

GeneIndex Inputs::collected_genes() const {
  CollectedNames all;
  for (const FileNames& file : collected_) all.add_file(file.names, file.symbols);
  return all.genes();
}

std::vector<std::string> Inputs::naming_warnings() const {
  NameOverlap overlap;
  for (const auto& [file, names, symbols] : collected_) overlap.add(file, names);
  return overlap.warnings();
}

}  // namespace genelace
