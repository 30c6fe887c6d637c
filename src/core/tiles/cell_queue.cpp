#include "core/tiles/cell_queue.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "core/grid/texture.hpp"
#include "core/tiles/footing.hpp"

namespace wayout::detail {
namespace {

constexpr int kCells = kSweepSide * kSweepSide;

constexpr auto kRimBits = [] {
  std::array<Rim, kCells> bits{};
  for (int i = 0; i < kSweepSide; ++i) {
    const int row = i * kSweepSide;
    bits[i] |= Rim{1} << i;
    bits[kCells - kSweepSide + i] |= Rim{1} << (16 + i);
    bits[row] |= Rim{1} << (32 + i);
    bits[row + kSweepPitch] |= Rim{1} << (48 + i);
  }
  return bits;
}();

// For each kind of moves, from the 3x3 cells around one to the ways that it may take.
constexpr auto kAllowedWays = [] {
  std::array<std::array<std::uint8_t, 512>, 3> ways{};
  for (int around = 0; around < 512; ++around) {
    const unsigned open = Footing::ways_in(around);
    for (int moves = 0; moves < 3; ++moves)
      ways[moves][around] =
          static_cast<std::uint8_t>(Footing{.moves = static_cast<Moves>(moves)}.allowed(open));
  }
  return ways;
}();
constexpr std::array<std::uint8_t, 8> kOpposites{2, 1, 8, 4, 128, 64, 32, 16};
constexpr double kRoot = std::numbers::sqrt2;
constexpr std::array<double, 8> kLengths{1, 1, 1, 1, kRoot, kRoot, kRoot, kRoot};

// The job is a copy, which no store to a time can be suspected of changing.
template <bool kIsPlain>
Stepped step_through(const SweepJob job, unsigned most_cells) {
  const auto& allowed_ways = kAllowedWays[std::to_underlying(job.moves)];
  std::array<std::uint32_t, kSweepSide + 2> framed;
  framed.front() = framed.back() = 0;
  for (int row = 0; row < kSweepSide; ++row) framed[row + 1] = std::uint32_t{job.open[row]} << 1;

  // A ring, in which each cell stands once at most. A cell that is in it has a way to ignore: the one back to
  // the cell that lowered it, so that a corridor has a single way on.
  std::array<std::uint8_t, kCells> queue;
  std::array<std::uint8_t, kCells> way_back{};
  unsigned tail = 0;
  const auto step_from = [&](int cell, unsigned ignored) {
    const int row = cell / kSweepSide;
    const int column = cell % kSweepSide;
    double* const here = job.values + row * job.stride + column;
    const double time = *here;
    const double* const cost =
        kIsPlain || job.costs == nullptr ? nullptr : job.costs + row * job.cost_stride + column;
    const unsigned around = (framed[row] >> column & 7) | (framed[row + 1] >> column & 7) << 3 |
                            (framed[row + 2] >> column & 7) << 6;
    for (unsigned ways = allowed_ways[around] & ~ignored; ways != 0; ways &= ways - 1) {
      const int way = std::countr_zero(ways);
      const auto [down, right] = Footing::kWays[way];
      const int next = cell + down * kSweepSide + right;
      double& there = here[down * job.stride + right];
      const double mean =
          cost == nullptr ? job.cheapest : *cost / 2 + cost[down * job.cost_stride + right] / 2;
      double arrival = time + mean * kLengths[way];
      if (!kIsPlain && job.bound == Bound::kFloor) arrival = std::max(arrival, job.bounds[next]);
      if (!kIsPlain && job.bound == Bound::kCap && arrival >= job.bounds[next]) continue;
      if (arrival + job.slack >= there) continue;
      there = arrival;
      if (std::exchange(way_back[next], kOpposites[way]) == 0)
        queue[tail++ % kCells] = static_cast<std::uint8_t>(next);
    }
  };
  // Four rows to a word.
  for (int first = 0; first < kCells; first += 64) {
    const std::uint16_t* rows = &job.news[first / kSweepSide];
    std::uint64_t bits =
        rows[0] | std::uint64_t{rows[1]} << 16 | std::uint64_t{rows[2]} << 32 | std::uint64_t{rows[3]} << 48;
    for (; bits != 0; bits &= bits - 1) step_from(first + std::countr_zero(bits), 0);
  }
  Rim lowered = 0;
  for (unsigned head = 0; head != tail; ++head) {
    const int cell = queue[head % kCells];
    lowered |= kRimBits[cell];
    if (tail <= most_cells) step_from(cell, std::exchange(way_back[cell], 0));
  }
  return {lowered, tail <= most_cells};
}

}  // namespace

bool is_thin(const TileBits& open) {
  // Four rows at a time. A bit of `squares` is the top left cell of four open ones; 0x7FFF drops those that
  // would run into the next row's bits.
  std::array<std::uint16_t, kSweepSide + 1> rows{};
  std::ranges::copy(open, rows.begin());
  int cells = 0;
  int squares = 0;
  for (int row = 0; row < kSweepSide; row += 4) {
    std::uint64_t upper = 0;
    std::uint64_t lower = 0;
    std::memcpy(&upper, &rows[row], sizeof upper);
    std::memcpy(&lower, &rows[row + 1], sizeof lower);
    cells += count_bits(upper);
    squares += count_bits(Squares(upper, lower).open & 0x7FFF'7FFF'7FFF'7FFF);
  }
  // A sweep takes about as long as this many cells do, on the Moving AI maps with AVX2.
  constexpr int kFewCells = 32;
  return cells <= kFewCells || 6 * squares < cells;
}

Stepped step_through_tile(const SweepJob& job, unsigned most_cells) {
  return job.costs == nullptr && job.bound == Bound::kNone ? step_through<true>(job, most_cells)
                                                           : step_through<false>(job, most_cells);
}

}  // namespace wayout::detail
