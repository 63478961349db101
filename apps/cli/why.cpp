// genelace why: the evidence behind one link.

#include <memory>

#include "cli/command.h"
#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class WhyCommand : public Command {
 public:
  std::string name() const override { return "why"; }
  std::string summary() const override { return "Show the evidence behind a link"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {.flags = "GENE_A", .target = &first_, .help = "A gene's name or alias", .required = true},
            {.flags = "GENE_B", .target = &second_, .help = "Another", .required = true},
            output_option(output_)};
  }

  void run(Progress& progress) const override {
    const Result result = load_result(folder_);
    write_table(output_, [&](TableWriter& out) { answer_link(out, result, first_, second_, progress); });
  }

 private:
  std::string folder_;
  std::string first_;
  std::string second_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> why_command() { return std::make_unique<WhyCommand>(); }

}  // namespace genelace
