#include "network/magic/magic.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/error.h"
#include "core/parallel.h"
#include "math/graph.h"

namespace genelace {
namespace {

constexpr size_t kGenesInTask = 64;
constexpr double kSurest = 30;  // Log-odds, for tables with zeros.

size_t find_node(const BayesNet& net, const std::string& id) {
  const auto found = std::ranges::find(net, id, &BayesNode::id);
  if (found != net.end()) return found - net.begin();
  std::vector<std::string> ids(net.size());
  std::ranges::transform(net, ids.begin(), &BayesNode::id);
  throw Error("the model has no node " + in_quotes(id, 200) + suggestion(id, ids));
}

/// Where each wanted state is among a node's, which may be in any order.
std::string find_states(const BayesNode& node, const std::vector<std::string>& wanted) {
  std::string codes;
  for (const auto& name : wanted) {
    const auto found = std::ranges::find_if(
        node.states, [&](const auto& state) { return equal_ignoring_case(state, name); });
    if (found == node.states.end() || node.states.size() != wanted.size()) {
      throw Error("the model's node " + in_quotes(node.id, 200) + " must have the states " +
                  examples(wanted));
    }
    codes += static_cast<char>(found - node.states.begin());
  }
  return codes;
}

}  // namespace

Magic::Magic(BayesNet net, std::span<const ObservedSet> sets, size_t gene_count)
    : net_(std::move(net)), tree_(net_), sets_(sets), root_(find_node(net_, std::string(kMagicRoot))) {
  if (sets.size() > kMaxSets) {
    throw Error(
        fmt::format("MAGIC takes {} observed nodes at most, and this project has {}", kMaxSets, sets.size()));
  }
  related_ = static_cast<uint8_t>(find_states(net_[root_], {"no", "yes"})[1]);
  if (std::abs(prior_log_odds()) >= kSurest) {
    throw Error("the model's node " + in_quotes(kMagicRoot) +
                " has a prior of 0 or 1, which no evidence could change");
  }
  for (const ObservedSet& set : sets) {
    const size_t node = find_node(net_, set.node_id());
    if (node == root_ || std::ranges::find(nodes_, node) != nodes_.end() ||
        std::ranges::count(net_, set.node_id(), &BayesNode::id) > 1) {
      throw Error("two nodes would have the id " + in_quotes(set.node_id()) +
                  "; give one data set another `name`");
    }
    nodes_.push_back(node);
    codes_.push_back(find_states(net_[node], set.state_names));
  }
  std::unordered_map<SetMask, uint32_t> known;
  for (GeneId gene = 0; gene < gene_count; ++gene) {
    SetMask mask;
    for (size_t set = 0; set < sets.size(); ++set) mask[set] = sets[set].measured[gene];
    if (known.try_emplace(mask, classes_.size()).second) classes_.push_back(mask);
    class_of_.push_back(known[mask]);
  }
}

Observation Magic::nothing_listed(const SetMask& measured) const {
  Observation observed(net_.size(), kUnobserved);
  for (size_t set = 0; set < sets_.size(); ++set) {
    if (measured[set]) observed[nodes_[set]] = codes_[set][0];
  }
  return observed;
}

void Magic::for_each_listed(GeneId a, const std::function<void(GeneId, const Observation&)>& visit) const {
  std::vector<std::tuple<GeneId, uint32_t, char>> entries;  // The other gene, a node and its state.
  for (size_t set = 0; set < sets_.size(); ++set) {
    const ScoredPairs& pairs = sets_[set].set.pairs;
    for (const ScoredPair& pair : pairs_starting_in(pairs, a, a + 1)) {
      entries.emplace_back(pair.b, nodes_[set], codes_[set][sets_[set].states[&pair - pairs.data()]]);
    }
  }
  std::ranges::sort(entries);
  for (auto entry = entries.begin(); entry != entries.end();) {
    const GeneId b = std::get<0>(*entry);
    Observation observed = nothing_listed(classes_[class_of_[a]] & classes_[class_of_[b]]);
    for (; entry != entries.end() && std::get<0>(*entry) == b; ++entry) {
      observed[std::get<1>(*entry)] = std::get<2>(*entry);
    }
    visit(b, observed);
  }
}

double Magic::log_odds(const Observation& observed) const {
  std::vector<std::vector<double>> families;
  if (std::isinf(tree_.infer(net_, observed, families))) {
    throw Error(
        "the model gives some pair's evidence a probability of 0; put small numbers in place of its zeros");
  }
  std::array<double, 2> mass{};
  for (size_t cell = 0; cell < families[root_].size(); ++cell) {
    mass[cell % 2 == related_ ? 1 : 0] += families[root_][cell];
  }
  return std::clamp(std::log(mass[1] / mass[0]), -kSurest, kSurest);
}

double Magic::prior_log_odds() const { return log_odds(Observation(net_.size(), kUnobserved)); }

std::vector<CountedObservation> Magic::count_patterns(const Reference& reference) const {
  using Counts = std::array<double, 2>;  // Negative and positive pairs.
  StringMap<Counts> of_pattern;
  std::unordered_map<SetMask, Counts> unlisted;
  const GeneList& genes = reference.annotated_genes();
  std::vector<Counts> of_class;
  for (size_t i = 0; i < genes.size(); ++i) {
    const GeneId a = genes[i];
    of_class.assign(classes_.size(), {});
    for (const GeneId b : std::span(genes).subspan(i + 1)) {
      ++of_class[class_of_[b]][reference.is_positive(a, b) ? 1 : 0];
    }
    for_each_listed(a, [&](GeneId b, const Observation& observed) {
      if (!reference.annotated()[b]) return;
      const size_t label = reference.is_positive(a, b) ? 1 : 0;
      ++of_pattern[observed][label];
      --of_class[class_of_[b]][label];
    });
    for (size_t other = 0; other < classes_.size(); ++other) {
      if (of_class[other] == Counts{}) continue;
      Counts& counts = unlisted[classes_[class_of_[a]] & classes_[other]];
      counts = {counts[0] + of_class[other][0], counts[1] + of_class[other][1]};
    }
  }
  for (const auto& [mask, counts] : unlisted) of_pattern[nothing_listed(mask)] = counts;

  std::vector<CountedObservation> patterns;
  for (const auto& [observed, counts] : of_pattern) {
    for (const size_t label : {0, 1}) {
      if (counts[label] == 0) continue;
      patterns.push_back({observed, counts[label]});
      patterns.back().states[root_] = static_cast<char>(label == 1 ? related_ : 1 - related_);
    }
  }
  std::ranges::sort(patterns, {}, &CountedObservation::states);
  return patterns;
}

void Magic::learn(const Reference& reference) { net_ = learn_tables(net_, count_patterns(reference), {}); }

DataSet Magic::describe(size_t set) const {
  const ObservedSet& observed = sets_[set];
  DataSet described{observed.set.name, observed.set.channel, observed.test};
  described.physical = observed.set.physical;
  described.kind = observed.set.kind;
  std::vector<double> ratios;
  for (const char code : codes_[set]) {
    Observation alone(net_.size(), kUnobserved);
    alone[nodes_[set]] = code;
    ratios.push_back(log_odds(alone) - prior_log_odds());
    described.parameters["lls_" + observed.state_names[ratios.size() - 1]] = ratios.back();
  }
  std::vector<Link> links;
  for (const auto& [a, b, raw] : observed.set.pairs) {
    links.push_back({{a, b, static_cast<float>(ratios[observed.states[links.size()]])},
                     observed.set.direction == Direction::kLower ? -raw : raw});
  }
  described.links = LinkList(std::move(links));
  return described;
}

ScoredPairs Magic::scores(double min_score) const {
  struct Known {
    StringMap<float> of_pattern;
    std::unordered_map<SetMask, float> of_mask;
  };
  const double prior = prior_log_odds();
  PerThread<Known> cache;
  std::vector<ScoredPairs> rows(class_of_.size());
  parallel_ranges(rows.size(), kGenesInTask, [&](size_t begin, size_t end) {
    const auto remembered = [&](auto& known, const auto& key, const auto& observe_it) {
      const auto [entry, is_new] = known.try_emplace(key);
      if (is_new) entry->second = log_odds(observe_it()) - prior;
      return entry->second;
    };
    Known& known = cache.local();
    for (GeneId a = begin; a < end; ++a) {
      std::vector<float> unlisted;
      for (const SetMask& other : classes_) {
        const SetMask both = classes_[class_of_[a]] & other;
        unlisted.push_back(remembered(known.of_mask, both, [&] { return nothing_listed(both); }));
      }
      GeneId next = a + 1;
      const auto add_unlisted_before = [&](size_t stop) {
        for (; next < stop; ++next) {
          if (unlisted[class_of_[next]] >= min_score) rows[a].push_back({a, next, unlisted[class_of_[next]]});
        }
      };
      for_each_listed(a, [&](GeneId b, const Observation& observed) {
        add_unlisted_before(b);
        rows[a].push_back({a, next++, remembered(known.of_pattern, observed, [&] { return observed; })});
      });
      add_unlisted_before(rows.size());
    }
  });
  return concatenate(rows);
}

}  // namespace genelace
