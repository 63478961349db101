// genelace convert: a network from one format to another.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "cli/command.h"
#include "core/error.h"
#include "formats/genes/name_files.h"
#include "formats/pairs/edge_table.h"
#include "store/folder/layout.h"
#include "store/folder/model_file.h"

namespace genelace {
namespace {

class ConvertCommand : public Command {
 public:
  std::string name() const override { return "convert"; }
  std::string summary() const override { return "Write a network as TSV, SIF, GraphML, CX2, DAT or DAB"; }

  std::vector<Option> options() override {
    return {
        {.flags = "IN", .target = &input_, .help = "A network file, or a result folder", .required = true},
        {.flags = "OUT", .target = &output_, .help = "Its ending chooses the format", .required = true},
        {"--score", "COLUMN", &score_, "The column of scores, or none"},
        {"--top", "N", &top_, "Keep only the best links"},
        {"--names", "FILE", &names_, "A names file: genes then get their systematic names and symbols"}};
  }

  void run(Progress& progress) const override {
    require_network_ending(output_);
    const bool is_result = std::filesystem::is_directory(input_);
    if (is_result) require_readable(input_, ResultKind::kNetwork);
    const Path names_file = is_result && names_.empty() ? Path(input_) / result_file::kGenes : Path(names_);
    const std::vector<Path> inputs =
        is_result ? std::vector{Path(input_) / result_file::kNetwork} : expand_glob("", input_);
    if (inputs.size() > 1) {
      throw Error(input_, "this is several files; name one, as in " + in_quotes(inputs[0].string(), 200));
    }
    const GeneIndex genes = names_file.empty() ? GeneIndex() : read_gene_names(names_file);
    NameResolver names = names_file.empty() ? NameResolver() : NameResolver(genes);

    EdgeTable table = read_edge_table(inputs.empty() ? Path(input_) : inputs[0], score_, names);
    for (const auto& complaint : names.tally().complaints()) progress.note(complaint);
    for (const auto& sentence : names.account().sentences()) progress.note(sentence);
    if (top_ > 0) {
      std::vector<size_t> order(table.edges.size());
      std::iota(order.begin(), order.end(), 0);
      std::ranges::stable_sort(order, std::greater(), [&](size_t edge) { return table.merit(edge); });
      table.select(std::span(order).first(std::min(top_, order.size())));
    }
    if (top_ > 0 || names.has_index()) table.drop_unlinked_nodes();
    write_edge_table(output_, table);
    progress.note(
        fmt::format("{}: {} links among {} genes", output_, table.edges.size(), table.nodes.size()));
  }

 private:
  std::string input_;
  std::string output_;
  std::string score_;
  size_t top_ = 0;
  std::string names_;
};

}  // namespace

std::unique_ptr<Command> convert_command() { return std::make_unique<ConvertCommand>(); }

}  // namespace genelace
