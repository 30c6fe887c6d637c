// A terrain's walls as jump point search reads them: a line at a time, by rows and by columns.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/grid/bit_plane.hpp"
#include "wayout/terrain.hpp"

namespace wayout::detail {

/// Leaves `lines` empty for a map that is too thin for jumps to pay.
void draw_lines(const Ground& ground, WallLines& lines);
/// Follows an edit of one cell.
void redraw_cell(const Ground& ground, Position cell, WallLines& lines);

/// Rows or columns, a bit a cell. Each line is whole words and ends in a wall, and a line of walls and a word
/// more lie before the first line and after the last.
class Lines {
 public:
  Lines(const BitPlane& bits, int length) : bits_(bits.data()), stride_(stride_for(length)) {}

  static constexpr std::int64_t stride_for(int length) { return (std::int64_t{length} / 64 + 1) * 64; }
  [[nodiscard]] std::int64_t index(int line, int place) const { return 64 + (line + 1) * stride_ + place; }
  [[nodiscard]] bool is_open(int line, int place) const {
    return (load_bits(bits_, index(line, place)) & 1) != 0;
  }

  /// The steps along a line to the first wall, or the first cell that has just passed one at its side. It
  /// gives up, on floor, at `enough` steps or a little after.
  ///
  ///   side    # # . . .        side & ~(side one back)    0 0 1 0 0
  ///   line    P . . . #        ~line                      0 0 0 0 1      2 steps
  template <int kWay>
  [[nodiscard]] int steps_to_a_stop(int line, int place, int enough) const {
    constexpr int kLeap = kBitsPerLoad - 1;
    std::int64_t first = index(line, place) - (kWay > 0 ? 0 : kLeap);
    for (int steps = 0;; steps += kLeap, first += std::int64_t{kWay} * kLeap) {
      const auto corners = [&](std::int64_t aside) {
        const std::uint64_t side = load_bits(bits_, first + aside);
        return side & ~(kWay > 0 ? side << 1 : side >> 1);
      };
      const std::uint64_t stops = (~load_bits(bits_, first) | corners(-stride_) | corners(stride_)) &
                                  low_bits(kLeap) << (kWay > 0 ? 1 : 0);
      if (stops != 0)
        return steps + (kWay > 0 ? std::countr_zero(stops) : std::countl_zero(stops) - 63 + kLeap);
      if (steps + kLeap >= enough) return steps + kLeap;
    }
  }

 private:
  const std::uint64_t* bits_;
  std::int64_t stride_;
};

}  // namespace wayout::detail
