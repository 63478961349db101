#include "formats/sequences/sequence_files.h"

#include <algorithm>
#include <numeric>

#include "core/error.h"
#include "formats/genes/gff.h"
#include "formats/text/numbers.h"
#include "formats/text/text.h"

namespace genelace {
namespace {

std::vector<std::string> protein_ids(const GffRow& row) {
  std::vector<std::string> ids;
  const auto add = [&](std::string_view id) {
    if (!id.empty() && std::ranges::find(ids, id) == ids.end()) ids.emplace_back(id);
  };
  const std::string_view id = row.attribute("ID");
  add(id);
  if (is_any_of(id.substr(0, 4), {"cds-", "cds:"})) add(id.substr(4));
  for (const char* key : {"protein_id", "locus_tag", "Name", "gene", "Parent"}) {
    add(row.attribute(key));
  }
  // Prodigal numbers a gene "3_17" here, and "contig_17" in its FASTA file.
  const size_t underscore = id.find('_');
  if (underscore != std::string_view::npos && all_digits(id.substr(0, underscore))) {
    add(std::string(row.contig).append(id.substr(underscore)));
  }
  return ids;
}

GeneOrder in_order(std::vector<GeneOrder::Protein> proteins, std::vector<Contig> contigs) {
  std::ranges::stable_sort(
      proteins, {}, [](const auto& protein) { return std::pair(protein.locus.contig, protein.start); });
  for (GeneOrder::Protein& protein : proteins) protein.locus.position = contigs[protein.locus.contig].genes++;
  return {std::move(contigs), std::move(proteins)};
}

}  // namespace

void read_fasta(const Path& path, const std::function<void(std::string_view, std::string_view)>& visit) {
  LineReader lines(path);
  std::optional<std::string> title;
  std::string residues;
  while (const auto raw = lines.next()) {
    const std::string_view line = trim(*raw);
    if (line.starts_with('>')) {
      if (title && !residues.empty()) visit(*title, residues);
      title = trim(line.substr(1));
      if (title->empty()) lines.fail("this sequence has no name");
      residues.clear();
    } else if (!line.empty() && !line.starts_with(';') && !line.starts_with('#')) {
      if (!title) lines.fail("expected a '>' line; is this a FASTA file?");
      std::ranges::copy_if(line, std::back_inserter(residues), is_letter);
    }
  }
  if (!title) throw Error(path, "found no sequences");
  if (!residues.empty()) visit(*title, residues);
}

std::vector<std::string_view> names_in_title(std::string_view title) {
  std::vector<std::string_view> names{title.substr(0, title.find_first_of(" \t"))};
  for (const std::string_view key : {"[locus_tag=", " gene:", "[gene=", " GN="}) {
    const size_t at = title.find(key);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = title.substr(at + key.size());
    names.push_back(rest.substr(0, rest.find_first_of(" ]")));
  }
  return names;
}

bool is_packed_like_a_prokaryote(const GeneOrder& order) {
  constexpr double kMostBasesPerGene = 1600;  // Bacteria have about 1,100, and the densest yeasts 2,000.
  std::vector<double> lengths(order.contigs.size());
  for (const auto& protein : order.proteins) lengths[protein.locus.contig] = protein.end;
  return std::accumulate(lengths.begin(), lengths.end(), 0.0) < kMostBasesPerGene * order.proteins.size();
}

std::vector<PlacedGene> place_genes(GeneOrder order, NameResolver& names) {
  names.account().format = "GFF3 coding sequences";
  std::vector<PlacedGene> genes;
  for (auto& [ids, locus, start, end, is_reversed] : order.proteins) {
    // One protein id may stand for the copies of a gene, so the locus tag comes first.
    std::ranges::stable_partition(
        ids, [&](const std::string& id) { return names.find(id).rank == NameMatch::Rank::kName; });
    const auto gene =
        names.count_row(names.resolve_any(std::vector<std::string_view>(ids.begin(), ids.end())), 0);
    genes.push_back({gene, locus.contig, start, end, is_reversed});
  }
  return genes;
}

std::vector<PlacedGene> read_placed_genes(const Path& path, NameResolver& names) {
  return place_genes(read_gene_order(path), names);
}

GeneOrder read_gene_order(const Path& path) {
  StringPool contig_names;
  StringPool proteins;
  std::vector<Contig> contigs;
  std::vector<GeneOrder::Protein> sequences;
  bool states_topology = false;
  read_gff(path, [&](const GffRow& row, const LineReader& lines) {
    const uint32_t contig = contig_names.id(row.contig);
    contigs.resize(contig_names.strings().size());
    if (!equal_ignoring_case(row.type, "CDS")) {
      const std::string_view circular = row.attribute("Is_circular");
      states_topology = states_topology || !circular.empty();
      if (equal_ignoring_case(circular, "true")) contigs[contig].circular = true;
      return;
    }
    const auto start = parse_number(row.start);
    const auto end = parse_number(row.end);
    if (!start || !end) lines.fail(in_quotes(start ? row.end : row.start) + " is not a position");
    std::vector<std::string> ids = protein_ids(row);
    if (ids.empty()) lines.fail("this CDS has no ID; is the file GFF3?");
    // The rows of a spliced or frame-shifted gene share one id.
    const size_t index = proteins.id(ids[0]);
    if (index == sequences.size()) {
      sequences.push_back({std::move(ids), {contig}, *start, *end, row.strand == "-"});
    }
    sequences[index].start = std::min(sequences[index].start, *start);
    sequences[index].end = std::max(sequences[index].end, *end);
  });
  if (sequences.empty()) throw Error(path, "found no CDS rows");

  GeneOrder order = in_order(std::move(sequences), std::move(contigs));
  for (Contig& contig : order.contigs) {
    if (!states_topology) contig.circular = 10 * size_t{contig.genes} >= 9 * order.proteins.size();
  }
  return order;
}

}  // namespace genelace
