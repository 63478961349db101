// What the tests share: scratch files, made-up data, and running the program.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "core/gene_sets.h"
#include "core/matrix.h"
#include "core/pairs.h"
#include "core/random.h"
#include "system/output.h"
#include "system/process.h"

namespace genelace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void PrintTo(const ScoredPair& pair, std::ostream* out);

class Scratch : public TemporaryFolder {
 public:
  Path write(const std::string& name, std::string_view bytes) const;
  Path write_gzipped(const std::string& name, std::string_view bytes) const;
  /// A zip or tar file, compressed as its name says.
  Path write_archive(const std::string& name, const std::map<std::string, std::string>& members) const;
  /// An .xlsx file with a sheet for each tab-separated text.
  Path write_workbook(const std::string& name, const std::map<std::string, std::string>& sheets) const;
};

std::string contents(const Path& path);
/// The message of the Error that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);

GeneIndex genes_named(std::vector<std::string> names);
GeneSets sets_of(const std::vector<GeneList>& members);
/// Disjoint sets of `size` consecutive genes.
GeneSets block_sets(size_t gene_count, size_t size);
GeneSets random_sets(size_t gene_count, size_t set_count, size_t largest, Random& random);
Matrix random_matrix(size_t genes, size_t columns, double missing, Random& random);
ScoredPairs random_links(size_t gene_count, double density, Random& random);
/// NaN if the pair is not there.
float score_of(const ScoredPairs& pairs, GeneId a, GeneId b);

ProcessResult genelace(std::vector<std::string> arguments);
using Row = std::map<std::string, std::string>;
std::vector<Row> rows_of(const std::string& table);
/// The rows that a command prints; a test failure if it does not succeed.
std::vector<Row> table_from(const std::vector<std::string>& arguments);
/// One figure of `evaluate`'s summary.
double figure(const std::vector<Row>& summary, const std::string& measure);

/// Tests of real data, which are skipped unless GENELACE_DATA names its folder.
class RealData : public testing::Test {
 protected:
  void SetUp() override;
  static Path data(const std::string& relative);
  static Path benchmark(const std::string& name);
};

}  // namespace genelace
