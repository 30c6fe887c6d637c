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
  [[nodiscard]] std::int64_t stride() const { return stride_; }
  [[nodiscard]] std::uint64_t bits_from(std::int64_t index) const { return load_bits(bits_, index); }

  struct Stop {
    int steps;
    bool is_open;
  };

  /// The first wall along a line, or the first cell that has just passed one at its side. It gives up, on
  /// floor, at `enough` steps or a little after.
  ///
  ///   side    # # . . .        side & ~(side one back)    0 0 1 0 0
  ///   line    P . . . #        ~line                      0 0 0 0 1      2 steps
  template <int kWay>
  [[nodiscard, gnu::always_inline]] Stop next_stop(std::int64_t from, int enough) const {
    constexpr int kLeap = kBitsPerLoad - 1;
    std::int64_t first = from - (kWay > 0 ? 0 : kLeap);
    for (int steps = 0;; steps += kLeap, first += std::int64_t{kWay} * kLeap) {
      // Lines are whole bytes apart, so the three share one shift.
      const auto line = [&](std::int64_t aside) {
        return load_bits(reinterpret_cast<const char*>(bits_) + (first >> 3) + (aside >> 3), 0);
      };
      const auto corners = [](std::uint64_t side) { return side & ~(kWay > 0 ? side << 1 : side >> 1); };
      const std::uint64_t open = line(0);
      const int shift = static_cast<int>(first & 7);
      const std::uint64_t stops = (~open | corners(line(-stride_)) | corners(line(stride_))) >> shift &
                                  low_bits(kLeap) << (kWay > 0 ? 1 : 0);
      if (stops != 0) [[likely]] {
        const int bit = kWay > 0 ? std::countr_zero(stops) : 63 - std::countl_zero(stops);
        return {steps + (kWay > 0 ? bit : kLeap - bit), (open >> (shift + bit) & 1) != 0};
      }
      if (steps + kLeap >= enough) return {steps + kLeap, true};
    }
  }

 private:
  const std::uint64_t* bits_;
  std::int64_t stride_;
};

}  // namespace wayout::detail
