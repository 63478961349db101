#include "store/network/network_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/version.h"
#include "report/pages.h"
#include "store/folder/json.h"
#include "store/network/accuracy_json.h"

namespace genelace {
namespace {

constexpr size_t kTermsShown = 12;

/// A figure needs no more digits, and a page of thousands of data sets stays small.
Json point(double x, double y) {
  return {std::stod(fmt::format("{:.4g}", x)), std::stod(fmt::format("{:.4g}", y))};
}

Json describe_terms(const Annotations& annotations) {
  std::vector<std::pair<const GeneSet*, bool>> terms;
  terms.reserve(annotations.masked.size() + annotations.terms.direct.size());
  for (const MaskedTerm& term : annotations.masked) terms.emplace_back(&term.set, true);
  for (const GeneSet& set : annotations.terms.direct) {
    if (set.genes.size() > 1) terms.emplace_back(&set, false);
  }
  std::ranges::stable_sort(terms, std::greater(), [](const auto& term) { return term.first->genes.size(); });
  terms.resize(std::min(terms.size(), kTermsShown));
  return list_of(terms, [&](const auto& term) {
    return Json{
        {"name", term.first->title()},
        {"share", pair_count(term.first->genes.size()) / annotations.counts.at("pairs_before_masking")},
        {"muted", term.second}};
  });
}

Json describe_curve(const std::string& name, std::span<const CurvePoint> curve) {
  return {
      {"name", name},
      {"points", list_of(curve, [](const CurvePoint& at) { return point(at.gene_recall, at.precision); })}};
}

Json describe_accuracy(const Accuracy& accuracy) {
  Json curves = Json::array({describe_curve("whole network", accuracy.curve)});
  for (const auto& [name, curve] : accuracy.channel_curves) curves.push_back(describe_curve(name, curve));
  // About one link for each gene.
  const auto best = std::ranges::min_element(
      accuracy.curve, {}, [&](const CurvePoint& at) { return std::abs(1.0 * at.links - accuracy.genes); });
  const auto describe_band = [](const ProbabilityBand& band) {
    return Json{{"stated", band.stated}, {"observed", band.observed}, {"links", band.links}};
  };
  const auto describe_source = [](const SourceTerm& term) {
    return Json{{"name", term.name}, {"share", term.share}};
  };
  return {
      {"genes", accuracy.genes},
      {"chance", accuracy.chance},
      {"averagePrecision", accuracy.average_precision},
      {"interval", {accuracy.interval.low, accuracy.interval.high}},
      {"degreeOnly", accuracy.degree_only},
      {"best",
       best == accuracy.curve.end() ? Json() : Json{{"links", best->links}, {"precision", best->precision}}},
      {"curves", curves},
      {"bands", list_of(accuracy.bands, describe_band)},
      {"dataSets", list_of(accuracy.data_sets,
                           [](const DataSetWorth& worth) {
                             return Json{{"supported", worth.supported}, {"led", worth.led}};
                           })},
      {"sources", list_of(accuracy.sources, describe_source)}};
}

Json describe_set(const DataSet& set) {
  constexpr size_t kCurvePoints = 30;
  const LlsCurve& curve = set.calibration.curve;
  Json line = Json::array();
  for (size_t i = 0;
       i <= kCurvePoints && !curve.bins.empty() && set.calibration.verdict == Verdict::kAccepted; ++i) {
    const double score = std::lerp(curve.bins.back().score, curve.bins.front().score, 1.0 * i / kCurvePoints);
    line.push_back(point(score, curve(score)));
  }
  const char* reversed = set.log_scale ? "-ln score" : "-score";
  return {{"name", set.name},
          {"channel", set.channel},
          {"verdict", verdict_name(set.calibration.verdict)},
          {"reason", set.calibration.reason},
          {"links", set.links.size()},
          {"axis", set.lower_is_better ? reversed : "Raw score"},
          {"bins", list_of(curve.bins, [](const Bin& bin) { return point(bin.score, bin.lls); })},
          {"curve", line}};
}

Json describe_file(const InputRecord& input) {
  std::vector<std::string> remarks = input.names.file.sentences();
  std::ranges::move(input.names.complaints(3), std::back_inserter(remarks));
  std::ranges::copy(input.names.file.notes, std::back_inserter(remarks));
  return {{"file", input.file}, {"format", input.names.file.format}, {"remarks", remarks}};
}

}  // namespace

std::string network_report(const BuildRecord& build) {
  return report_page(json_text(
      {{"kind", "network"},
       {"version", program_version()},
       {"model", name_of(build.model)},
       {"genes", build.genes.size()},
       {"covered", genes_covered(build.network.links, build.genes.size())},
       {"links", build.network.links.size()},
       {"terms", describe_terms(build.annotations)},
       {"accuracy",
        build.accuracy ? with_second_opinions(describe_accuracy(*build.accuracy), *build.accuracy) : Json()},
       {"dataSets", list_of(build.sets, describe_set)},
       {"inputs", list_of(build.inputs, describe_file)}}));
}

}  // namespace genelace
