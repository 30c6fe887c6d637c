// Two prisoners on narrow passages that are mostly doors. A flood spends a whole round on each door there, so
// this is the plain 0-1 search, a byte a cell. Each party stops at the nearest other, as meeting.hpp
// explains.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/grid/unzeroed.hpp"
#include "wayout/ground.hpp"

namespace wayout::detail {

class DoorQueue {
 public:
  /// No wall may be broken either.
  static bool can_search(const Ground& ground);
  /// Whether it is likely to beat a flood.
  static bool suits(const Ground& ground);

  std::optional<std::int64_t> least_cost(const Ground& ground, Position first, Position second);

 private:
  /// Bit p is set once party p has come, and all three are in a wall. It is no char, so that a store to one
  /// cannot be taken to change anything else.
  enum Cell : std::uint8_t { kFloor = 0, kWall = 7, kDoor = 8 };

  void frame(const Ground& ground);
  template <int kParty>
  void spread();

  // A ring of floor lies round the map, and a ring of walls round that; rows share their side walls.
  int stride_ = 0;
  std::array<int, 3> parties_{};
  std::vector<Cell> cells_;
  /// For a cell that the first party reached: the doors that those so far took to it, its own included.
  Unzeroed<std::uint32_t> sums_;
  std::uint32_t least_ = 0;
  std::array<std::vector<int>, 2> stacks_;
};

}  // namespace wayout::detail
