#include "store/network/network_json.h"

#include "formats/text/numbers.h"
#include "store/folder/json.h"
#include "store/network/accuracy_json.h"

namespace genelace {
namespace {

Json describe_shape(const Polyline& line) {
  return {{"kind", "monotone"},
          {"knots", list_of(line.knots, [](const Point& knot) { return Json{knot.x, knot.y}; })}};
}

Json describe_shape(const Sigmoid& curve) {
  return {{"kind", "sigmoid"},
          {"low", curve.low},
          {"high", curve.high},
          {"midpoint", curve.midpoint},
          {"slope", curve.slope}};
}

Json describe_rule(const SumRule& rule) {
  if (rule.naive_bayes) return {{"kind", "naive-bayes"}};
  return {{"kind", "weighted-sum"}, {"D", rule.decay}, {"T", rule.threshold}};
}

Json describe_reference(const Annotations& annotations, double prior) {
  const auto describe_masked = [](const MaskedTerm& term) {
    return Json{{"id", term.set.id},
                {"name", term.set.name},
                {"genes", term.set.genes.size()},
                {"share", term.share}};
  };
  const TermOptions& options = annotations.options;
  return {{"aspect", options.aspect},
          {"min_depth", options.min_depth},
          {"max_depth", options.max_depth},
          {"evidence_codes", options.evidence_codes},
          {"mask_share", annotations.mask_share},
          {"counts", annotations.counts},
          {"prior", prior},
          {"masked", list_of(annotations.masked, describe_masked)}};
}

Json describe_set(const DataSet& set) {
  const Calibration& calibration = set.calibration;

  Json json{{"name", set.name},
            {"channel", set.channel},
            {"verdict", verdict_name(calibration.verdict)},
            {"reason", calibration.reason},
            {"links", set.links.size()},
            {"labelled_pairs", static_cast<size_t>(calibration.labelled_pairs)},
            {"p_value", calibration.p_value},
            {"parameters", set.parameters}};
  if (set.lower_is_better) json["transform"] = set.log_scale ? "-ln(score)" : "-score";
  if (calibration.curve.bins.empty()) return json;
  json["curve"] =
      std::visit([](const auto& shape) { return describe_shape(shape); }, calibration.curve.shape);
  json["curve"]["ceiling"] = calibration.curve.ceiling;
  json["bins"] = list_of(calibration.curve.bins, [](const Bin& bin) {
    return Json{
        {"score", bin.score}, {"positives", bin.positives}, {"negatives", bin.negatives}, {"lls", bin.lls}};
  });
  return json;
}

Json describe_stage(const FittedStage& stage) {
  const auto numbers = [](std::span<const float> values) {
    return Json(std::vector(values.begin(), values.end()));
  };
  const auto describe_model = [&](const NeuralNetwork& model) {
    return Json{{"means", numbers(model.means())},
                {"scales", numbers(model.scales())},
                {"weights", list_of(model.weights(), numbers)}};
  };
  return {{"features", stage.features}, {"models", list_of(stage.models, describe_model)}};
}

Json describe_constants(const LearnedConstants& constants) {
  return {{"channel_views", constants.channel_views},
          {"degree_channels", constants.degree_channels},
          {"direct_candidates", constants.direct_candidates},
          {"diffused_candidates", constants.diffused_candidates},
          {"strong_links", constants.strong_links},
          {"kept_candidates", constants.kept_candidates},
          {"near_candidates", constants.near_candidates},
          {"agreeing_candidates", constants.agreeing_candidates},
          {"distant_candidates", constants.distant_candidates},
          {"voters", constants.voters},
          {"candidate_terms", constants.candidate_terms},
          {"term_size_penalty", constants.term_size_penalty},
          {"ancestor_size_penalty", constants.ancestor_size_penalty},
          {"ancestor_choice_penalty", constants.ancestor_choice_penalty},
          {"largest_related", constants.largest_related},
          {"largest_complex", constants.largest_complex},
          {"tight_term", constants.tight_term},
          {"tight_complex", constants.tight_complex},
          {"tight_direct_term", constants.tight_direct_term},
          {"related_weight", constants.related_weight},
          {"complex_weight", constants.complex_weight},
          {"training_steps", constants.training_steps},
          {"input_dropout", constants.input_dropout},
          {"module_partners", constants.module_partners},
          {"module_shrinkage", constants.module_shrinkage},
          {"module_boost", constants.module_boost}};
}

SumRule read_rule(const Json& json) {
  return {json.value("D", 1.0), json.value("T", 0.0), json.value("kind", "") == "naive-bayes"};
}

Json describe_accuracy(const Accuracy& accuracy) {
  const auto describe_point = [](const CurvePoint& point) {
    return Json{{"links", point.links},
                {"score", point.score},
                {"precision", point.precision},
                {"link_recall", point.link_recall},
                {"gene_recall", point.gene_recall}};
  };
  return {{"genes", accuracy.genes},
          {"average_precision", accuracy.average_precision},
          {"interval", {accuracy.interval.low, accuracy.interval.high}},
          {"chance", accuracy.chance},
          {"degree_only", accuracy.degree_only},
          {"curve", list_of(accuracy.curve, describe_point)}};
}

}  // namespace

std::string network_model_json(const BuildRecord& build, const std::string& bayes_net_checksum,
                               const FileRecords& files) {
  const BuildOptions& settings = build.options;
  const auto describe_channel = [](const Channel& channel) {
    return Json{{"name", channel.name},
                {"links", channel.links.size()},
                {"physical", channel.physical},
                {"rule", describe_rule(channel.rule)}};
  };
  Json json = model_header(ResultKind::kNetwork, files);
  json.update({{"settings",
                {{"method", name_of(settings.method)},
                 {"model", name_of(build.model)},
                 {"without", list_of(settings.without, [](LearnedPart part) { return name_of(part); })},
                 {"seed", settings.seed},
                 {"held_out_genes", build.annotations.held_out.size()},
                 {"links_per_gene", settings.limits.links_per_gene},
                 {"min_score", settings.limits.min_score},
                 {"best_links", settings.limits.best_links}}},
               {"genes", build.genes.size()},
               {"links", build.network.links.size()},
               {"inputs", list_of(build.inputs, describe_input)},
               {"reference", describe_reference(build.annotations, build.prior)},
               {"rule", describe_rule(build.rule)},
               {"channels", list_of(build.channels, describe_channel)},
               {"data_sets", list_of(build.sets, describe_set)}});
  if (!build.stages.empty()) {
    json["constants"] = describe_constants(settings.constants);
    json["stages"] = list_of(build.stages, describe_stage);
  }
  if (!build.term_models.empty()) json["term_models"] = list_of(build.term_models, describe_stage);
  for (const Polyline& curve : build.probability_curves) {
    json["log_odds_by_connection"].push_back(describe_shape(curve));
  }
  if (!bayes_net_checksum.empty()) json[kBayesNetChecksum] = bayes_net_checksum;
  if (build.accuracy) {
    json["accuracy"] = with_second_opinions(describe_accuracy(*build.accuracy), *build.accuracy);
  }
  if (!build.log_odds_curve.knots.empty()) json["log_odds_curve"] = describe_shape(build.log_odds_curve);
  return json_text(json, 1);
}

size_t recorded_link_count(const Path& folder) {
  size_t count = 0;
  read_model(folder, [&](const Json& model) { count = model.value("links", size_t{0}); });
  return count;
}

FittedSums read_fitted_sums(const Path& folder) {
  FittedSums sums;
  read_model(folder, [&](const Json& model) {
    sums = {read_rule(model.value("rule", Json::object()))};
    for (const Json& channel : model.value("channels", Json::array())) {
      sums.within[channel.value("name", "")] = read_rule(channel.value("rule", Json::object()));
    }
  });
  return sums;
}

}  // namespace genelace
