#include "network/learned/learned.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/matrix.h"
#include "core/parallel.h"
#include "math/distributions.h"
#include "network/association/links.h"
#include "network/calibrate/probability.h"
#include "network/learned/pair_features.h"
#include "network/learned/pair_targets.h"
#include "network/learned/physical_modules.h"
#include "network/learned/term_agreement.h"

namespace genelace {
namespace {

/// The pairs, with the scores of those that are among the `newer` replaced.
ScoredPairs overlaid(ScoredPairs pairs, std::span<const ScoredPair> newer) {
  const std::vector<float> scores = scores_at(newer, pairs, kMissing);
  for (size_t i = 0; i < pairs.size(); ++i) {
    if (!is_missing(scores[i])) pairs[i].score = scores[i];
  }
  return pairs;
}

using NamedAgreements = std::vector<std::pair<std::string, TermAgreement>>;

class Learner {
 public:
  Learner(const LearningData& data, const LearnedOptions& options)
      : data_(&data),
        options_(options),
        genes_(data.reference->all.gene_count()),
        targets_(data.reference->all, options.related_terms ? data.inherited_terms : GeneSets(),
                 options.complexes ? data.complexes : GeneSets(), options.constants),
        evidence_(data.channels, *data.sums, genes_, options.neighbourhood, options.constants) {}

  /// The first model's candidates, scored by it. It never trains on the checking genes.
  ScoredPairs first_stage() {
    ScoredPairs pairs = evidence_.candidates();
    const Features features = evidence_.of(pairs);
    NeuralNetwork model = targets_.train(features.columns, pairs, data_->reference->fold(0), options_.seed);
    const std::vector<float> scores = targets_.relatedness(model.predict(features.columns), false);
    for (size_t i = 0; i < pairs.size(); ++i) pairs[i].score = std::max(scores[i], kLeastProbability);
    result_.stages.push_back({features.names, {std::move(model)}});
    result_.experiment_links = powered(strongest_links(pairs, genes_, options_.constants.strong_links), 2);
    return pairs;
  }

  /// Chooses the final candidates, and returns their features.
  Features describe_candidates(const ScoredPairs& first_scores) {
    // Without annotations, diffusion alone must find the distant pairs.
    const bool far = !options_.annotations;
    const Diffusion diffusion(result_.experiment_links, genes_,
                              {.steps = far ? 6U : 4U, .added_degree = 0.02F});
    NamedAgreements agreements;
    if (options_.annotations) agreements = predict_terms(first_scores, diffusion);

    std::vector<ScoredPairs> candidates{
        strongest_links(first_scores, genes_, options_.constants.kept_candidates)};
    if (options_.neighbourhood) {
      candidates.push_back(
          diffusion.nearest(far ? options_.constants.distant_candidates : options_.constants.near_candidates,
                            std::vector<bool>(genes_, true)));
    }
    for (const auto& [name, terms] : agreements) {
      candidates.push_back(terms.most_agreeing(options_.constants.agreeing_candidates));
    }
    ScoredPairs& pairs = result_.scores = concatenate(std::exchange(candidates, {}));
    sort_by_genes(pairs);

    Features features = evidence_.of(pairs);
    if (options_.neighbourhood) {
      features.add_root("second diffusion", diffusion.between(pairs));
      features.add("shared strong neighbours", row_cosines(Graph(result_.experiment_links, genes_), pairs));
    }
    for (const auto& [name, terms] : agreements) {
      auto [product, cosine] = terms.between(pairs);
      features.add_root("agreement of " + name, std::move(product));
      features.add("cosine of " + name, cosine);
    }
    return features;
  }

  /// One model for each fold of genes, trained without them. Their mean scores the network. Returns the
  /// labelled pairs as scored by the models of their own genes' folds, which did not train on their labels.
  ScoredPairs second_stage(const Features& features) {
    const ReferenceSplit& reference = *data_->reference;
    ScoredPairs& pairs = result_.scores;
    auto models = parallel_map(kFolds, [&](size_t fold) {
      return targets_.train(features.columns, pairs, reference.fold(fold), options_.seed + 1 + fold);
    });
    const std::vector<float> factors = module_factors();
    for (ScoredPair& pair : pairs) pair.score = 0;
    ScoredPairs unseen = pairs;
    for (size_t fold = 0; fold < models.size(); ++fold) {
      const std::vector<float> scores = targets_.relatedness(models[fold].predict(features.columns), true);
      for (size_t i = 0; i < pairs.size(); ++i) {
        const float score = factors[i] * scores[i];
        const auto hidden_genes =
            std::ranges::count(std::array{reference.folds[pairs[i].a], reference.folds[pairs[i].b]}, fold);
        pairs[i].score += score / models.size();
        unseen[i].score += score * hidden_genes / 2;
        if (fold == 0 && hidden_genes == 2) {
          result_.checking_scores.push_back({pairs[i].a, pairs[i].b, score});
        }
      }
    }

    result_.stages.push_back({features.names, std::move(models)});
    std::erase_if(unseen, [&](const ScoredPair& pair) { return !reference.all.is_labelled(pair.a, pair.b); });
    return unseen;
  }

