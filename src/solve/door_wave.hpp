#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/opening_cost.hpp"
#include "wave/flood.hpp"
#include "wayout/map.hpp"

namespace wayout::detail {

/// Where the helper starts: a cell of the ring around the map.
inline constexpr Position kOutside{-1, -1};

/// Throws InputError unless this is a wall cost that JailbreakOptions allows.
void check_wall_cost(int wall_cost);

/// Spreads from one cell, cheapest first. A cell's level is the cost of the doors before it, not its own.
class DoorWave {
 public:
  void reset(const Map& map, int wall_cost);
  void restart(Position from);

  /// The doors of the current level or, with `list_all`, all its cells. Call it once a level.
  std::span<const BlockCells> fill(bool list_all = false);
  /// Moves to the next level that may hold cells; false if there is none.
  bool next_level();

  [[nodiscard]] std::int32_t level() const { return level_; }
  [[nodiscard]] bool has_costs() const { return has_costs_; }
  [[nodiscard]] int cost(Position cell) const { return opening_cost(*map_, wall_cost_, cell); }
  [[nodiscard]] Flood& flood() { return flood_; }

 private:
  /// Doors of one cost. They are reached in order of level, so they open in that order too.
  struct Queue {
    struct Entry {
      BlockCells doors;
      std::int32_t opens_at;
    };
    std::vector<Entry> entries;
    std::size_t head = 0;
  };

  void queue_by_cost(BlockCells doors);

  Flood flood_;
  const Map* map_ = nullptr;
  int wall_cost_ = 0;
  bool has_costs_ = false;
  std::int32_t level_ = 0;
  std::span<const BlockCells> listed_;
  std::array<Queue, 10> queues_;  // walls, then doors by cost
};

}  // namespace wayout::detail
