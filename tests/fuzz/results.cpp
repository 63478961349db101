// A libFuzzer target: two bytes choose a file of a saved result and a question, and the rest replaces the
// file. The checksums are taken out of the way, so that the questions meet the damage.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "genelace/genelace.h"
#include "store/folder/json.h"
#include "store/folder/layout.h"
#include "support/testing.h"

namespace genelace {
namespace {

constexpr char kMostQuestions = 9;

struct SavedFile {
  std::string folder;
  std::string name;
  std::string bytes;
};

class SavedResults {
 public:
  SavedResults() {
    Progress silent;
    write_simulated_project(scratch_ / "organism", {.genes = 120, .expression_sets = 1});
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
      if (file.folder == damaged.folder) {
        scratch_.write(file.folder + '/' + file.name, &file == &damaged ? bytes : file.bytes);
      }
    }
    if (damaged.name == result_file::kModel) return folder;
    Json model = Json::parse(contents(folder / result_file::kModel));
    for (Json& record : model["files"]) {
      if (record["file"] == damaged.name) {
        record.update({{"bytes", bytes.size()}, {"xxh3", file_checksum(folder / damaged.name)}});
      }
    }
    // Only a result without an index, as 0.3 wrote them, is answered from these tables.
    if (is_any_of(damaged.name,
                  {result_file::kNetwork, result_file::kEvidence, result_file::kExperimentLinks})) {
      model.erase("files");
    }
    scratch_.write(damaged.folder + "/model.json", json_text(model, 1));
    return folder;
  }

 private:
  void keep(const std::string& folder, std::span<const std::string_view> checked) {
    std::vector<std::string> names(checked.begin(), checked.end());
    names.emplace_back(result_file::kModel);
    for (const std::string& name : names) {
      files_.push_back({folder, name, contents(scratch_ / folder / name)});
    }
  }

  Scratch scratch_;
  std::vector<SavedFile> files_;
};

const SavedResults& saved() {
  static const SavedResults results;
  return results;
}

void ask_one(const std::vector<std::function<void()>>& questions, size_t which) {
  questions[which % questions.size()]();
}

void question_network(const Path& folder, size_t which, TableWriter& out, Progress& progress) {
  const Result result = load_result(folder);
  const GeneIndex& genes = result.genes();
  const GeneList seeds = all_genes(std::min<size_t>(genes.size(), 8));
  if (seeds.size() < 2) return;
  const auto rank = [&](const RankOptions& options) {
    write_candidates(out, Ranker(result, options).answer({seeds, {}, 20, true}).candidates, genes);
  };
  ask_one({[&] { rank({}); }, [&] { rank({rank_method_named("diffusion"), {"genetic"}}); },
           [&] { answer_link(out, result, genes[0].name, genes[1].name, progress); },
           [&] { answer_functions(out, result, all_genes(genes.size()), false, {}, progress); },
           [&] { answer_enrichment(out, result, {seeds}, {}, false, progress); },
           [&] { write_groups(out, groups_of(result, seeds, {}, progress), result.enrichment(), genes); },
           [&] { write_modules(out, modules_of(result, {}), result); }, [&] { gene_vectors(result, 4); },
           [&] { write_subnetwork(out, Subnetworks(result).around(seeds, 5, Ranker(result), {}), result); }},
          which);
}

void question_pathways(const Path& folder, size_t which, TableWriter& out, Progress& progress) {
  const PathwayStudy study = read_pathway_folder(folder);
  ask_one({[&] { answer_design(out, study, {}, 3, Strategy::kInformation, progress); },
           [&] { answer_learning_curves(out, designer_of(study, {}, progress), 3, 2, 1, progress); },
           [&] { answer_coherence(out, study, {.genes = "gen1,gen2,gen3", .draws = 20}, progress); },
           [&] { compare_studies(study, study); }},
          which);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own signatures

/// Puts the sound files into the corpus folder, which is the last argument.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const Path corpus = (*arguments)[*count - 1];
  for (size_t i = 0; i < saved().files().size() && std::filesystem::is_directory(corpus); ++i) {
    const auto& [folder, name, bytes] = saved().files()[i];
    for (char question = 0; question < kMostQuestions; ++question) {
      write_file(corpus / fmt::format("{}_{}_{:d}", folder, name, question),
                 std::string{static_cast<char>(i), question} + bytes);
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  if (size < 2) return 0;
  const SavedFile& file = saved().files()[static_cast<uint8_t>(bytes[0]) % saved().files().size()];
  const Path folder = saved().with(file, {bytes + 2, size - 2});
  TableWriter out;
  Progress silent;
  error_of([&] {
    (file.folder == "network" ? question_network : question_pathways)(folder, static_cast<uint8_t>(bytes[1]),
                                                                      out, silent);
  });
  return 0;
}

// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)

}  // namespace genelace
