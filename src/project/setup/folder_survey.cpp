#include "project/setup/folder_survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.h"
#include "core/parallel.h"
#include "formats/expression/matrix_files.h"
#include "formats/genes/gff_genes.h"
#include "formats/genes/name_files.h"
#include "formats/sequences/sequence_files.h"
#include "formats/text/workbook.h"
#include "network/evidence/expression_scale.h"
#include "store/folder/layout.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;
using enum FileRole;
using Files = std::vector<Recognised>;

std::vector<Path> list_files(const Path& folder, Files& damaged) {
  constexpr size_t kMaxFiles = 50'000;
  std::vector<Path> paths;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
       entry != end(entry); ++entry) {
    const Path& path = entry->path();
    std::error_code unreadable;
    if (path.filename().string().starts_with('.') || fs::exists(path / result_file::kModel, unreadable)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(unreadable)) {
      try {
        std::ranges::move(
            is_workbook(path) ? tables_of_workbook(path) : expand_glob(path.parent_path(), path.filename()),
            std::back_inserter(paths));
      } catch (const Error& error) {
        damaged.push_back({path, kUnknown, error.cause()});
      }
    }
    if (paths.size() > kMaxFiles) {
      throw Error(folder, "there are more than 50,000 files here; name the folder that holds the data");
    }
  }
  std::ranges::sort(paths);
  return paths;
}

bool is_genome(const Recognised& file) { return file.role == kNames && file.description == "GFF3"; }

/// Several GFF3 files are of several organisms.
std::optional<size_t> best_names(const Files& files) {
  auto best = std::ranges::find_if(
      files, [](const Recognised& file) { return file.role == kNames && !is_genome(file); });
  if (best == files.end() && std::ranges::count_if(files, is_genome) == 1) {
    best = std::ranges::find_if(files, is_genome);
  }
  return best == files.end() ? std::nullopt : std::optional<size_t>(best - files.begin());
}

/// As in a profile over fractions, where each gene's values are shares of its total.
bool rows_have_one_sum(const Matrix& matrix) {
  std::vector<double> sums(matrix.height());
  for (size_t i = 0; i < matrix.height(); ++i) {
    sums[i] = std::accumulate(matrix.row(i).begin(), matrix.row(i).end(), 0.0);
  }
  const auto is_near = [&](double total) {
    return 10 * std::ranges::count_if(sums, [&](double sum) { return std::abs(sum / total - 1) < 0.02; }) >
           9 * std::ssize(sums);
  };
  return is_near(1) || is_near(100);
}

bool is_barcode(const std::string& title) {
  constexpr size_t kShortest = 12;
  size_t run = 0;
  for (const char c : title) {
    run = std::string_view("ACGT").find(c) == std::string_view::npos ? 0 : run + 1;
    if (run == kShortest) return true;
  }
  return false;
}

/// Reads a matrix to learn its scale, and whether it can be expression at all.
void examine_matrix(Recognised& file, NameResolver names) {
  const Matrix matrix = read_matrix_file(file.path, names).values;
  const auto becomes = [&](FileRole role, const char* description, const char* question) {
    file.role = role;
    file.description += description;
    file.question = question;
  };
  const ExpressionScale scale = detect_scale(matrix);
  if (std::ranges::all_of(matrix.values,
                          [](float value) { return value == 0 || value == 1 || is_missing(value); })) {
    becomes(kProfiles, " of 0 and 1",
            "If each column is a set of genes, make the kind \"sets\" and keep only `path`.");
  } else if (scale == ExpressionScale::kCounts && has_sparse_counts(matrix)) {
    becomes(is_barcode(matrix.columns[0]) ? kCells : kProfiles, " of sparse counts",
            "What does it measure? If the columns are single cells, make the kind \"expression\" and give "
            "`pool`.");
  } else if (rows_have_one_sum(matrix)) {
    becomes(kProfiles, " of each gene's shares", "");
  } else {
    file.layout.push_back({"scale", {scale_name(scale)}});
    if (scale != ExpressionScale::kCounts) {
      file.question =
          "What does it measure? If not RNA or protein but fitness or fractions, make the kind \"profiles\" "
          "and remove `scale`.";
    }
  }
}

}  // namespace

FolderSurvey survey_folder(const Path& folder) {
  Files damaged;
  const std::vector<Path> paths = list_files(folder, damaged);
  FolderSurvey survey{parallel_map(paths.size(), [&](size_t i) { return recognise(paths[i]); })};
  const auto attempt = [](Recognised& file, const auto& work) {
    try {
      work();
    } catch (const Error& error) {
      file = {file.path, kUnknown, error.cause()};
    }
  };
  std::optional<GeneIndex> genes;
  if (const auto names = best_names(survey.files)) {
    attempt(survey.files[*names], [&] {
      genes = read_gene_names(paths[*names]);
      survey.names = names;
    });
  }
  const auto recognise_again = [&] {
    parallel_for(paths.size(), [&](size_t i) {
      const FileRole role = survey.files[i].role;
      if (i != survey.names && (role != kAliases || survey.aliases.empty())) {
        survey.files[i] = recognise(paths[i], &*genes);
      }
    });
  };
  if (survey.names) {
    recognise_again();
    for (const Recognised& file : survey.files) {
      if (file.role == kAliases) survey.aliases.push_back(file.path);
    }
  }
  if (survey.names && !survey.aliases.empty()) {
    genes = read_gene_names(paths[*survey.names], {survey.aliases});
    recognise_again();
  }
  const bool has_one_genome = std::ranges::count_if(survey.files, is_genome) == 1;
  parallel_for(paths.size(), [&](size_t i) {
    Recognised& file = survey.files[i];
    if (file.role == kExpression) {
      attempt(file, [&] { examine_matrix(file, genes ? NameResolver(*genes) : NameResolver()); });
    }
    try {
      if (!has_one_genome || !is_genome(file)) return;
      if (is_packed_like_a_prokaryote(read_gene_order(file.path))) survey.operons = file.path;
      NameResolver any;
      read_gff_families(file.path, any);
      survey.families = file.path;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a genome need not offer either
    }
  });
  std::ranges::move(damaged, std::back_inserter(survey.files));
  return survey;
}

}  // namespace genelace
