// The learned model's constants, which model.json records. All were chosen by cross-validation, and accuracy
// is flat around them.
#pragma once

#include <cstddef>

namespace genelace {

/// Counts are for each gene.
struct LearnedConstants {
  size_t channel_views = 16;         ///< The strongest channels, which get features of their own.
  size_t degree_channels = 8;        ///< Those of them in which the genes' degrees are features too.
  size_t direct_candidates = 60;     ///< Of the first stage, by the weighted sum,
  size_t diffused_candidates = 120;  ///< and by diffusion.
  size_t strong_links = 12;          ///< Of the first stage, which diffusion runs over.
  size_t kept_candidates = 70;       ///< Of the second stage: from the first,
  size_t near_candidates = 60;       ///< by diffusion,
  size_t agreeing_candidates = 140;  ///< and by predicted terms;
  size_t distant_candidates = 220;   ///< or without those, by diffusion alone.
  size_t voters = 64;
  size_t candidate_terms = 30;
  double term_size_penalty = 0.4;
  double ancestor_size_penalty = 1.4;
  double ancestor_choice_penalty = 0.7;
  size_t largest_related = 200;  ///< Sharing a broader term says too little.
  size_t largest_complex = 40;
  double tight_term = 10;  ///< A pair in a term of this size, or less, is fully related.
  double tight_complex = 10;
  double tight_direct_term = 30;  ///< Only where broad terms supply most pairs.
  double related_weight = 1.4;    ///< Beside 1 for sharing a direct term.
  double complex_weight = 0.8;
  size_t training_steps = 2500;
  double input_dropout = 0.25;
  size_t module_partners = 100;
  double module_shrinkage = 100;  ///< Added to a row's squared length, so that weak links make no module.
  double module_boost = 2;
};

}  // namespace genelace
