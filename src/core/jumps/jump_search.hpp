// Routes on ground of one cost, with eight moves that cut no corner: jump point search, after Harabor and
// Grastien (2014).
//
// Of the many equally short ways, it tries only the one that takes its diagonal steps first. That way turns
// only just past a wall's corner, so A* keeps only such cells, and the lines between them are scanned a word
// at a time.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/grid/flat_table.hpp"
#include "core/grid/watch.hpp"
#include "wayout/path.hpp"

namespace wayout::detail {

struct JumpScratch {
  struct Point {
    Position cell;
    /// The last step to it.
    Position way;
    std::int64_t time;
    /// The point before it, from which it is some diagonal steps and then some straight ones.
    std::size_t parent;
    /// The one under it in its bucket.
    std::size_t next;
  };
  struct Earliest {
    std::int64_t time = std::numeric_limits<std::int64_t>::max();
  };

  std::vector<Point> points;
  /// By cell. A point with a later time is stale.
  FlatTable<Earliest> earliest;
  /// Stacks of the points that wait, by how far their time and the guess together are past the least.
  std::vector<std::size_t> buckets;
};

/// Whether jumps can search this terrain, and are likely to beat tiles.
bool suits_jumps(const Terrain& terrain, Moves moves);

/// Between two cells that are no walls. The cost is the length.
std::optional<Path> jump_route(const Terrain& terrain, Position start, Position goal, JumpScratch& scratch,
                               Watch& watch);

}  // namespace wayout::detail
