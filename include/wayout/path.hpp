#pragma once

#include <optional>
#include <span>
#include <vector>

#include "wayout/terrain.hpp"

// The best way across a terrain. Costs are right to 1 part in 10^7.

namespace wayout {

struct Path {
  /// Each is one move from the one before.
  std::vector<Position> cells;
  /// Of its steps, and of what else the call that made it says.
  double cost = 0;

  /// Of its steps in cells, costs left out. Linear in them.
  [[nodiscard]] double length() const;
};

/// The cheapest way from any start to any goal, with the start's time in its cost; nothing if there is none.
/// A goal in a wall is never reached. Throws InputError if either list is empty, a cell is off the map, or a
/// start is in a wall.
///
/// It searches toward the goals, and takes time and 10 bytes for each cell that it visits, in tiles of 15x15.
/// With one start, one goal, one cost and Moves::kEight, it jumps from corner to corner of the walls instead,
/// unless they are too many for that to pay. That takes up to 300 bytes for each corner that it comes to.
std::optional<Path> route(const Terrain& terrain, std::span<const Source> starts,
                          std::span<const Position> goals, const SearchOptions& options = {});

inline std::optional<Path> route(const Terrain& terrain, Position start, Position goal,
                                 const SearchOptions& options = {}) {
  const Source source{start};
  return route(terrain, {&source, 1}, {&goal, 1}, options);
}

/// Some cells of a path on this terrain, its ends among them, such that each straight line from centre to
/// centre crosses no wall and costs no more than the steps that it replaces. A line passes a wall's corner
/// only if `moves` cuts corners, and but for such a single step keeps the terrain's radius from every wall's
/// centre. Takes n log n time in the path.
std::vector<Position> waypoints(const Terrain& terrain, const Path& path, Moves moves = Moves::kEight);

}  // namespace wayout
