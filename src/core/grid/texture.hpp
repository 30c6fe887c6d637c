// What a map's ground is like, for choosing an engine. It is counted on a sample, and changes only the time.
#pragma once

#include <algorithm>

#include "core/grid/access.hpp"

namespace wayout::detail {

/// Of the squares of four cells that two rows of bits make, the top left cells of some.
///
///   upper  . . . #      open  1 0 0
///   lower  . . # #      bent  0 1 0
struct Squares {
  std::uint64_t open;
  /// With exactly one wall.
  std::uint64_t bent;

  constexpr Squares(std::uint64_t upper, std::uint64_t lower)
      : open(upper & lower & (upper & lower) >> 1),
        bent((upper & lower & (upper ^ lower) >> 1) | ((upper ^ lower) & (upper & lower) >> 1)) {}
};

class Texture {
 public:
  Texture(const Ground& ground, int samples) {
    constexpr int kWidth = kBitsPerLoad - 1;
    const std::uint64_t* const passable = Access::passable(ground).data();
    const std::int64_t end = ground.cells() - ground.columns();
    const std::int64_t stride = std::max<std::int64_t>(end / samples | 1, kWidth);
    for (std::int64_t first = 0; first < end; first += stride) {
      const std::uint64_t wanted = low_bits(std::min<std::int64_t>(end - first, kWidth));
      const std::uint64_t upper = load_bits(passable, first);
      const Squares squares(upper, load_bits(passable, first + ground.columns()));
      const int cells = count_bits(upper & wanted);
      const int open = count_bits(squares.open & wanted);
      cells_ += cells;
      open_ += open;
      const int bent = count_bits(squares.bent & wanted);
      bent_ += bent;
      winding_ += winds(cells, open, bent) ? cells : 0;
    }
  }

  /// Whether it is mostly passages one cell wide.
  [[nodiscard]] bool is_narrow() const { return narrows(cells_, open_); }
  /// Whether those turn in every eight steps. A random maze turns in every three, and a snake in hundreds.
  [[nodiscard]] bool is_maze() const { return is_narrow() && 8 * bent_ > cells_; }
  /// Whether they turn at most steps.
  [[nodiscard]] bool is_winding() const { return winds(cells_, open_, bent_); }
  /// Whether that holds for a tenth of it.
  [[nodiscard]] bool is_partly_winding() const { return 10 * winding_ > cells_; }

 private:
  static bool narrows(int cells, int open) { return 6 * open <= cells; }
  static bool winds(int cells, int open, int bent) { return narrows(cells, open) && 2 * bent > cells; }

  int cells_ = 0;
  int open_ = 0;
  int bent_ = 0;
  int winding_ = 0;  // cells, in the samples that wind
};

}  // namespace wayout::detail
