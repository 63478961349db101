#include "project/load/sequence_search.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/parallel.h"
#include "formats/sequences/blast_table.h"
#include "formats/sequences/sequence_files.h"
#include "network/evidence/cross_hybridisation.h"
#include "system/output.h"
#include "system/process.h"

namespace genelace {
namespace {

/// The search programs rewrite names that look like database ids, so they see only "g" and the gene's number.
std::string query_name(GeneId gene) { return fmt::format("g{:07}", gene); }

GeneIndex query_names(size_t gene_count) {
  std::vector<Gene> genes(gene_count);
  for (GeneId gene = 0; gene < gene_count; ++gene) genes[gene].name = query_name(gene);
  return GeneIndex(std::move(genes));
}

/// Of a gene's several sequences, the longest.
void write_queries(const Path& from, const Path& to, Inputs& inputs) {
  const auto sequences = inputs.read(from, [](const Path& path, NameResolver& names) {
    std::map<GeneId, std::string> longest;
    read_fasta(path, [&](std::string_view title, std::string_view residues) {
      const auto gene = names.resolve_any(names_in_title(title));
      if (gene && residues.size() > longest[*gene].size()) longest[*gene] = residues;
    });
    return longest;
  });
  OutputFile out(to);
  for (const auto& [gene, residues] : sequences) {
    out.write(fmt::format(">{}\n{}\n", query_name(gene), residues));
  }
  out.commit();
}

ScoredPairs read_cross_hybridisation(const Path& table, NameResolver& names) {
  const SequenceHits hits = read_blast_table(table, names);
  std::vector<std::optional<GeneId>> subject_genes;
  subject_genes.reserve(hits.subjects.size());
  for (const auto& subject : hits.subjects) subject_genes.push_back(names.resolve(subject));
  return cross_hybridising_pairs(hits, subject_genes);
}

}  // namespace

SequenceHits search_genomes(const Path& proteins, const std::map<std::string, Path>& genomes,
                            const GeneIndex& genes, Inputs& inputs) {
  const TemporaryFolder work;
  write_queries(proteins, work / "queries.faa", inputs);
  std::vector<std::string> subjects;
  OutputFile out(work / "subjects.faa");
  for (const auto& [genome, path] : genomes) {
    read_fasta(path, [&](std::string_view title, std::string_view residues) {
      out.write(fmt::format(">s{}\n{}\n", subjects.size(), residues));
      subjects.push_back(genome + '|' + std::string(names_in_title(title).front()));
    });
    inputs.record(path);
  }
  out.commit();

  const std::string threads = std::to_string(thread_count());
  run_tool({"diamond", "makedb", "--in", work / "subjects.faa", "--db", work / "db", "--threads", threads},
           "diamond-aligner");
  run_tool({"diamond", "blastp", "--query", work / "queries.faa", "--db", work / "db", "--out",
            work / "hits.m8", "--sensitive", "--max-target-seqs", "0", "--evalue", "0.001", "--tmpdir",
            work.path(), "--threads", threads},
           "diamond-aligner");
  if (std::filesystem::is_empty(work / "hits.m8")) {
    throw Error(proteins, "no protein has a homologue in any of the genomes");
  }
  const GeneIndex queries = query_names(genes.size());
  NameResolver names(queries);
  SequenceHits hits = read_blast_table(work / "hits.m8", names);
  for (std::string& subject : hits.subjects) subject = subjects.at(std::stoul(subject.substr(1)));
  return hits;
}

ScoredPairs load_cross_hybridisation(const Section& section, const GeneIndex& genes, Inputs& inputs) {
  if (section.has("self_hits")) return inputs.read(section.path("self_hits"), read_cross_hybridisation);
  if (!section.has("coding_sequences")) return {};

  const TemporaryFolder work;
  write_queries(section.path("coding_sequences"), work / "cds.fna", inputs);
  // BLAST+ splits a list of databases at spaces unless each is in quotes.
  const std::string database = '"' + (work / "cds.fna").string() + '"';
  run_tool({"makeblastdb", "-dbtype", "nucl", "-in", database, "-out", work / "cds.fna"}, "ncbi-blast+");
  run_tool(
      {"blastn", "-task", "dc-megablast", "-query", work / "cds.fna", "-db", database, "-out",
       work / "hits.m8", "-evalue", "1e-4", "-outfmt", "6", "-num_threads", std::to_string(thread_count())},
      "ncbi-blast+");
  if (std::filesystem::is_empty(work / "hits.m8")) return {};
  const GeneIndex queries = query_names(genes.size());
  NameResolver names(queries);
  return read_cross_hybridisation(work / "hits.m8", names);
}

GeneList read_sequence_names(const Path& path, NameResolver& names) {
  GeneList genes;
  names.account().format = "FASTA";
  read_fasta(path, [&](std::string_view title, std::string_view) {
    ++names.account().rows;
    if (const auto gene = names.resolve_any(names_in_title(title))) genes.push_back(*gene);
  });
  return genes;
}

void check_sequences(const Section& section, Inputs& inputs) {
  if (section.has("self_hits")) inputs.read(section.path("self_hits"), read_cross_hybridisation);
  if (section.has("coding_sequences")) inputs.read(section.path("coding_sequences"), read_sequence_names);
}

}  // namespace genelace
