// The evidence that is computed from sequences, through the real DIAMOND and BLAST+.
#include <fmt/format.h>

#include "project/load/evidence_kinds.h"
#include "project/load/genome_folder.h"
#include "project/load/sequence_search.h"
#include "support/testing.h"

namespace genelace {
namespace {

constexpr std::string_view kAminoAcids = "ACDEFGHIKLMNPQRSTVWY";

std::string random_sequence(std::string_view alphabet, size_t length, Random& random) {
  std::string sequence(length, ' ');
  for (char& letter : sequence) letter = alphabet[random.below(alphabet.size())];
  return sequence;
}

std::string mutated(std::string sequence, std::string_view alphabet, double rate, Random& random) {
  for (char& letter : sequence) {
    letter = random.chance(rate) ? alphabet[random.below(alphabet.size())] : letter;
  }
  return sequence;
}

class Sequences : public testing::Test {
 protected:
  /// A and B are neighbours across the origin, and C is fused to D.
  void write_genome(const std::string& name, double divergence, uint64_t seed) {
    Random own(seed);
    std::string fasta;
    std::string gff;
    const std::map<int, std::string> homologues{
        {0, proteins[0]}, {199, proteins[1]}, {100, proteins[2] + proteins[3]}};
    for (int i = 0; i < 200; ++i) {
      const std::string sequence = homologues.contains(i)
                                       ? mutated(homologues.at(i), kAminoAcids, divergence, own)
                                       : random_sequence(kAminoAcids, 80, own);
      fasta += fmt::format(">p{} a protein\n{}*\n", i, sequence);
      gff += fmt::format("chr\t.\tCDS\t{}\t{}\t.\t+\t0\tID=cds-p{}\n", 1000 * i + 1, 1000 * i + 900, i);
    }
    scratch.write("genomes/" + name + ".faa", fasta);
    scratch.write("genomes/" + name + ".gff3", gff);
  }

  std::map<std::string, RawSet> score(const std::string& settings) {
    const Project project = read_project(
        scratch.write("p.toml", "[[evidence]]\nkind = 'genomes'\npath = 'genomes'\n" + settings));
    std::map<std::string, RawSet> sets;
    for (const RawSet& set : load_evidence(evidence_sources(project).at(0), inputs)(genes).sets) {
      sets[set.channel] = set;
    }
    return sets;
  }

  Random random{100};
  Scratch scratch;
  GeneIndex genes = genes_named({"A", "B", "C", "D"});
  Inputs inputs{&genes};
  std::array<std::string, 4> proteins{
      random_sequence(kAminoAcids, 200, random), random_sequence(kAminoAcids, 200, random),
      random_sequence(kAminoAcids, 200, random), random_sequence(kAminoAcids, 200, random)};
};

TEST_F(Sequences, DiamondFindsPlantedNeighboursAndFusions) {
  write_genome("one", 0.1, 1);
  write_genome("one strain", 0.1, 1);
  write_genome("two", 0.3, 2);
  write_genome("archaeon", 0.2, 3);
  scratch.write("own.faa", fmt::format(">A\n{}\n>B\n{}\n>x gene:C\n{}\n>D\n{}\n", proteins[0], proteins[1],
                                       proteins[2], proteins[3]));
  scratch.write("index.csv",
                "genome,domain\none,Bacteria\none strain,bacteria\ntwo,Bacteria\narchaeon,Archaea\n");
  const auto sets = score("proteins = 'own.faa'\nindex = 'index.csv'\nwhere = { domain = 'Bacteria' }\n");

  EXPECT_EQ(sets.at("fusions").parameters,
            (std::map<std::string, double>{{"genomes", 3}, {"distinct_genomes", 2}}));
  EXPECT_NEAR(score_of(sets.at("fusions").pairs, 2, 3), std::log(pair_count(400)), 1e-4);
  const double x = std::pow(2.0 / 199, 2);
  EXPECT_THAT(sets.at("gene_neighbours").pairs, testing::SizeIs(1));
  EXPECT_NEAR(score_of(sets.at("gene_neighbours").pairs, 0, 1), -std::log(x * (1 - std::log(x))), 1e-4);
}

TEST_F(Sequences, AProkaryotesOwnOrderCountsBesideAReadyTable) {
  write_genome("one", 0.1, 1);
  scratch.write("hits.m8",
                "A\tp0\t50\t9\t0\t0\t1\t9\t1\t9\t1e-9\t50\nB\tone|p199\t50\t9\t0\t0\t1\t9\t1\t9\t1e-9\t50\n");
  std::string gff;
  std::vector<std::string> names{"A", "B", "C", "D"};
  while (names.size() < 101) names.push_back(fmt::format("E{:03}", names.size()));
  for (size_t i = 0; i < names.size(); ++i) {
    gff += fmt::format("chr\t.\tCDS\t{}\t9\t.\t+\t0\tID=x{};locus_tag={}\n", i + 1, i, names[i]);
  }
  scratch.write("own.gff", gff);
  genes = genes_named(names);
  const ScoredPairs pairs = score("hits = 'hits.m8'\nown_order = 'own.gff'\n").at("gene_neighbours").pairs;
  EXPECT_NEAR(score_of(pairs, 2, 3), std::log(50), 1e-4);
  EXPECT_GT(score_of(pairs, 0, 1), score_of(pairs, 2, 3));
}

TEST_F(Sequences, BlastFindsCrossHybridisingGenes) {
  const std::string gene = random_sequence("ACGT", 900, random);
  scratch.write("cds.fna", fmt::format(">A\n{}\n>B\n{}\n>C\n{}\n", gene, random_sequence("ACGT", 900, random),
                                       mutated(gene, "ACGT", 0.2, random)));
  const Project project =
      read_project(scratch.write("p.toml", "[genes]\ncoding_sequences = 'cds.fna'\n[[evidence]]\n"));
  const ScoredPairs pairs = load_cross_hybridisation(project.genes, genes, inputs);
  ASSERT_EQ(pairs.size(), 1);
  EXPECT_NEAR(score_of(pairs, 0, 2), 85, 4);
}

TEST(OwnGenome, ALocusTagBeatsAProteinsId) {
  const Scratch scratch;
  const GeneIndex genes({{"b1", "", {"WP_1"}}, {"b2"}});
  NameResolver names(genes);
  const Path gff =
      scratch.write("own.gff", "chr\t.\tCDS\t1\t9\t.\t+\t0\tID=cds-WP_1;protein_id=WP_1;locus_tag=b2\n");
  EXPECT_EQ(read_own_genome(gff, names).hits.at(0).gene, 1);
}

}  // namespace
}  // namespace genelace
