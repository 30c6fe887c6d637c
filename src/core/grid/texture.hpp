// What a map's ground is like, for choosing an engine. It is counted on a sample, and changes only the time.
#pragma once

#include <algorithm>

#include "core/grid/access.hpp"

namespace wayout::detail {

/// Of the squares of four cells that two rows of bits make, the top left cells of some.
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
      cells_ += count_bits(upper & wanted);
      open_ += count_bits(squares.open & wanted);
      bent_ += count_bits(squares.bent & wanted);
    }
  }

  /// Whether it is mostly passages one cell wide.
  [[nodiscard]] bool is_narrow() const { return 6 * open_ <= cells_; }
  /// Whether those turn at most steps.
  [[nodiscard]] bool is_winding() const { return is_narrow() && 2 * bent_ > cells_; }

 private:
  int cells_ = 0;
  int open_ = 0;
  int bent_ = 0;
};

}  // namespace wayout::detail
