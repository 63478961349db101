#include "support/testing.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <zlib.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/error.h"
#include "formats/text/numbers.h"

namespace genelace {
namespace {

const char* data_folder() { return std::getenv("GENELACE_DATA"); }  // NOLINT(concurrency-mt-unsafe)

std::vector<std::string> pieces(const std::string& text, char separator) {
  std::istringstream stream(text);
  std::vector<std::string> found;
  for (std::string piece; std::getline(stream, piece, separator);) found.push_back(piece);
  return found;
}

}  // namespace

void PrintTo(const ScoredPair& pair, std::ostream* out) {
  *out << pair.a << '-' << pair.b << ':' << pair.score;
}

Path Scratch::write(const std::string& name, std::string_view bytes) const {
  std::filesystem::create_directories((*this / name).parent_path());
  std::ofstream(*this / name, std::ios::binary) << bytes;
  return *this / name;
}

Path Scratch::write_gzipped(const std::string& name, std::string_view bytes) const {
  gzFile file = gzopen((*this / name).c_str(), "wb");
  gzfwrite(bytes.data(), 1, bytes.size(), file);
  gzclose(file);
  return *this / name;
}

Path Scratch::write_archive(const std::string& name,
                            const std::map<std::string, std::string>& members) const {
  Path file = *this / name;
  const std::unique_ptr<archive, decltype(&archive_write_free)> out(archive_write_new(), archive_write_free);
  archive_write_set_format_filter_by_ext(out.get(), file.c_str());
  archive_write_open_filename(out.get(), file.c_str());
  for (const auto& [member, bytes] : members) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), member.c_str());
    archive_entry_set_mode(entry.get(), S_IFREG | S_IRUSR);
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    archive_write_header(out.get(), entry.get());
    archive_write_data(out.get(), bytes.data(), bytes.size());
  }
  return file;
}

Path Scratch::write_workbook(const std::string& name,
                             const std::map<std::string, std::string>& sheets) const {
  std::map<std::string, std::string> parts{{"[Content_Types].xml", "<Types/>"}};
  std::string links = R"(<Relationship Id="s" Type="x/sharedStrings" Target="/xl/sharedStrings.xml"/>)";
  std::string list;
  StringPool strings;
  for (const auto& [title, text] : sheets) {
    const size_t number = parts.size();
    links +=
        fmt::format(R"(<Relationship Id="r{0}" Type="x/worksheet" Target="worksheets/s{0}.xml"/>)", number);
    list += fmt::format(R"(<sheet name="{}" r:id="r{}"/>)", title, number);
    std::string rows;
    std::istringstream lines(text);
    size_t row = 1;
    for (std::string line; std::getline(lines, line); ++row) {
      rows += fmt::format(R"(<row r="{}">)", row);
      std::istringstream cells(line);
      char column = 'A';
      for (std::string cell; std::getline(cells, cell, '\t'); ++column) {
        const bool is_number = parse_number(cell).has_value();
        if (cell.empty()) continue;
        rows += fmt::format(R"(<c r="{}{}" t="{}"><f>1+1</f><v>{}</v></c>)", column, row,
                            is_number ? "n" : "s", is_number ? cell : std::to_string(strings.id(cell)));
      }
      rows += "</row>";
    }
    parts[fmt::format("xl/worksheets/s{}.xml", number)] =
        "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
  }
  std::string shared;
  for (const std::string& text : strings.strings()) {
    shared += "<si><r><t><![CDATA[" + text + "]]></t></r><rPh><t>hint</t></rPh></si>";
  }
  parts["xl/sharedStrings.xml"] = "<sst>" + shared + "</sst>";
  parts["xl/workbook.xml"] = "<workbook><sheets>" + list + "</sheets></workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  std::filesystem::rename(write_archive("workbook.zip", parts), path() / name);
  return path() / name;
}

std::string contents(const Path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

GeneIndex genes_named(std::vector<std::string> names) { return GeneIndex::from_names(std::move(names)); }

GeneSets sets_of(const std::vector<GeneList>& members) {
  GeneSets sets;
  for (const GeneList& genes : members) sets.push_back({"S" + std::to_string(sets.size()), "", genes});
  return sets;
}

GeneSets block_sets(size_t gene_count, size_t size) {
  std::vector<GeneList> members((gene_count + size - 1) / size);
  for (GeneId gene = 0; gene < gene_count; ++gene) members[gene / size].push_back(gene);
  return sets_of(members);
}

GeneSets random_sets(size_t gene_count, size_t set_count, size_t largest, Random& random) {
  std::vector<GeneList> members(set_count);
  for (GeneList& genes : members) {
    genes.resize(2 + random.below(largest - 1));
    for (GeneId& gene : genes) gene = random.below(gene_count);
    sort_unique(genes);
  }
  return sets_of(members);
}

Matrix random_matrix(size_t genes, size_t columns, double missing, Random& random) {
  Matrix matrix{.columns = std::vector<std::string>(columns)};
  for (GeneId gene = 0; gene < genes; ++gene) matrix.genes.push_back(gene);
  matrix.values.resize(genes * columns);
  for (float& value : matrix.values) {
    value = random.chance(missing) ? kMissing : static_cast<float>(random.normal());
  }
  return matrix;
}

ScoredPairs random_links(size_t gene_count, double density, Random& random) {
  ScoredPairs links;
  for (GeneId a = 0; a < gene_count; ++a) {
    for (GeneId b = a + 1; b < gene_count; ++b) {
      if (random.chance(density)) links.push_back({a, b, static_cast<float>(0.1 + 4 * random.uniform())});
    }
  }
  return links;
}

float score_of(const ScoredPairs& pairs, GeneId a, GeneId b) {
  const auto found = std::ranges::find(pairs, scored_pair(a, b, 0).key(), &ScoredPair::key);
  return found == pairs.end() ? kMissing : found->score;
}

ProcessResult genelace(std::vector<std::string> arguments) {
  // A cache of its own, or a test that builds twice would compare a result with its copy.
  const TemporaryFolder cache;
  arguments.insert(arguments.begin(), {"env", "XDG_CACHE_HOME=" + cache.path().string(), GENELACE_PROGRAM});
  return run_process(arguments, "genelace");
}

std::vector<Row> rows_of(const std::string& table) {
  std::vector<std::string> header;
  std::vector<Row> rows;
  for (const std::string& line : pieces(table, '\n')) {
    const std::vector<std::string> cells = pieces(line + '\t', '\t');
    if (header.empty()) {
      header = cells;
      continue;
    }
    EXPECT_EQ(cells.size(), header.size()) << line;
    Row& row = rows.emplace_back();
    for (size_t i = 0; i < std::min(cells.size(), header.size()); ++i) row[header[i]] = cells[i];
  }
  return rows;
}

std::vector<Row> table_from(const std::vector<std::string>& arguments) {
  const ProcessResult result = genelace(arguments);
  EXPECT_EQ(result.status, 0) << result.err;
  return rows_of(result.out);
}

double figure(const std::vector<Row>& summary, const std::string& measure) {
  const auto found = std::ranges::find(summary, measure, [](const Row& row) { return row.at("measure"); });
  return found == summary.end() ? kMissing : std::stod(found->at("value"));
}

void RealData::SetUp() {
  if (!data_folder()) GTEST_SKIP() << "GENELACE_DATA is not set";
}

Path RealData::data(const std::string& relative) { return Path(data_folder()) / relative; }

Path RealData::benchmark(const std::string& name) { return Path(GENELACE_BENCHMARKS) / (name + ".toml"); }

}  // namespace genelace
