#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/grid/opening_cost.hpp"
#include "core/wave/flood.hpp"
#include "wayout/ground.hpp"

namespace wayout::detail {

/// Where the helper starts: a cell of the ring around the map.
inline constexpr Position kOutside{-1, -1};

/// Throws InputError unless this is a wall cost that JailbreakOptions allows.
void check_wall_cost(int wall_cost);

/// Spreads from its seeds, cheapest first. A cell's level is the cost of the doors before it, not its own.
class DoorWave {
 public:
  static constexpr std::int32_t kNever = std::numeric_limits<std::int32_t>::max();

  /// `passable` is the ground's own or, if no wall can be broken, a part of it.
  void reset(const Ground& ground, const BitPlane& passable, int wall_cost);
  /// Until the next reset, every door counts as 1, which is many times quicker.
  void ignore_costs() { has_costs_ = false; }
  /// Forgets what was reached. Seed the flood next.
  void restart();
  void restart(Position from) {
    restart();
    flood_.seed(flood_.locate(from));
  }

  /// The doors of the current level or, with `list_all`, all its cells. Call it once a level.
  std::span<const BlockCells> fill(bool list_all = false);
  /// Moves to the next level that may hold cells, or to `next_seed` if that is earlier; false if there is
  /// none.
  bool next_level(std::int32_t next_seed = kNever);

  [[nodiscard]] std::int32_t level() const { return level_; }
  [[nodiscard]] bool has_costs() const { return has_costs_; }
  [[nodiscard]] int cost(Position cell) const {
    return has_costs_ ? true_cost(cell) : std::min(true_cost(cell), 1);
  }
  [[nodiscard]] int true_cost(Position cell) const { return opening_cost(*ground_, wall_cost_, cell); }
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
  const Ground* ground_ = nullptr;
  int wall_cost_ = 0;
  bool has_costs_ = false;
  std::int32_t level_ = 0;
  std::span<const BlockCells> listed_;
  std::array<Queue, 10> queues_;  // walls, then doors by cost
};

}  // namespace wayout::detail
