#include "store/network/accuracy_json.h"

namespace genelace {

Json with_second_opinions(Json json, const Accuracy& accuracy) {
  const auto describe = [](const std::optional<SecondOpinion>& opinion) {
    return opinion ? Json{{"average_precision", opinion->average_precision}, {"chance", opinion->chance}}
                   : Json();
  };
  json["with_broad_terms"] = describe(accuracy.with_broad_terms);
  json["without_ipi_igi_iep"] = describe(accuracy.independent);
  json["summed_channels"] = accuracy.summed;
  json["channels"] = list_of(accuracy.channels, [](const ChannelWorth& channel) {
    return Json{{"name", channel.name}, {"alone", channel.alone}, {"added", channel.added}};
  });
  return json;
}

}  // namespace genelace
