// Jailbreak for any number of prisoners: an exact node-weighted Steiner tree.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wayout/jailbreak.hpp"

namespace wayout::steiner {

struct Outcome {
  /// The best plan found, if any. It is optimal unless the search gave up.
  std::optional<std::int64_t> cost;
  std::vector<Position> doors;
  std::int64_t lower_bound = 0;
  /// Which budget ended, or empty.
  std::string gave_up;
};

Outcome join_prisoners(const Map& map, const JailbreakOptions& options);

}  // namespace wayout::steiner
