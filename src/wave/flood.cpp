#include "wave/flood.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace wayout::detail {
namespace {

constexpr int kBlocksPerLoad = kBitsPerLoad / 8;

using Rows = std::array<std::uint64_t, 8>;

// Turns eight rows of eight bytes into eight blocks, by swapping the off-diagonal squares of each size:
//   a b      a c
//   c d  ->  b d
template <int kSide>
void swap_squares(Rows& rows, std::uint64_t kept) {
  for (int row = 0; row < 8; ++row) {
    if ((row & kSide) != 0) continue;
    const std::uint64_t changed = (rows[row] >> 8 * kSide ^ rows[row + kSide]) & kept;
    rows[row] ^= changed << 8 * kSide;
    rows[row + kSide] ^= changed;
  }
}

void transpose(Rows& rows) {
  swap_squares<4>(rows, 0x00000000FFFFFFFF);
  swap_squares<2>(rows, 0x0000FFFF0000FFFF);
  swap_squares<1>(rows, 0x00FF00FF00FF00FF);
}

}  // namespace

void Flood::reset(int rows, int columns, const BitPlane& passable, const BitPlane& gates,
                  bool through_walls) {
  kernels_ = &kernels();
  // A closed column ends each row of blocks, so that a step off either side meets a wall.
  const std::ptrdiff_t per_row = (std::ptrdiff_t{columns} + 2) / 8 + 1;
  const std::ptrdiff_t bands = (std::ptrdiff_t{rows} + 1) / 8 + 1;
  blocks_ = (bands + std::ptrdiff_t{2} * kClosedRows) * per_row + kFloodPadding;
  planes_.assign(kPlanes * blocks_, 0);
  const std::size_t queue_size = std::bit_ceil(blocks_);
  state_ = {plane(kOpen),
            plane(kGates),
            plane(kPending),
            plane(kPassing),
            per_row,
            queue_.room(queue_size),
            queue_size - 1,
            0,
            0};

  for (std::ptrdiff_t band = 0; band < bands; ++band) {
    for (std::ptrdiff_t first = 0; first < per_row; first += kBlocksPerLoad) {
      const int ring = first == 0 ? 1 : 0;
      const std::int64_t left = first * 8 + ring - 1;
      const std::uint64_t on_map = low_bits(std::max<std::int64_t>(columns - left, 0)) << ring;
      const std::uint64_t with_ring = low_bits(columns + 2 - first * 8);
      Rows open{};
      Rows stops{};
      for (int i = 0; i < 8; ++i) {
        const std::int64_t row = band * 8 + i - 1;
        if (row <= rows) open[i] = with_ring;
        if (row < 0 || row >= rows || on_map == 0) continue;
        const std::uint64_t walls = ~(passable.load(row * columns + left) << ring) & on_map;
        if (!gates.empty()) stops[i] = gates.load(row * columns + left) << ring & on_map;
        (through_walls ? stops[i] : open[i]) ^= walls;
      }
      transpose(open);
      transpose(stops);
      const std::ptrdiff_t out = (band + kClosedRows) * per_row + first;
      for (int i = 0; i < std::min<std::ptrdiff_t>(kBlocksPerLoad, per_row - first); ++i) {
        plane(kPassable)[out + i] = open[i];
        plane(kGates)[out + i] = stops[i];
      }
    }
  }
}

void Flood::restart(Position cell) {
  std::copy_n(plane(kPassable), blocks_, state_.open);
  for (; state_.head != state_.tail; ++state_.head)
    state_.pending[state_.queue[state_.head & state_.queue_mask]] = 0;
  const BlockCells start = locate(cell);
  state_.pending[start.block] = start.cells;
  state_.queue[0] = start.block;
  state_.head = 0;
  state_.tail = 1;
}

std::span<const BlockCells> Flood::fill(bool list_all) {
  constexpr std::size_t kLeastRoom = 128;
  std::size_t count = 0;
  while (state_.head != state_.tail) {
    if (listed_.size() < count + kLeastRoom) listed_.resize(2 * count + kLeastRoom);
    count += kernels_->flood(state_, list_all, std::span(listed_).subspan(count));
  }
  // The queue is empty: starting again from its front keeps it in the cache.
  state_.head = state_.tail = 0;
  return {listed_.data(), count};
}

}  // namespace wayout::detail
