// How a wave lays out its bit planes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernel/kernels.hpp"
#include "wayout/bit_plane.hpp"
#include "wayout/position.hpp"

namespace wayout::detail {

/// Planes are cut into upright strips 32 cells wide, stored one after another with a word a row. So the cell
/// below is in the next word, and every 32 words are a tile. Each strip ends in at least one empty row, and
/// there is an empty strip on either side, so no step needs a bounds check. A strip has an odd number of
/// tiles, or a row's words could all fall in one set of the cache.
class StripLayout {
 public:
  StripLayout() = default;
  StripLayout(int rows, int columns)
      : height_(((std::ptrdiff_t{rows} / kTileSide + 1) | 1) * kTileSide),
        origin_(height_ + kTileSide),
        tiles_(((columns + kTileSide - 1) / kTileSide + 2) * tiles_per_strip() + 2),
        reciprocal_(~std::uint64_t{0} / height_ + 1) {}

  /// Words from a cell to the one 32 columns right of it.
  [[nodiscard]] std::ptrdiff_t height() const { return height_; }
  [[nodiscard]] std::ptrdiff_t tiles_per_strip() const { return height_ / kTileSide; }
  [[nodiscard]] std::size_t tiles() const { return tiles_; }

  [[nodiscard]] std::size_t word(Position cell) const {
    return origin_ + (cell.column >> 5) * height_ + cell.row;
  }
  [[nodiscard]] std::uint32_t tile(Position cell) const {
    return static_cast<std::uint32_t>(word(cell) >> 5);
  }
  [[nodiscard]] Position cell(std::size_t word, int bit) const {
    const auto strip = static_cast<std::size_t>(__uint128_t{word - origin_} * reciprocal_ >> 64);
    return {static_cast<int>(word - origin_ - strip * height_), static_cast<int>(strip * kTileSide) + bit};
  }
  [[nodiscard]] Position corner(std::uint32_t tile) const { return cell(std::size_t{tile} * kTileSide, 0); }

 private:
  std::ptrdiff_t height_ = 0;
  std::ptrdiff_t origin_ = 0;
  std::size_t tiles_ = 0;
  std::uint64_t reciprocal_ =
      0;  // 2^64 / height_: exact as a divider, since a word times a height fits 64 bits
};

constexpr std::uint32_t bit_of(Position cell) { return 1U << (cell.column & 31); }

/// A cell, as a word of a plane and the bit in it.
struct Spot {
  std::size_t word;
  std::uint32_t bit;
};

/// Calls `visit` with each set cell of the tile whose top left cell is `corner`.
template <class Visit>
void for_each_cell(const Tile& tile, Position corner, Visit&& visit) {
  for (int row = 0; row < kTileSide; ++row) {
    for_each_bit(tile.rows[row], [&](int column) {
      visit(Position{corner.row + row, corner.column + column});
    });
  }
}

/// A plane with every tile stored.
class DensePlane {
 public:
  void reset(const StripLayout& layout) { tiles_.assign(layout.tiles(), Tile{}); }

  [[nodiscard]] Tile& tile(std::size_t index) { return tiles_[index]; }
  /// All the tiles' rows as one array.
  [[nodiscard]] std::uint32_t* words() { return reinterpret_cast<std::uint32_t*>(tiles_.data()); }
  [[nodiscard]] const std::uint32_t* words() const {
    return reinterpret_cast<const std::uint32_t*>(tiles_.data());
  }

 private:
  std::vector<Tile> tiles_;
};

/// A plane that stores only its occupied tiles; the others share slot 0, which stays empty.
class SparsePlane {
 public:
  struct Entry {
    std::uint32_t tile;
    Reach reach;
  };

  void reset(const StripLayout& layout) {
    clear();
    slots_.resize(layout.tiles());
    if (tiles_.empty()) tiles_.emplace_back();
  }
  void clear() { keep_first(0); }
  /// Drops the tiles that were added after the first `count`.
  void keep_first(std::size_t count) {
    for (std::size_t i = count; i < entries_.size(); ++i) slots_[entries_[i].tile] = 0;
    entries_.resize(count);
  }

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] bool has(std::size_t tile) const { return slots_[tile] != 0; }
  [[nodiscard]] const Tile& tile(std::size_t tile) const { return tiles_[slots_[tile]]; }
  /// Valid until a tile is added.
  [[nodiscard]] SparseTiles view() const { return {slots_.data(), tiles_.data()}; }

  void add(std::size_t word, std::uint32_t bits) {
    if (bits == 0) return;
    const auto index = static_cast<std::uint32_t>(word >> 5);
    if (!has(index)) {
      spare() = Tile{};
      keep_spare(index, 0);
    }
    tiles_[slots_[index]].rows[word & 31] |= bits;
    // Corners are taken on trust: a window too many does no harm.
    const int down = (word & 16) != 0 ? 1 : -1;
    Reach& reach = entries_[slots_[index] - 1].reach;
    for (const int right : {-1, 0, 1}) {
      if ((bits & cells_in_reach(0, 0, right)) != 0) reach |= reach_bit(0, right) | reach_bit(down, right);
    }
  }
  void remove(std::size_t word, std::uint32_t bits) { tiles_[slots_[word >> 5]].rows[word & 31] &= ~bits; }

  /// Storage that a new tile can be built in, and then kept or not.
  Tile& spare() {
    if (entries_.size() + 1 == tiles_.size()) tiles_.emplace_back();
    return tiles_[entries_.size() + 1];
  }
  void keep_spare(std::uint32_t tile, Reach reach) {
    entries_.push_back({tile, reach});
    slots_[tile] = static_cast<std::uint32_t>(entries_.size());
  }

 private:
  std::vector<std::uint32_t> slots_;
  std::vector<Entry> entries_;
  std::vector<Tile> tiles_;
};

}  // namespace wayout::detail
