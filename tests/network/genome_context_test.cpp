#include <cmath>

#include "network/evidence/fusions.h"
#include "network/evidence/gene_neighbours.h"
#include "network/evidence/genomes.h"
#include "network/evidence/operons.h"
#include "network/evidence/phylogenetic_profiles.h"
#include "support/testing.h"

namespace genelace {
namespace {

/// Gene i's one hit is at loci[i].
GenomeHits genome_with(const std::vector<Contig>& contigs, const std::vector<Locus>& loci) {
  GenomeHits genome{.contigs = contigs, .loci = {loci.begin(), loci.end()}};
  for (const Contig& contig : contigs) genome.protein_count += contig.genes;
  for (GeneId gene = 0; gene < loci.size(); ++gene) {
    genome.hits.push_back({.gene = gene, .subject = gene, .bits = 100});
  }
  return genome;
}

TEST(GeneNeighbours, JoinGenomesByTheFormula) {
  const std::vector genomes{genome_with({{1001, true}}, {{0, 5}, {0, 6}}),
                            genome_with({{2001, false}}, {{0, 9}, {0, 5}}),
                            genome_with({{500, false}, {500, false}}, {{0, 499}, {1, 0}}),
                            genome_with({{800, true}}, {{0, 7}, {0, 7}})};
  const double x = 2.0 / 1000 * 8 / 2000;  // The third genome gives 1, and the fourth does not count.
  const double p = x * (1 - std::log(x) + std::log(x) * std::log(x) / 2);
  EXPECT_NEAR(score_of(score_gene_neighbours(genomes, 2), 0, 1), -std::log(p), 1e-4);
}

TEST(GeneNeighbours, OnlyACircleJoinsItsEnds) {
  const std::vector<Locus> ends{{0, 0}, {0, 1000}};
  EXPECT_NEAR(score_of(score_gene_neighbours(std::vector{genome_with({{1001, true}}, ends)}, 2), 0, 1),
              std::log(500), 1e-4);
  EXPECT_THAT(score_gene_neighbours(std::vector{genome_with({{1001, false}}, ends)}, 2), IsEmpty());
}

TEST(PhylogeneticProfiles, MatchMutualInformationFromATable) {
  constexpr size_t kGenomes = 90;
  constexpr GeneId kGenes = 6;
  Random random(1);
  std::vector<size_t> bins(kGenomes * kGenes);
  for (size_t i = 0; i < bins.size(); ++i) bins[i] = i % 4 == 3 ? 2 : i % 4;  // Half are "no hit".
  random.shuffle(bins);
  std::vector<GenomeHits> genomes(kGenomes);
  for (size_t i = 0; i < bins.size(); ++i) {
    const auto evalue = static_cast<float>((bins[i] == 0 ? -80 : -10) + random.uniform());
    if (bins[i] < 2) {
      genomes[i / kGenes].hits.push_back({.gene = static_cast<GeneId>(i % kGenes), .log10_evalue = evalue});
    }
  }
  const ScoredPairs pairs = score_phylogenetic_profiles(genomes);
  ASSERT_EQ(pairs.size(), 15);
  for (const auto& [a, b, score] : pairs) {
    std::map<std::pair<size_t, size_t>, double> joint;
    std::array<double, 3> of_a{};
    std::array<double, 3> of_b{};
    for (size_t at = 0; at < bins.size(); at += kGenes) {
      joint[{bins[at + a], bins[at + b]}] += 1.0 / kGenomes;
      of_a[bins[at + a]] += 1.0 / kGenomes;
      of_b[bins[at + b]] += 1.0 / kGenomes;
    }
    double information = 0;
    for (const auto& [cell, p] : joint) information += p * std::log(p / of_a[cell.first] / of_b[cell.second]);
    EXPECT_NEAR(score, information, 1e-6);
  }
}

TEST(Fusions, NeedSeparatePartsAndDiscountFamilies) {
  // Protein 0 is genes 0 and 1 fused, and 2 is a paralogue of 1. Genes 3 and 4 lie apart on one protein,
  // but coincide on another.
  const GenomeHits genome{.protein_count = 1000,
                          .loci = std::vector<std::optional<Locus>>(4),
                          .hits = {{0, 0, 0, 1, 105},
                                   {1, 0, 0, 100, 300},
                                   {2, 0, 0, 120, 290},
                                   {0, 1, 0, 1, 100},
                                   {3, 2, 0, 1, 100},
                                   {4, 2, 0, 200, 300},
                                   {3, 3, 0, 1, 100},
                                   {4, 3, 0, 1, 100}}};
  const auto [fusions, homologues] = score_shared_hits({&genome, 1}, 5);
  ASSERT_EQ(fusions.size(), 2);
  EXPECT_NEAR(score_of(fusions, 0, 1), -std::log(2.0 / 1000 * 2), 1e-5);
  EXPECT_EQ(homologues, (ScoredPairs{{1, 2, 1}, {3, 4, 0.5}}));
}

TEST(Genomes, StrainsCountOnce) {
  std::vector genomes(3, genome_with({{100, true}}, {{0, 1}, {0, 2}, {0, 3}}));
  genomes[1].hits[0].bits = 104;
  genomes[2].hits[0].bits = 150;
  drop_near_identical(genomes, 3);
  ASSERT_EQ(genomes.size(), 2);
  EXPECT_EQ(genomes[1].hits[0].bits, 150);
}

TEST(Operons, CloseGenesOnOneStrandScoreHighest) {
  const ScoredPairs pairs = score_operons(std::vector<PlacedGene>{{0, 0, 1, 900},
                                                                  {1, 0, 905, 1800},
                                                                  {2, 0, 1810, 2700},
                                                                  {3, 0, 3300, 4000},
                                                                  {4, 0, 4010, 4900, true},
                                                                  {5, 1, 1, 900, true}});
  EXPECT_GT(score_of(pairs, 0, 1), score_of(pairs, 0, 2));
  EXPECT_GT(score_of(pairs, 0, 2), score_of(pairs, 2, 3));
  EXPECT_GT(score_of(pairs, 2, 3), score_of(pairs, 3, 4));
  EXPECT_TRUE(std::isnan(score_of(pairs, 4, 5)));
}

}  // namespace
}  // namespace genelace
