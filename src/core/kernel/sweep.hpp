// What the sweep kernel is given: one tile of a search over costs.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "wayout/terrain.hpp"

namespace wayout::detail {

/// Neighbouring tiles share a row or a column, so every step, even a diagonal one, lies inside some tile.
inline constexpr int kSweepSide = 16;
inline constexpr int kSweepPitch = kSweepSide - 1;

/// A bit a cell.
using TileBits = std::array<std::uint16_t, kSweepSide>;
using TileValues = std::array<double, std::size_t{kSweepSide} * kSweepSide>;

/// The cells on a tile's rim, 16 bits a side. A corner is in two sides.
///
///   bit   63 .. 48   47 .. 32   31 .. 16   15 .. 0
///         right      left       bottom     top        each from its top or left end
using Rim = std::uint64_t;

/// What a second number for each cell does to the times at which it can be reached.
enum class Bound : std::uint8_t {
  kNone,
  kCap,    // a time that is not below it is no way in
  kFloor,  // a time below it is raised to it
};

struct SweepJob {
  /// 16 rows of 16, which are lowered in place.
  double* values;
  std::ptrdiff_t stride;
  /// Null if every cell costs `cheapest`. Walls may hold anything.
  const double* costs;
  std::ptrdiff_t cost_stride;
  double cheapest;
  const TileBits& open;
  Moves moves;
  Bound bound;
  const TileValues& bounds;
  /// A gain no larger than this is rounding.
  double slack;
  /// The cells that were lowered from outside since its last visit.
  const TileBits& news;
};

/// Which way the news is likely to cross a tile. Sweeping that way first often leaves nothing else to do.
struct Heading {
  bool is_upright;
  /// Down, or to the right.
  bool is_forward;
};

inline Heading heading_of(const SweepJob& job) {
  // From the earliest corner, times rise fastest along the way that the news goes.
  const double* const bottom = job.values + kSweepPitch * job.stride;
  const std::array corners{job.values[0], job.values[kSweepPitch], bottom[0], bottom[kSweepPitch]};
  const auto first = std::ranges::min_element(corners) - corners.begin();
  const double across = corners[first ^ 1];
  const double along = corners[first ^ 2];
  constexpr unsigned kButCorners = 0x7FFE;
  const bool by_top = (job.news.front() & kButCorners) != 0;
  const bool by_bottom = (job.news.back() & kButCorners) != 0;
  if (across == along ? by_top || by_bottom : across < along)
    return {true, by_top != by_bottom ? by_top : first < 2};
  unsigned columns = 0;
  for (const unsigned row : job.news) columns |= row;
  const bool by_left = (columns & 1) != 0;
  const bool by_right = columns >> kSweepPitch != 0;
  return {false, by_left != by_right ? by_left : first % 2 == 0};
}

/// Of the costs that are no wall.
struct CostRange {
  double least = kInfinity;
  double most = 0;
};

}  // namespace wayout::detail
