#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "wayout/map.hpp"
#include "wayout/route.hpp"
#include "wayout/speed.hpp"
#include "wayout/workspace.hpp"

// Fire: the person may be in a cell only strictly before it burns. The exits are the map's named ones or, if
// it has none, the ring of cells just outside it.
//
// Each function needs exactly one start, on floor, and throws InputError otherwise. Each returns nothing when
// there is no escape, and takes time linear in the cells. `workspace` may be null.

namespace wayout {

struct Escape {
  /// Minutes to the exit. The step off the map counts.
  std::int64_t minutes = 0;
  /// From the start to the last cell on the map: a border cell, or the named exit.
  Route route;
};

/// The fewest minutes to get out. Needs about one bit a cell beside the map, or two for a faster fire.
std::optional<std::int64_t> escape_minutes(const Map& map, Speed fire = {}, Workspace* workspace = nullptr);

/// The same with a route, for three more bits a cell.
std::optional<Escape> escape(const Map& map, Speed fire = {}, Workspace* workspace = nullptr);

/// The latest start of a person whom no fire can reach.
inline constexpr std::int64_t kForever = std::numeric_limits<std::int64_t>::max();

/// The last whole minute at which the person can set out and still escape, or kForever. Needs about two bits
/// a cell, or four bytes for a slower fire.
std::optional<std::int64_t> latest_start(const Map& map, Speed fire = {}, Workspace* workspace = nullptr);

}  // namespace wayout
