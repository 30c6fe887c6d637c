// The race of wave.hpp with a byte a cell and a plain queue, for maps too large for a pocket but too small,
// or too winding, to repay the setting up of a wave.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <utility>

#include "core/grid/bit_plane.hpp"
#include "core/kernel/kernels.hpp"

namespace wayout::detail {

class ByteRace {
 public:
  static constexpr bool fits(int rows, int columns) { return (rows + 2LL) * (columns + 1LL) <= kMostBytes; }

  ByteRace(int rows, int columns, const BitPlane& passable)
      : rows_(rows), columns_(columns), stride_(columns + 1) {
    std::memset(cells_.data(), kClosed, stride_);
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; column += 8) {
        const std::uint64_t bytes = bytes_of(load_bits(passable.data(), row * columns + column));
        std::memcpy(&cells_[index({row, column})], &bytes, sizeof bytes);
      }
      cells_[index({row, columns})] = kClosed;
    }
    std::memset(&cells_[index({rows, 0})], kClosed, stride_);
  }

  // As in Wave. The rival's seeds come first.
  void close(Position cell) { cells_[index(cell)] = kClosed; }
  void watch(CellRun cells) {
    for_each_cell(cells, [&](Position cell) { watch(index(cell)); });
  }
  void watch_border() {
    for (int column = 0; column < columns_; ++column) {
      for (const int row : {0, rows_ - 1}) watch(index({row, column}));
    }
    for (int row = 0; row < rows_; ++row) {
      for (const int column : {0, columns_ - 1}) watch(index({row, column}));
    }
  }
  void seed(Team team, CellRun cells) {
    for_each_cell(cells, [&](Position cell) {
      const State was = std::exchange(cells_[index(cell)], kClosed);
      if (was != kClosed) queue_[seeds_++] = static_cast<std::uint16_t>(index(cell));
      if (team == kRival) rivals_ = seeds_;
      starts_on_a_hit_ |= team == kRunner && was == kWatched;
    });
  }

  /// The runner's level at its first hit. The teams keep the same pace.
  [[nodiscard]] std::optional<std::int64_t> first_hit() {
    if (starts_on_a_hit_) return 0;
    const std::array<std::ptrdiff_t, 4> ways{-1, 1, -stride_, stride_};
    const std::uint16_t* head = queue_.data();
    const std::uint16_t* rivals_end = head + rivals_;
    std::uint16_t* tail = queue_.data() + seeds_;
    const auto take = [&](std::ptrdiff_t cell) {
      cells_[cell] = kClosed;
      *tail++ = static_cast<std::uint16_t>(cell);
    };
    for (std::int64_t level = 1; tail != rivals_end; ++level) {
      const std::uint16_t* const runners_end = tail;
      for (; head != rivals_end; ++head) {
        for (const std::ptrdiff_t cell = *head; const std::ptrdiff_t way : ways) {
          if (cells_[cell + way] != kClosed) take(cell + way);
        }
      }
      for (rivals_end = tail; head != runners_end; ++head) {
        for (const std::ptrdiff_t cell = *head; const std::ptrdiff_t way : ways) {
          if (cells_[cell + way] == kClosed) continue;
          if (cells_[cell + way] == kWatched) return level;
          take(cell + way);
        }
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr int kMostBytes = 12'000;
  enum State : std::uint8_t { kClosed, kOpen, kWatched };

  // A row of walls lies above and below the map, and one wall parts each row from the next.
  [[nodiscard]] int index(Position cell) const { return (cell.row + 1) * stride_ + cell.column; }
  void watch(int cell) { cells_[cell] = cells_[cell] == kClosed ? kClosed : kWatched; }

  int rows_;
  int columns_;
  int stride_;
  int seeds_ = 0;
  int rivals_ = 0;
  bool starts_on_a_hit_ = false;
  std::array<State, kMostBytes + 8> cells_;
  std::array<std::uint16_t, kMostBytes> queue_;
};

}  // namespace wayout::detail
