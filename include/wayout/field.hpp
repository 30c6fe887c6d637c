#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "wayout/map.hpp"
#include "wayout/route.hpp"
#include "wayout/speed.hpp"
#include "wayout/workspace.hpp"

// A field is a number for every cell, in reading order, written into the caller's buffer.
//
// Each function throws InputError unless the buffer has Map::cells entries, or when a value does not fit
// below kForeverInField. Each takes time linear in the cells and, beside the buffer, under a byte a cell.
// `workspace` may be null.

namespace wayout {

/// A wall, a cell that is never reached, or no escape.
inline constexpr std::int32_t kUnreached = -1;
inline constexpr std::int32_t kForeverInField = std::numeric_limits<std::int32_t>::max();

/// Steps from the nearest of the map's starts, of which it needs one or more. Fire is ignored.
void steps_field(const Map& map, std::span<std::int32_t> out, Workspace* workspace = nullptr);

/// The minute at which each cell burns, rounded up.
void fire_field(const Map& map, std::span<std::int32_t> out, Speed fire = {}, Workspace* workspace = nullptr);

/// Steps to the nearest exit: 0 on a named one or, if there is none, 1 on the border. Fire is ignored.
void exit_field(const Map& map, std::span<std::int32_t> out, Workspace* workspace = nullptr);

/// The last whole minute at which a person in each cell can still get out, or kForeverInField.
void latest_start_field(const Map& map, std::span<std::int32_t> out, Speed fire = {},
                        Workspace* workspace = nullptr);

struct DoorsFieldOptions {
  /// A floor cell to count from; the outside when empty. A way may pass round the outside.
  std::optional<Position> from = std::nullopt;
  /// As in JailbreakOptions.
  int wall_cost = 0;
};

/// The least cost of the doors opened to stand in each cell, its own door included.
void doors_field(const Map& map, std::span<std::int32_t> out, const DoorsFieldOptions& options = {},
                 Workspace* workspace = nullptr);

/// Walks down a steps or exit field, from `from` to the source that is nearest to it. Returns nothing when
/// `from` is unreached or off the map. Linear in the walk, however long.
std::optional<Route> descend(const Map& map, std::span<const std::int32_t> field, Position from);

}  // namespace wayout
