// Why are these two genes linked?
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "network/query/explanation.h"
#include "network/query/result.h"

namespace genelace {

struct LinkExplanation {
  struct DataSetRow {
    std::string name;
    std::string channel;
    float lls = 0;
    float raw_score = 0;
  };

  struct SampleRow {
    std::string data_set;
    std::string channel;
    std::string sample;
    float share = 0;        ///< Of the two genes' correlation in that data set.
    bool are_high = false;  ///< Both are above their means, as opposed to below.
  };

  std::optional<float> score;  ///< None if the network lacks the link.
  std::optional<float> probability;
  std::vector<DataSetRow> data_sets;  ///< Strongest first.
  std::vector<Route> routes;
  std::vector<SharedTerm> shared_terms;
  std::vector<SampleRow> samples;  ///< Those that drive their co-expression.
};

LinkExplanation explain_link(const Result& result, GeneId a, GeneId b);

}  // namespace genelace
