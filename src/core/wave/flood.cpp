#include "core/wave/flood.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/grid/transpose.hpp"

namespace wayout::detail {
namespace {

constexpr int kBlocksPerLoad = kBitsPerLoad / 8;

// The 32 closed rows would more than double a map of fewer rows, and up to this length that is under 100 KiB.
constexpr int kFewRows = 32;
constexpr int kLongRow = 1024;

constexpr std::ptrdiff_t bands_for(int rows) { return (std::ptrdiff_t{rows} + 1) / 8 + 1; }

/// Eight rows of eight bytes, which transposed are eight blocks.
using Rows = std::array<std::uint64_t, 8>;

}  // namespace

// `load` gives the bits of a plane from a cell on, along its row.
template <class Load>
void Flood::load_blocks(int rows, int columns, bool through_walls, const BitPlane& passable,
                        const BitPlane& gates, Load load) {
  const std::ptrdiff_t per_row = state_.blocks_per_row;
  for (std::ptrdiff_t band = 0; band < bands_for(rows); ++band) {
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
        const std::uint64_t walls = ~(load(passable, row, left) << ring) & on_map;
        if (!gates.empty()) stops[i] = load(gates, row, left) << ring & on_map;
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

void Flood::reset(int rows, int columns, const BitPlane& passable, const BitPlane& gates,
                  bool through_walls) {
  kernels_ = &kernels();
  turned_ = rows < kFewRows && columns > kLongRow;
  if (turned_) std::swap(rows, columns);
  // A closed column ends each row of blocks, so that a step off either side meets a wall.
  const std::ptrdiff_t per_row = (std::ptrdiff_t{columns} + 2) / 8 + 1;
  blocks_ = (bands_for(rows) + std::ptrdiff_t{2} * kClosedRows) * per_row + kFloodPadding;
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

  if (!turned_) {
    return load_blocks(rows, columns, through_walls, passable, gates,
                       [columns](const BitPlane& bits, std::int64_t row, std::int64_t left) {
                         return load_bits(bits.data(), row * columns + left);
                       });
  }
  load_blocks(rows, columns, through_walls, passable, gates,
              [rows, columns](const BitPlane& bits, std::int64_t row, std::int64_t left) {
                std::uint64_t cells = 0;
                for (std::int64_t column = left; column < columns; ++column)
                  cells |= std::uint64_t{test_bit(bits, column * rows + row)} << (column - left);
                return cells;
              });
}

void Flood::restart() {
  std::copy_n(plane(kPassable), blocks_, state_.open);
  for (; state_.head != state_.tail; ++state_.head)
    state_.pending[state_.queue[state_.head & state_.queue_mask]] = 0;
  state_.head = state_.tail = 0;
}

void Flood::seed(BlockCells cells) {
  const std::uint64_t fresh = cells.cells & state_.open[cells.block];
  if (fresh != 0 && state_.pending[cells.block] == 0)
    state_.queue[state_.tail++ & state_.queue_mask] = cells.block;
  state_.pending[cells.block] |= fresh;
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
