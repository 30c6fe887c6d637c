#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solve/scratch.hpp"
#include "wayout/map.hpp"

namespace wayout::detail {

/// Jailbreak for one or two prisoners: the least cost, and its doors if `doors` is not null.
std::optional<std::int64_t> cheapest_meeting(Scratch& scratch, const Map& map, int wall_cost,
                                             std::vector<Position>* doors);

}  // namespace wayout::detail
