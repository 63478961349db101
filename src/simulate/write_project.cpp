#include "simulate/write_project.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/parallel.h"
#include "formats/genes/gene_files.h"
#include "formats/genes/name_files.h"
#include "formats/text/table_writer.h"
#include "formats/text/text.h"
#include "simulate/organism.h"
#include "simulate/regulation.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kProject =
    R"(# A SIMULATED organism, made by `genelace simulate`. Nothing in this folder is real data.
# truth.gmt holds every gene's true processes; the reference knows two thirds of the genes.

[genes]
names = "genes.tsv"

[reference]
sets = "reference.gmt"

[[evidence]]
kind = "purifications"
path = "purifications.tsv"

[[evidence]]
kind = "interactions"
path = "two_hybrid.tsv"

[[evidence]]
kind = "interactions"
path = "genetic.tsv"

# For `genelace pathways infer`. true_signs.tsv holds the edges that are real.

[[binding]]
path = "binding.tsv"

[[protein]]
path = "proteins.tsv"

[[deletions]]
path = "deletions.tsv"
p_value = 0.001
)";

constexpr std::string_view kExpressionEntry = R"(
[[evidence]]
kind = "expression"
path = "expression/*.tsv"
)";

constexpr const char* kManifest = ".checksums";

/// The checksums of all that a new simulation would replace.
std::string manifest(const Path& folder) {
  std::string text;
  for (const char* pattern :
       {"genelace.toml", "genes.tsv", "truth.gmt", "reference.gmt", "purifications.tsv", "two_hybrid.tsv",
        "genetic.tsv", "expression/*", "binding.tsv", "proteins.tsv", "deletions.tsv", "true_signs.tsv"}) {
    for (const Path& file : expand_glob(folder, pattern)) {
      text += fmt::format("{} {}\n", fs::is_regular_file(file) ? file_checksum(file) : "-",
                          file.filename().string());
    }
  }
  return text;
}

bool is_unedited_simulation(const Path& folder) {
  return fs::is_regular_file(folder / kManifest) && read_text(folder / kManifest) == manifest(folder);
}

void write_matrix(const Path& path, const Matrix& matrix, const GeneIndex& genes) {
  TableWriter out(path);
  out.cell("gene");
  for (const auto& column : matrix.columns) out.cell(column);
  out.end_row();
  for (size_t i = 0; i < matrix.height(); ++i) {
    out.cell(genes[matrix.genes[i]].name);
    for (const float value : matrix.row(i)) out.cell(Fixed{value, 2});
    out.end_row();
  }
  out.commit();
}

void write_purifications(const Path& path, const std::vector<GeneList>& purifications,
                         const GeneIndex& genes) {
  TableWriter out(path);
  out.row("purification", "bait", "prey");
  for (size_t i = 0; i < purifications.size(); ++i) {
    for (const GeneId prey : purifications[i]) {
      out.row(i + 1, genes[purifications[i].front()].name, genes[prey].name);
    }
  }
  out.commit();
}

void write_screen(const Path& path, const ScoredPairs& pairs, const GeneIndex& genes) {
  TableWriter out(path);
  out.row("gene_a", "gene_b");
  for (const ScoredPair& pair : pairs) out.row(genes[pair.a].name, genes[pair.b].name);
  out.commit();
}

void write_regulation(const StagedFolder& folder, const Regulation& regulation, const GeneIndex& genes) {
  TableWriter binding(folder / "binding.tsv");
  TableWriter proteins(folder / "proteins.tsv");
  TableWriter truth(folder / "true_signs.tsv");
  TableWriter deletions(folder / "deletions.tsv");
  binding.row("factor", "target");
  proteins.row("gene_a", "gene_b");
  truth.row("source", "target", "sign");
  for (const PhysicalEdge& edge : regulation.edges) {
    const auto [first, second] = std::minmax(edge.source, edge.target);
    if (edge.type == EdgeType::kBinding) binding.row(genes[edge.source].name, genes[edge.target].name);
    if (edge.type == EdgeType::kProtein) proteins.row(genes[first].name, genes[second].name);
    if (edge.known_sign != 0) {
      truth.row(genes[edge.source].name, genes[edge.target].name, Significant{1.0 * edge.known_sign});
    }
  }
  deletions.row("deleted", "gene", "log2_ratio", "p_value");
  for (const DeletionProfile& profile : regulation.profiles) {
    for (const Measurement& m : profile.measurements) {
      deletions.row(genes[profile.deleted].name, genes[m.gene].name, Fixed{m.log2_ratio, 3},
                    Significant{m.p_value});
    }
  }
  for (TableWriter* table : {&binding, &proteins, &truth, &deletions}) table->commit();
}

}  // namespace

void write_simulated_project(const Path& folder, const SimulationOptions& options) {
  if (fs::exists(folder) &&
      !(fs::is_directory(folder) && (fs::is_empty(folder) || is_unedited_simulation(folder)))) {
    throw Error(folder,
                "this exists and is not an unedited simulation, so it is left alone; choose another folder");
  }
  const Organism organism = simulate_organism(options.genes, options.seed);
  const GeneIndex& genes = organism.genes;
  uint64_t stream = 0;
  const auto next_random = [&] { return Random(options.seed, ++stream); };

  StagedFolder staged(folder);
  write_gene_names(staged / "genes.tsv", genes);
  write_gene_sets(staged / "truth.gmt", organism.processes, genes);
  write_gene_sets(staged / "reference.gmt", organism.known, genes);
  write_purifications(staged / "purifications.tsv", simulate_purifications(organism, next_random()), genes);
  write_screen(staged / "two_hybrid.tsv", simulate_screen(organism, genes.size(), 0.4, next_random()), genes);
  write_screen(staged / "genetic.tsv", simulate_screen(organism, 3 * genes.size(), 0.2, next_random()),
               genes);
  write_regulation(staged, simulate_regulation(genes.size(), Random(~options.seed)), genes);
  fs::create_directory(staged / "expression");
  parallel_for(options.expression_sets, [&](size_t i) {
    write_matrix(staged / fmt::format("expression/set{:04}.tsv", i + 1),
                 simulate_expression(organism, options.arrays, Random(options.seed, stream + 1 + i)), genes);
  });
  write_file(staged / "genelace.toml",
             std::string(kProject).append(options.expression_sets > 0 ? kExpressionEntry : ""));
  write_file(staged / kManifest, manifest(staged / ""));
  staged.commit();
}

}  // namespace genelace
