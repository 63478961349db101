// A data set before and after calibration.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/link_list.h"
#include "network/calibrate/calibration.h"

namespace genelace {

enum class Direction : uint8_t {
  kHigher,  ///< A higher score is stronger evidence.
  kLower,
  kSize,     ///< The further from 0 the stronger, as for genetic interactions.
  kUnknown,  ///< To be found from the reference.
};

struct RawSet {
  std::string name;
  std::string channel;
  ScoredPairs pairs;  ///< In any order; of a repeated pair the strongest counts.
  Direction direction = Direction::kHigher;
  bool physical = false;  ///< Whether its pairs are proteins that touch or purify together.
  bool yes_or_no =
      false;  ///< Whether its pairs were observed, as interactions are, and only then given scores.
  std::map<std::string, double> parameters;  ///< Whatever its scorer chose or counted, for the record.
  std::string kind;                          ///< Of the evidence, as the project names it.
};

struct DataSet {
  std::string name;
  std::string channel;
  Calibration calibration;
  LinkList links;                ///< With their LLS, which is positive. None if the set was rejected.
  bool lower_is_better = false;  ///< If so, the curve is over negated scores, or -ln of them if `log_scale`.
  bool log_scale = false;
  bool physical = false;
  std::map<std::string, double> parameters;
  std::string kind;
};

/// The parameter of a set that lists each gene's best partners however weak they are: the share that is not
/// noise.
inline constexpr const char* kBeyondChance = "beyond_chance";

/// The name of the set that joins a channel's groups of arrays.
inline std::string joined_set_name(const std::string& channel) { return channel + "/joined"; }

/// The set's own direction or, if that is unknown, the one that the reference clearly favours. Where it
/// cannot tell, scores that reach well to both sides of 0 count by their size, and others by being high.
Direction find_direction(const RawSet& set, const Reference& reference);
/// Gives the set a direction, higher or lower, and returns the one that was found for its original scores.
Direction settle_direction(RawSet& set, const Reference& reference);

/// Tests a set against the reference and gives its pairs their LLS.
/// An untested set keeps its oriented raw scores until `borrow_calibrations`.
DataSet calibrate_set(RawSet set, const Reference& reference, uint64_t seed);

/// Gives pairs the LLS of a calibration made beforehand.
DataSet apply_calibration(RawSet set, Calibration calibration);

/// Each untested set takes, rank for rank, the LLS of its channel's accepted links, or of all channels' if it
/// has none, scaled down as far as its few labelled pairs leave them in doubt. If no set at all was accepted,
/// scores come from ranks alone. `keep` may move the new links out of memory.
void borrow_calibrations(std::vector<DataSet>& sets, const Reference& reference,
                         const std::function<LinkList(const LinkList&)>& keep = std::identity());

/// For sets that were not calibrated, because the reference is too small: each gets the scores of its ranks,
/// as with no reference, scaled up or down as far as its few labelled pairs warrant.
void score_by_ranks(std::vector<DataSet>& sets, const Reference& reference,
                    const std::function<LinkList(const LinkList&)>& keep = std::identity());

void reject(DataSet& set, std::string reason);

/// Rejects each set that has the very links and scores of an earlier one, as a second copy of a file does.
void reject_copies(std::vector<DataSet>& sets);

}  // namespace genelace
