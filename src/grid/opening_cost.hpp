#pragma once

#include "wayout/map.hpp"

namespace wayout::detail {

/// What it costs to open a cell: 0 for floor, the outside, or a wall that cannot be broken.
inline int opening_cost(const Map& map, int wall_cost, Position cell) {
  return map.contains(cell) && map.is_wall(cell) ? wall_cost : map.door_cost(cell);
}

}  // namespace wayout::detail
