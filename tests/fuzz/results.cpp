// A libFuzzer target: the first byte chooses a file of a saved result, and the rest replaces it. The
// checksums are taken out of the way, so that the questions meet the damage.
#include <algorithm>
#include <vector>

#include "genelace/genelace.h"
#include "store/folder/json.h"
#include "store/folder/layout.h"
#include "support/testing.h"

namespace genelace {
namespace {

struct SavedFile {
  std::string folder;
  std::string name;
  std::string bytes;
};

class SavedResults {
 public:
  SavedResults() {
    Progress silent;
    write_simulated_project(scratch_ / "organism", {.genes = 200, .expression_sets = 1});
    const Project project = read_project(scratch_ / "organism");
    build_result(project, {}, scratch_ / "network", "", silent);
    write_pathway_folder(scratch_ / "pathways", infer_pathways(project, {.permutations = 0}, silent), {});
    keep("network", result_file::kChecked);
    keep("pathways", pathway_file::kChecked);
  }

  const std::vector<SavedFile>& files() const { return files_; }

  /// Writes the file's folder anew, with these bytes in its place.
  Path with(const SavedFile& damaged, std::string_view bytes) const {
    const Path folder = scratch_ / damaged.folder;
    for (const SavedFile& file : files_) {
      if (file.folder == damaged.folder)
        scratch_.write(file.folder + '/' + file.name, &file == &damaged ? bytes : file.bytes);
    }
    if (damaged.name == result_file::kModel) return folder;
    Json model = Json::parse(contents(folder / result_file::kModel));
    for (Json& record : model["files"]) {
      if (record["file"] == damaged.name) {
        record.update({{"bytes", bytes.size()}, {"xxh3", file_checksum(folder / damaged.name)}});
      }
    }
    scratch_.write(damaged.folder + "/model.json", json_text(model, 1));
    return folder;
  }

 private:
  void keep(const std::string& folder, std::span<const std::string_view> checked) {
    std::vector<std::string> names(checked.begin(), checked.end());
    names.emplace_back(result_file::kModel);
    for (const std::string& name : names)
      files_.push_back({folder, name, contents(scratch_ / folder / name)});
  }

  Scratch scratch_;
  std::vector<SavedFile> files_;
};

const SavedResults& saved() {
  static const SavedResults results;
  return results;
}

void question_network(const Path& folder, TableWriter& out, Progress& progress) {
  const Result result = load_result(folder);
  const GeneIndex& genes = result.genes();
  const GeneList seeds = all_genes(std::min<size_t>(genes.size(), 8));
  if (seeds.size() < 2) return;
  const auto rank = [&](const RankOptions& options) {
    write_candidates(out, Ranker(result, options).answer({seeds, {}, 20, true}).candidates, genes);
  };
  error_of([&] { rank({}); });
  error_of([&] { rank({rank_method_named("diffusion"), {"genetic"}}); });
  error_of([&] { answer_link(out, result, genes[0].name, genes[1].name, progress); });
  error_of([&] { answer_functions(out, result, all_genes(genes.size()), false, {}, progress); });
  error_of([&] { answer_enrichment(out, result, {seeds}, {}, false, progress); });
  error_of([&] { write_groups(out, groups_of(result, seeds, {}, progress), result.enrichment(), genes); });
  error_of([&] { write_modules(out, modules_of(result, {}), result); });
  error_of([&] { gene_vectors(result, 4); });
  error_of([&] { write_subnetwork(out, Subnetworks(result).around(seeds, 5, Ranker(result), {}), result); });
}

void question_pathways(const Path& folder, TableWriter& out, Progress& progress) {
  const PathwayStudy study = read_pathway_folder(folder);
  error_of([&] { answer_design(out, study, {}, 3, Strategy::kInformation, progress); });
  error_of([&] { answer_learning_curves(out, designer_of(study, {}, progress), 3, 2, 1, progress); });
  error_of([&] { answer_coherence(out, study, {.genes = "gen1,gen2,gen3", .draws = 20}, progress); });
  error_of([&] { compare_studies(study, study); });
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own signatures

/// Puts the sound files into the corpus folder, which is the last argument.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const Path corpus = (*arguments)[*count - 1];
  for (size_t i = 0; i < saved().files().size() && std::filesystem::is_directory(corpus); ++i) {
    const auto& [folder, name, bytes] = saved().files()[i];
    write_file(corpus / (folder + '_' + name), static_cast<char>(i) + bytes);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  if (size == 0) return 0;
  const SavedFile& file = saved().files()[static_cast<uint8_t>(bytes[0]) % saved().files().size()];
  const Path folder = saved().with(file, {bytes + 1, size - 1});
  TableWriter out;
  Progress silent;
  error_of([&] { (file.folder == "network" ? question_network : question_pathways)(folder, out, silent); });
  return 0;
}

// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)

}  // namespace genelace
