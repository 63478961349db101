// genelace vectors: a vector for each gene, for users' own models.
#include <string>
#include <vector>

#include "cli/command.h"
#include "genelace/build.h"
#include "genelace/questions.h"

namespace genelace {
namespace {

class VectorsCommand : public Command {
 public:
  std::string name() const override { return "vectors"; }
  std::string summary() const override { return "Write a vector for each gene, for your own models"; }

  std::vector<Option> options() override {
    return {result_argument(folder_),
            {.flags = "--dimensions",
             .value_name = "N",
             .target = &dimensions_,
             .help = "Numbers for each gene, at most",
             .least = 1},
            output_option(output_)};
  }

  void run(Progress& /*progress*/) const override {
    const Result result = load_result(folder_);
    TableWriter out(output_);
    write_vectors(out, gene_vectors(result, dimensions_), result.genes());
    out.commit();
  }

 private:
  std::string folder_;
  size_t dimensions_ = kVectorDimensions;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> vectors_command() { return std::make_unique<VectorsCommand>(); }

}  // namespace genelace
