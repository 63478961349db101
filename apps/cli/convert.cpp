// genelace convert: a network from one format to another.

#include <memory>

#include "cli/command.h"
#include "genelace/tools.h"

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
    convert_network(input_, output_, {score_, top_, names_}, progress);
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
