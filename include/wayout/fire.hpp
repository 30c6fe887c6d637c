#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "wayout/map.hpp"
#include "wayout/route.hpp"
#include "wayout/speed.hpp"
#include "wayout/workspace.hpp"

// Fire: the person may be in a cell only strictly before it burns. The exits are the named ones or, if there
// are none, the ring of cells just outside the map.
//
// Each function needs exactly one start, not in a wall, and throws InputError otherwise. Each returns nothing
// when there is no escape, and takes time linear in the cells and the things placed. `workspace` may be null.
//
// The bounds on memory hold for every shape. They leave out the map, the result, a fixed 256 KiB, and 256
// bytes for each named exit. A square map with few fires needs about a tenth of them, and a maze a third.

namespace wayout {

struct Escape {
  /// Minutes to the exit. The step off the map counts.
  std::int64_t minutes = 0;
  /// From the start to the last cell on the map: a border cell, or the named exit.
  Route route;
};

/// The fewest minutes to get out. Needs at most 2 bytes a cell, or 4 for a faster fire.
std::optional<std::int64_t> escape_minutes(const Ground& ground, const Question& question, Speed fire = {},
                                           Workspace* workspace = nullptr);

/// The same with a route, for at most 2 bytes a cell more.
std::optional<Escape> escape(const Ground& ground, const Question& question, Speed fire = {},
                             Workspace* workspace = nullptr);

/// The latest start of a person whom no fire can reach.
inline constexpr std::int64_t kForever = std::numeric_limits<std::int64_t>::max();

/// The last whole minute at which the person can set out and still escape, or kForever. Needs at most 8 bytes
/// a cell; before a slower fire, 20, or 96 if a side is under 30.
std::optional<std::int64_t> latest_start(const Ground& ground, const Question& question, Speed fire = {},
                                         Workspace* workspace = nullptr);

// The same three, for a map's own start, fires and exits.

inline std::optional<std::int64_t> escape_minutes(const Map& map, Speed fire = {},
                                                  Workspace* workspace = nullptr) {
  return escape_minutes(map, map.question(), fire, workspace);
}
inline std::optional<Escape> escape(const Map& map, Speed fire = {}, Workspace* workspace = nullptr) {
  return escape(map, map.question(), fire, workspace);
}
inline std::optional<std::int64_t> latest_start(const Map& map, Speed fire = {},
                                                Workspace* workspace = nullptr) {
  return latest_start(map, map.question(), fire, workspace);
}

}  // namespace wayout
