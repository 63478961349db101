#include "pathways/responses.h"

#include <algorithm>
#include <map>

#include "math/distributions.h"

namespace genelace {
namespace {

constexpr double kLargestLogRatio = 20;
constexpr double kPValueOfListedChange = 0.001;

float significance(const Measurement& measurement) {
  return is_missing(measurement.adjusted_p) ? measurement.p_value : measurement.adjusted_p;
}

bool is_tightly_unchanged(const Measurement& measurement, double log2_cut) {
  constexpr double kZOf90PerCent = 1.645;
  const double size = std::abs(measurement.log2_ratio);
  double error = measurement.standard_error;
  // Near P = 1 the error would be a quotient of two rounded zeros.
  if (std::isnan(error) && measurement.p_value < 0.9F) {
    error = size / normal_upper_quantile(measurement.p_value / 2);
  }
  return std::isnan(error) ? size < log2_cut / 2 : size + kZOf90PerCent * error < log2_cut;
}

}  // namespace

double log_ratio_of(double p_value) {
  const double z = normal_upper_quantile(p_value / 2);
  return std::min((z * z - std::log(3)) / 2, kLargestLogRatio);
}

void call_responses(DeletionProfile& profile, const ChangeRule& rule) {
  const auto has = [&](float Measurement::* field) {
    return !std::ranges::all_of(profile.measurements, is_missing, field);
  };
  const bool adjusted = has(&Measurement::adjusted_p);
  const bool tested = adjusted || has(&Measurement::p_value);
  const float p_cut = rule.p_value.value_or(adjusted ? 0.05 : 0.02);
  const float log2_cut = std::log2(rule.fold_change.value_or(1.5));
  const float least_size = adjusted || !tested || rule.fold_change ? log2_cut : 0;
  for (Measurement& measurement : profile.measurements) {
    const float p = adjusted ? measurement.adjusted_p : measurement.p_value;
    const float size = std::abs(measurement.log2_ratio);
    if (is_missing(size) || (tested && is_missing(p))) {
      measurement.response = Response::kUnknown;
    } else if (size > 0 && size >= least_size && (!tested || p < p_cut)) {
      measurement.response = measurement.log2_ratio > 0 ? Response::kUp : Response::kDown;
    } else {
      measurement.response =
          is_tightly_unchanged(measurement, log2_cut) ? Response::kUnchanged : Response::kUnknown;
    }
  }
}

Knockouts::Knockouts(std::span<const DeletionProfile> profiles, size_t gene_count)
    : profile_of_(gene_count, kNone) {
  std::map<GeneId, std::vector<const DeletionProfile*>> repeats_of;
  for (const DeletionProfile& profile : profiles) repeats_of[profile.deleted].push_back(&profile);
  for (const auto& [deleted, repeats] : repeats_of) add(deleted, repeats);
}

void Knockouts::add(GeneId deleted, std::span<const DeletionProfile* const> repeats) {
  std::vector<Measurement> listed;
  for (const DeletionProfile* profile : repeats) {
    listed.insert(listed.end(), profile->measurements.begin(), profile->measurements.end());
  }
  if (repeats.size() > 1) std::ranges::stable_sort(listed, {}, &Measurement::gene);
  const bool unlisted_are_unchanged = std::ranges::any_of(repeats, &DeletionProfile::lists_only_changes);
  profile_of_[deleted] = deleted_.size();
  deleted_.push_back(deleted);
  auto& responses = responses_.emplace_back(
      gene_count(), unlisted_are_unchanged ? Response::kUnchanged : Response::kUnknown);

  static const double usual_log_ratio = log_ratio_of(kPValueOfListedChange);
  for (auto next = listed.begin(); next != listed.end();) {
    Effect effect{deleted, next->gene};
    Response agreed = Response::kUnknown;
    bool disputed = false;
    for (; next != listed.end() && next->gene == effect.gene; ++next) {
      if (next->response == Response::kUnknown) continue;
      disputed = disputed || (agreed != Response::kUnknown && agreed != next->response);
      agreed = next->response;
      if (change_of(agreed) == 0) continue;
      effect.log_ratio +=
          is_missing(significance(*next)) ? usual_log_ratio : log_ratio_of(significance(*next));
    }
    responses[effect.gene] = disputed ? Response::kUnknown : agreed;
    effect.change = change_of(responses[effect.gene]);
    if (effect.change != 0 && effect.gene != deleted) effects_.push_back(effect);
  }
}

int Knockouts::shown_sign(const PhysicalEdge& edge) const {
  if (edge.known_sign != 0 || edge.source == edge.target) return edge.known_sign;
  return -change_of(response(edge.source, edge.target));
}

Knockouts Knockouts::shuffled(Random& random) const {
  GeneList measured = all_genes(gene_count());
  std::erase_if(measured, [&](GeneId gene) {
    return std::ranges::all_of(responses_,
                               [&](const auto& profile) { return profile[gene] == Response::kUnknown; });
  });
  GeneList others = measured;
  random.shuffle(others);
  GeneList moved_to = all_genes(gene_count());
  for (size_t i = 0; i < measured.size(); ++i) moved_to[measured[i]] = others[i];

  Knockouts result = *this;
  for (size_t profile = 0; profile < responses_.size(); ++profile) {
    for (const GeneId gene : measured) result.responses_[profile][moved_to[gene]] = responses_[profile][gene];
    // A deleted gene's own drop is no effect, wherever it lands.
    result.responses_[profile][moved_to[deleted_[profile]]] = Response::kUnknown;
  }
  for (Effect& effect : result.effects_) effect.gene = moved_to[effect.gene];
  std::erase_if(result.effects_, [](const Effect& effect) { return effect.gene == effect.deleted; });
  std::ranges::sort(result.effects_, {},
                    [](const Effect& effect) { return std::pair(effect.deleted, effect.gene); });
  return result;
}

std::span<const Effect> Knockouts::effects_of(GeneId deleted) const {
  const auto range = std::ranges::equal_range(effects_, deleted, {}, &Effect::deleted);
  return {range.begin(), range.end()};
}

}  // namespace genelace