  /// Measures what a score is worth.
  LearnedNetwork calibrated(ScoredPairs unseen) {
    const ReferenceSplit& reference = *data_->reference;
    ScoredPairs& pairs = result_.scores;
    for (ScoredPair& pair : unseen) pair.score = log_odds(pair.score);
    result_.calibration = fit_log_odds_curve(histogram_of_pairs(unseen, reference.all).tally);
    const double prior = logit(reference.all.prior());
    ScoredPairs& checking = result_.checking_scores;
    for (ScoredPairs* scored : {&pairs, &checking}) {
      for (ScoredPair& pair : *scored) pair.score = result_.calibration(log_odds(pair.score)) - prior;
    }
    checking = overlaid(pairs, checking);
    for (ScoredPair& pair : unseen) pair.score = result_.calibration(pair.score) - prior;
    result_.probability = fit_link_probability(unseen, result_.experiment_links, reference.all);
    return std::move(result_);
  }

 private:
  /// What the neighbours say of each gene's direct terms, and of its terms with their ancestors.
  NamedAgreements predict_terms(const ScoredPairs& first_scores, const Diffusion& diffusion) {
    GeneSets sets = data_->reference->all.sets();
    sets.insert(sets.end(), data_->masked_terms.begin(), data_->masked_terms.end());
    const Reference direct(std::move(sets), genes_);
    std::vector<std::string> names;
    std::vector<ScoredPairs> channels;
    for (const auto& [channel, links] : evidence_.channels()) {
      names.push_back(channel->name);
      channels.push_back(links);
    }
    const std::vector<Voters> views =
        gather_views(first_scores, diffusion, channels, direct.annotated(), options_.constants.voters);
    const std::vector<double> degrees = weighted_degrees(result_.experiment_links, genes_);

    NamedAgreements agreements;
    const auto add = [&](const std::string& name, const TermCandidates& candidates, float size_penalty) {
      agreements.emplace_back(name,
                              TermAgreement(candidates, direct.annotated(), size_penalty, options_.seed));
      result_.term_models.push_back({candidate_feature_names(names), agreements.back().second.models()});
    };
    const std::span<const uint8_t> folds = data_->reference->folds;
    const TermCandidates of_terms(views, degrees, direct, folds,
                                  {.count = options_.constants.candidate_terms});
    add("terms", of_terms, options_.constants.term_size_penalty);
    result_.functions =
        predict_functions(of_terms, result_.term_models[0].models,
                          {direct.annotated(), data_->first_annotated, data_->reference->all.sets().size()});
    // A term of one gene stays: otherwise a gene's own annotation would be what lets its partner vote.
    const Reference ancestors =
        sets_sized(data_->inherited_terms, 1, options_.constants.largest_related, genes_);
    add("ancestors",
        {views,
         degrees,
         ancestors,
         folds,
         {.size_penalty = static_cast<float>(options_.constants.ancestor_choice_penalty)}},
        options_.constants.ancestor_size_penalty);
    return agreements;
  }

  /// Members of one tight complex are the surest links of all, which process terms are too coarse to teach.
  std::vector<float> module_factors() const {
    const float boost = options_.constants.module_boost;
    std::vector<float> factors;
    if (options_.complexes) {
      factors = module_cohesion(data_->channels, result_.scores, genes_, options_.constants);
    }
    for (float& factor : factors) factor = (1 + boost * factor * factor) / (1 + boost);
    factors.resize(result_.scores.size(), 1);
    return factors;
  }

  static constexpr float kLeastProbability = 1e-6F;
  static float log_odds(float probability) {
    return logit(std::clamp(probability, kLeastProbability, 1 - kLeastProbability));
  }

  const LearningData* data_;
  LearnedOptions options_;
  size_t genes_;
  PairTargets targets_;
  EvidenceFeatures evidence_;
  LearnedNetwork result_;
};

}  // namespace

LearnedNetwork learn_network(const LearningData& data, const LearnedOptions& options, Progress& progress) {
  progress.stage("Learning", 3);
  Learner learner(data, options);
  // The features are most of the memory, so they go before the calibration.
  ScoredPairs unseen = [&] {
    ScoredPairs first_scores = learner.first_stage();
    progress.step();
    const Features features = learner.describe_candidates(std::exchange(first_scores, {}));
    progress.step();
    return learner.second_stage(features);
  }();
  return learner.calibrated(std::move(unseen));
}

}  // namespace genelace
