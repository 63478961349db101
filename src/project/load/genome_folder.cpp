#include "project/load/genome_folder.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "core/parallel.h"
#include "formats/sequences/sequence_files.h"
#include "formats/text/row_filter.h"

namespace genelace {
namespace {

void add_file(GenomeFolder& folder, std::string name, const Path& file) {
  const std::string ending = file_ending(file);
  const bool is_order = is_any_of(ending, {".gff", ".gff3"});
  if (file.filename().string().starts_with('.') ||
      (!is_order && !is_any_of(ending, {".faa", ".fa", ".fasta", ".pep"}))) {
    return;
  }
  for (const std::string_view ncbi_suffix : {"_protein", "_genomic"}) {
    if (name.ends_with(ncbi_suffix)) name.resize(name.size() - ncbi_suffix.size());
  }
  Path& slot = is_order ? folder[name].order : folder[name].proteins;
  if (!slot.empty()) {
    throw Error(file,
                "the genome " + in_quotes(name) + " has such a file already: " + slot.filename().string());
  }
  slot = file;
}

std::set<std::string> chosen_genomes(const Path& index, const Section::Filters& filters) {
  Table table(index);
  table.read_header();
  RowFilter filter(table, filters);
  std::set<std::string> chosen;
  while (table.next()) {
    if (filter.passes(table)) chosen.insert(to_lower(table[0]));
  }
  filter.require_values_seen(table);
  return chosen;
}

/// Where a search's subjects are, by the names that a genome would know them by.
struct SubjectIndex {
  SubjectIndex(const SequenceHits& search, const GenomeFolder& folder) : hits_of(search.subjects.size()) {
    for (const SequenceHit& hit : search.hits) hits_of[hit.subject].push_back(hit);
    for (uint32_t subject = 0; subject < search.subjects.size(); ++subject) {
      const std::string& name = search.subjects[subject];
      const size_t bar = name.find('|');
      if (bar != std::string::npos && folder.contains(name.substr(0, bar))) {
        of_genome[name.substr(0, bar)].emplace(name.substr(bar + 1), subject);
      } else {
        bare.emplace(name, subject);
      }
    }
  }

  std::vector<std::vector<SequenceHit>> hits_of;
  StringMap<std::map<std::string, uint32_t>> of_genome;
  StringMap<uint32_t> bare;
};

GenomeHits hits_in_genome(const std::string& name, const GenomeFiles& files, const SubjectIndex& subjects,
                          Inputs& inputs) {
  GenomeHits genome{name};
  const auto add_protein = [&](uint32_t subject, std::optional<Locus> locus) {
    for (SequenceHit hit : subjects.hits_of[subject]) {
      hit.subject = genome.loci.size();
      genome.hits.push_back(hit);
    }
    genome.loci.push_back(locus);
  };
  const auto own = subjects.of_genome.find(name);
  auto unplaced = own == subjects.of_genome.end() ? std::map<std::string, uint32_t>() : own->second;
  const auto place = [&](const std::string& id, std::optional<Locus> locus) {
    if (const auto entry = unplaced.extract(id)) {
      add_protein(entry.mapped(), locus);
    } else if (const auto bare = subjects.bare.find(id); bare != subjects.bare.end()) {
      add_protein(bare->second, locus);
    } else {
      return false;
    }
    return true;
  };

  if (files.order.empty()) {
    read_fasta(files.proteins, [&](std::string_view title, std::string_view) {
      ++genome.protein_count;
      place(std::string(names_in_title(title).front()), std::nullopt);
    });
  } else {
    const GeneOrder order = read_gene_order(files.order);
    genome.contigs = order.contigs;
    genome.protein_count = order.proteins.size();
    for (const auto& protein : order.proteins) {
      for (auto id = protein.ids.begin(); id != protein.ids.end() && !place(*id, protein.locus);) ++id;
    }
    if (unplaced.size() > genome.loci.size()) {
      throw Error(files.order, "most of this genome's proteins are not here, such as " +
                                   in_quotes(unplaced.begin()->first));
    }
  }
  inputs.record(files.order.empty() ? files.proteins : files.order);
  for (const auto& [id, subject] : unplaced) add_protein(subject, std::nullopt);
  genome.protein_count = std::max(genome.protein_count, genome.loci.size());
  return genome;
}

}  // namespace

GenomeFolder find_genomes(const std::vector<Path>& paths, const Section& settings, Inputs& inputs) {
  GenomeFolder folder;
  for (const Path& path : paths) {
    for (const Path& file : files_within(path)) {
      const bool is_in_subfolder = file != path && (containing_file(file).parent_path() / "") != (path / "");
      add_file(folder,
               is_in_subfolder ? containing_file(file).parent_path().filename().string() : bare_name(file),
               file);
    }
  }
  if (folder.empty()) settings.fail("path", "found no genomes: expected files such as NAME.faa and NAME.gff");
  if (settings.has("where")) {
    const auto chosen = chosen_genomes(settings.path("index"), settings.filters("where"));
    inputs.record(settings.path("index"));
    std::erase_if(folder, [&](const auto& genome) { return !chosen.contains(to_lower(genome.first)); });
    if (folder.empty()) {
      settings.fail("where", "no genome of the folder has a row in the index that passes `where`");
    }
  }
  return folder;
}

std::vector<GenomeHits> divide_hits(const SequenceHits& hits, const GenomeFolder& folder, Inputs& inputs) {
  const SubjectIndex subjects(hits, folder);
  const std::vector<std::pair<std::string, GenomeFiles>> listed(folder.begin(), folder.end());
  return parallel_map(listed.size(), [&](size_t i) {
    return hits_in_genome(listed[i].first, listed[i].second, subjects, inputs);
  });
}

GenomeHits read_own_genome(const Path& gff, NameResolver& names) {
  const GeneOrder order = read_gene_order(gff);
  GenomeHits genome{"own", order.proteins.size(), order.contigs};
  const std::vector<PlacedGene> placed = place_genes(order, names);
  for (size_t i = 0; i < placed.size(); ++i) {
    const std::optional<GeneId> gene = placed[i].gene;
    if (!gene) continue;
    genome.hits.push_back({.gene = *gene, .subject = static_cast<uint32_t>(genome.loci.size())});
    genome.loci.emplace_back(order.proteins[i].locus);
  }
  return genome;
}

}  // namespace genelace
