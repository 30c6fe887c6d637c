#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <numbers>

#include "core/grid/access.hpp"
#include "core/grid/bit_plane.hpp"
#include "wayout/terrain.hpp"

namespace wayout::detail {

/// What a search walks on, and how: the one place that says which steps there are and what they take.
struct Footing {
  const Ground* ground = nullptr;
  /// Null if every cell costs `cheapest`.
  const double* costs = nullptr;
  double cheapest = 1;
  Moves moves = Moves::kEight;
  /// If so, a cell costs what its door does, and floor nothing.
  bool counts_doors = false;

  static Footing of(const Terrain& terrain, Moves moves) {
    return {&terrain.ground(), Access::costs(terrain), Access::cheapest(terrain), moves};
  }

  /// Equal ways that are summed in another order differ in their last bits, and chasing those would double
  /// the work. No step takes less than `cheapest`, so ignoring gains of this size keeps 10 digits.
  [[nodiscard]] double slack() const { return 1e-10 * cheapest; }
  /// Whether a way that arrives at `arrival` is as good as the one that gave a cell its `time`.
  [[nodiscard]] bool is_as_good(double arrival, double time) const {
    return arrival <= time + 100 * slack() + 1e-15 * std::abs(time);
  }

  /// Of a cell that is no wall.
  [[nodiscard]] double cost(Position cell) const {
    return costs != nullptr ? costs[ground->index(cell)] : counts_doors ? ground->door_cost(cell) : cheapest;
  }
  [[nodiscard]] double step(Position from, Position to) const {
    return (cost(from) / 2 + cost(to) / 2) *
           (from.row != to.row && from.column != to.column ? std::numbers::sqrt2 : 1);
  }

  static constexpr std::array<Position, 8> kWays{
      {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

  /// From a bit for each of kWays that leads to no wall, a bit for each that may be taken.
  [[nodiscard]] constexpr unsigned allowed(unsigned open) const {
    if (moves != Moves::kEight) return moves == Moves::kFour ? open & 15 : open;
    // Left and right, under up and again under down, are what the four diagonals need.
    //   bit  7    6    5    4    3  2  1  0
    //        D+R  D+L  U+R  U+L  R  L  D  U
    const unsigned sides = open >> 2 & 3;
    return open & (15 | (open & 1) * sides << 4 | (open >> 1 & 1) * sides << 6);
  }

  /// A bit for each of kWays that leads to no wall.
  [[nodiscard]] unsigned open_ways(Position cell) const {
    if (ground->on_border(cell)) {
      unsigned open = 0;
      for (int way = 0; way < 8; ++way) open |= (ground->is_wall(beside(cell, way)) ? 0U : 1U) << way;
      return open;
    }
    const auto three = [&](int down) {
      return static_cast<unsigned>(
          load_bits(Access::passable(*ground).data(), ground->index({cell.row + down, cell.column - 1})) & 7);
    };
    return ways_in(three(-1) | three(0) << 3 | three(1) << 6);
  }

  /// From the 3x3 cells around one, three bits a row, to the order of kWays.
  ///   0 1 2      4 0 5
  ///   3 4 5  ->  2 . 3
  ///   6 7 8      6 1 7
  static constexpr unsigned ways_in(unsigned around) {
    unsigned open = 0;
    for (int way = 0; way < 8; ++way)
      open |= (around >> (3 * kWays[way].row + kWays[way].column + 4) & 1U) << way;
    return open;
  }

  static constexpr Position beside(Position cell, int way) {
    return {cell.row + kWays[way].row, cell.column + kWays[way].column};
  }

  /// `visit` gets each cell that is one move from `cell`.
  template <class Visit>
  void for_each_move(Position cell, Visit&& visit) const {
    for_each_bit(allowed(open_ways(cell)), [&](int way) { visit(beside(cell, way)); });
  }

  /// The same for those whose index passes a test. Away from the border that takes no branch, and walls are
  /// tested too.
  template <class Visit, class Test>
  void for_each_move(Position cell, Visit&& visit, Test&& is_wanted) const {
    unsigned ways = allowed(open_ways(cell));
    const unsigned tested = ground->on_border(cell) ? ways : 255;
    for (int way = 0; way < 8; ++way) {
      if ((tested >> way & 1) != 0) ways &= ~(unsigned{!is_wanted(ground->index(beside(cell, way)))} << way);
    }
    for_each_bit(ways, [&](int way) { visit(beside(cell, way)); });
  }
};

}  // namespace wayout::detail
