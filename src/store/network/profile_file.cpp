#include "store/network/profile_file.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace genelace {
namespace {

// The first part has the profiles' shapes. The parts of each profile follow, and then those of each matrix.
enum ProfilePart : uint8_t { kChannel, kStarts, kSparse, kDense, kAxisSquares, kProfileParts };
enum SamplePart : uint8_t { kNames, kGenes, kCells, kSampleParts };

struct Shape {
  uint32_t kind;
  uint32_t width;
};

std::string ended(std::string text) {
  std::erase(text, '\0');
  return text + '\0';
}

bool is_sound(const GeneProfiles& profiles, size_t gene_count) {
  if (profiles.is_dense()) {
    return profiles.width > 0 && profiles.dense.size() == gene_count * profiles.width &&
           profiles.axis_squares.size() == profiles.width;
  }
  const auto& starts = profiles.sparse.starts();
  const auto& cells = profiles.sparse.cells();
  const bool has_right_width = profiles.kind == GeneProfiles::Kind::kLinks ? profiles.width == gene_count
                                                                           : profiles.width <= cells.size();
  return has_right_width && starts.size() == gene_count + 1 && std::ranges::is_sorted(starts) &&
         starts.back() == cells.size() &&
         std::ranges::all_of(cells, [&](const Neighbour& cell) { return cell.gene < profiles.width; });
}

}  // namespace

void write_profile_index(const Path& path, const Build& build) {
  IndexWriter file(path);
  for (const GeneProfiles& profiles : build.profiles) {
    file.append(
        std::array{Shape{static_cast<uint32_t>(profiles.kind), static_cast<uint32_t>(profiles.width)}});
  }
  file.end_part();
  for (const GeneProfiles& profiles : build.profiles) {
    file.add_part(ended(profiles.channel));
    file.add_part(profiles.sparse.starts());
    file.add_part(profiles.sparse.cells());
    file.add_part(profiles.dense);
    file.add_part(profiles.axis_squares);
  }
  for (const SampleValues& values : build.samples) {
    file.append(ended(values.data_set));
    for (const std::string& sample : values.samples) file.append(ended(sample));
    file.end_part();
    file.add_part(values.genes);
    file.add_part(values.cells);
  }
  file.commit();
}

std::vector<GeneProfiles> read_profile_index(const IndexFile& file, size_t gene_count) {
  std::vector<GeneProfiles> all;
  for (const auto& [kind, width] : file.part<Shape>(0)) {
    const size_t first = 1 + all.size() * kProfileParts;
    const std::vector<std::string> channel = file.texts(first + kChannel);
    file.require_sound(channel.size() == 1 && kind <= static_cast<uint32_t>(GeneProfiles::Kind::kLinks));
    all.push_back({channel[0],
                   static_cast<GeneProfiles::Kind>(kind),
                   width,
                   {file.part<size_t>(first + kStarts), file.part<Neighbour>(first + kSparse)},
                   file.part<float>(first + kDense),
                   file.part<float>(first + kAxisSquares)});
    file.require_sound(is_sound(all.back(), gene_count));
  }
  return all;
}

std::vector<SampleValues> read_sample_values(const IndexFile& file) {
  std::vector<SampleValues> all;
  for (size_t first = 1 + file.part<Shape>(0).size() * kProfileParts; first < file.part_count();
       first += kSampleParts) {
    const std::vector<std::string> names = file.texts(first + kNames);
    file.require_sound(!names.empty());
    const SampleValues& values = all.emplace_back(SampleValues{names[0],
                                                               {names.begin() + 1, names.end()},
                                                               file.part<GeneId>(first + kGenes),
                                                               file.part<int8_t>(first + kCells)});
    file.require_sound(values.cells.size() == values.genes.size() * values.samples.size());
  }
  return all;
}

}  // namespace genelace
