#include "network/build/finish.h"

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/parallel.h"
#include "math/distributions.h"
#include "network/association/links.h"
#include "network/calibrate/probability.h"
#include "network/weighted_sum/diffused.h"

namespace genelace {
namespace {

/// The paper's network. Probabilities come from the links with a gene that training never saw.
void finish_summed(Build& build, const ScoredPairs& sums, const ReferenceSplit& reference) {
  const ScoredPairs& links = build.network.links =
      select_links(sums, build.genes.size(), build.options.limits);
  if (!reference.can_check()) return;

  ScoredPairs unseen = links;
  std::erase_if(unseen,
                [&](const ScoredPair& link) { return reference.training.is_labelled(link.a, link.b); });
  build.log_odds_curve = fit_log_odds_curve(histogram_of_pairs(unseen, reference.all).tally);
  for (size_t i = 0; i < links.size() && !build.log_odds_curve.knots.empty(); ++i) {
    build.network.probabilities.push_back(logistic(build.log_odds_curve(links[i].score)));
  }
  assess(build, build.network, reference);
}

/// Training leaves out the terms that only spare paralogues have, which shifts the numbers of the rest.
void renumber_terms(FunctionPredictions& functions, const LearningData& data, const Annotations& known) {
  StringPool ids;
  for (const GeneSet& term : known.all_direct()) ids.id(term.id);
  std::vector<uint32_t> numbers;
  for (const GeneSets* terms : {&data.reference->all.sets(), &data.masked_terms}) {
    for (const GeneSet& term : *terms) numbers.push_back(ids.id(term.id));
  }
  for (auto& predictions : functions.of_gene) {
    for (Prediction& prediction : predictions) prediction.term = numbers[prediction.term];
  }
}

void finish_learned(Build& build, const LearningData& data, Progress& progress) {
  const BuildOptions& settings = build.options;
  using enum LearnedPart;
  const auto uses = [&](LearnedPart part) {
    return std::ranges::find(settings.without, part) == settings.without.end();
  };
  LearnedNetwork learned = learn_network(data,
                                         {uses(kNeighbourhood), uses(kAnnotations), uses(kRelatedTerms),
                                          uses(kComplexes), settings.seed, settings.constants},
                                         progress);
  const auto network_of = [&](ScoredPairs scores) {
    Network network{select_links(std::move(scores), build.genes.size(), settings.limits)};
    for (const ScoredPair& link : network.links) network.probabilities.push_back(learned.probability(link));
    return network;
  };
  Network checked;
  parallel_invoke({[&] { build.network = network_of(std::move(learned.scores)); },
                   [&] { checked = network_of(std::move(learned.checking_scores)); }});
  assess(build, checked, *data.reference);
  build.experiment_links = std::move(learned.experiment_links);
  build.log_odds_curve = std::move(learned.calibration);
  build.probability_curves.assign(learned.probability.log_odds.begin(), learned.probability.log_odds.end());
  build.stages = std::move(learned.stages);
  build.term_models = std::move(learned.term_models);
  build.functions = std::move(learned.functions);
  if (build.functions) renumber_terms(*build.functions, data, build.annotations);
}

/// Each fold's model needs positive examples with evidence, in that fold and outside it.
bool can_learn(const ScoredPairs& sums, const ReferenceSplit& reference) {
  constexpr size_t kLeastInFold = 5;
  constexpr size_t kLeastInAll = 100;
  std::array<size_t, kFolds> in_fold{};
  size_t in_all = 0;
  for (const ScoredPair& pair : sums) {
    if (!reference.all.is_positive(pair.a, pair.b)) continue;
    ++in_all;
    if (reference.folds[pair.a] == reference.folds[pair.b]) ++in_fold[reference.folds[pair.a]];
  }
  return in_all >= kLeastInAll && std::ranges::min(in_fold) >= kLeastInFold;
}

}  // namespace

void assess(Build& build, const Network& checked, const ReferenceSplit& reference) {
  build.accuracy = measure_accuracy(checked, build.sets, build.channels, build.rule, reference,
                                    build.annotations.independent_terms, build.options.seed);
}

Method choose_model(Method method, const ReferenceSplit& reference, Progress& progress) {
  const bool has_labels = reference.has_labels();
  if (method == Method::kMagic || method == Method::kDiffusion) return method;
  if (method != Method::kLearned) {
    if (!has_labels) {
      throw Error("the method " + std::string(name_of(method)) +
                  " needs a [reference] with both positive and negative pairs");
    }
    return method;
  }
  if (!has_labels) {
    progress.note(
        "there are no labelled pairs to learn from, so the evidence is merged by rank and diffusion");
    return Method::kDiffusion;
  }
  if (reference.can_check()) return method;
  progress.note(
      "the reference is too small to learn from, so the evidence is merged by weighted sum and diffusion");
  return Method::kDiffusion;
}

void finish_network(Build& build, const ScoredPairs& sums, const ReferenceSplit& reference,
                    Progress& progress) {
  Method& model = build.model;
  if (model == Method::kLearned && !can_learn(sums, reference)) {
    progress.note("too few annotated pairs have evidence to learn from, so it is merged by weighted sum");
    model = Method::kWeightedSum;
  }
  if (model == Method::kLearned) {
    const Annotations& known = build.annotations;
    finish_learned(build,
                   {build.channels, &sums, &reference, known.for_training(known.masked_sets()),
                    known.for_training(known.terms.inherited), known.for_training(known.complexes),
                    known.first_annotated},
                   progress);
    return;
  }
  build.experiment_links = sharpened_links(sums, build.genes.size());
  if (model == Method::kDiffusion) {
    build.network.links =
        select_links(diffused_scores(sums, build.genes.size()), build.genes.size(), build.options.limits);
  } else {
    finish_summed(build, sums, reference);
  }
}

}  // namespace genelace
