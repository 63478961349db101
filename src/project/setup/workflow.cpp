#include "project/setup/workflow.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "formats/expression/matrix_market.h"
#include "project/load/evidence_kinds.h"
#include "system/output.h"

namespace genelace {

std::string_view snakefile_rules();
std::string_view slurm_profile();
std::string_view slurm_v8_profile();

namespace {

namespace fs = std::filesystem;

/// TOML's quoted strings are Python's too.
std::string python_list(const std::vector<std::string>& items) {
  std::vector<std::string> quoted(items.size());
  std::ranges::transform(items, quoted.begin(), toml_string);
  return '[' + join(quoted, ", ") + ']';
}

std::string full_path(const Path& path) {
  const Path file = fs::absolute(containing_file(path));
  std::string full = fs::weakly_canonical(file.parent_path()) / file.filename();
  if (full.find_first_of("{}") != std::string::npos) {
    throw Error(path, "Snakemake cannot take a path with braces; rename it");
  }
  return full;
}

void add_files(const std::vector<Path>& paths, std::vector<std::string>& files) {
  for (const Path& path : paths) {
    std::ranges::transform(files_read_for(path), std::back_inserter(files), full_path);
  }
}

/// From the size of its files, which grow about fivefold when unpacked. A search with DIAMOND needs more.
size_t megabytes_for(const EvidenceSource& source, std::span<const std::string> files) {
  size_t bytes = 0;
  for (const std::string& file : files) {
    const bool is_packed =
        is_any_of(Path(file).extension().string(), {".gz", ".zip", ".tgz", ".bz2", ".xz", ".zst"});
    if (fs::is_regular_file(file)) bytes += fs::file_size(file) * (is_packed ? 5 : 1);
  }
  return (source.settings->has("proteins") ? 8000 : 1000) + std::min<size_t>(15'000, 4 * (bytes >> 20U));
}

/// Its jobs are `genelace stage` for each data set and then `genelace build`, over one cache.
std::string snakefile_text(const Project& project, const BuildRequest& options, const Path& program) {
  std::vector<std::string> shared{full_path(project.file)};
  for (const Path& file : project.included) shared.push_back(full_path(file));
  std::vector<std::string> arguments{"--method", options.method, "--seed", std::to_string(options.seed)};
  for (const std::string& part : options.without) arguments.push_back("--without=" + part);
  if (!options.hold_out.empty()) {
    arguments.push_back("--hold-out=" + shared.emplace_back(full_path(options.hold_out)));
  }
  for (const Section* section : {&project.genes, &project.reference, &project.magic}) {
    add_files(section->files(), shared);
  }

  std::string text = fmt::format(
      "# Written by `genelace workflow`. Write it again after adding or removing data sets.\n\nGENELACE = "
      "{}\nPROJECT = {}\nOPTIONS = {}\nSHARED_FILES = {}\n"
      "# Each job's data set, its files, and the megabytes that it may need.\nDATA_SETS = {{\n",
      toml_string(program), toml_string(shared[0]), python_list(arguments), python_list(shared));
  for (const EvidenceSource& source : evidence_sources(project)) {
    std::vector<std::string> files;
    add_files(source.paths, files);
    add_files(source.settings->files("path"), files);
    text += fmt::format("    \"{}\": ({}, {}, {}),\n", checksum_of(source.name), toml_string(source.name),
                        python_list(files), megabytes_for(source, files));
  }
  return text.append("}\n\n").append(snakefile_rules());
}

}  // namespace

void write_workflow(const Project& project, const BuildRequest& options, const Path& program,
                    const Path& output, Progress& progress) {
  namespace fs = std::filesystem;
  const std::string text = snakefile_text(project, options, program);
  if (!project.genes.has("names")) {
    progress.note("with no [genes] `names` file, every job must look at every data set's file");
  }

  const bool is_folder = !output.empty() && output.filename() != "Snakefile" && output.extension() != ".smk";
  const Path snakefile = is_folder ? output / "Snakefile" : output;
  if (fs::is_regular_file(snakefile) && !read_bytes(snakefile).starts_with(text.substr(0, text.find('\n')))) {
    throw Error(snakefile, "genelace did not write this, so it is left alone; choose another output");
  }
  if (is_folder) fs::create_directories(output / "slurm");
  write_file(snakefile, text);
  if (!is_folder) return;
  for (const auto& [name, profile] :
       {std::pair("config.yaml", slurm_profile()), {"config.v8+.yaml", slurm_v8_profile()}}) {
    if (!fs::exists(output / "slurm" / name)) write_file(output / "slurm" / name, profile);
  }
  progress.note("in " + output.string() + ", run `snakemake --cores N`, or `snakemake --profile slurm`");
}

}  // namespace genelace
