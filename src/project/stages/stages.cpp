#include "project/stages/stages.h"

#include <functional>
#include <utility>

namespace genelace {

StageOutput Stages::run(const Fingerprint& fingerprint, Inputs& inputs,
                        const std::function<StageOutput(Inputs&)>& work) {
  std::optional<StageOutput> output = load_stage(cache_, fingerprint.key());
  ++total_;
  if (output) {
    ++reused_;
  } else {
    Inputs own(inputs.genes());
    output = work(own);
    output->inputs = own.records();
    output->notes = own.notes();
    output->gene_names = own.collected_names();
    store_stage(cache_, fingerprint.is_current() ? fingerprint.key() : "", *output);
  }
  inputs.absorb(std::exchange(output->inputs, {}), std::exchange(output->notes, {}),
                std::exchange(output->gene_names, {}));
  return std::move(*output);
}

}  // namespace genelace
