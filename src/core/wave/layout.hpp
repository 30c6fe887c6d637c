// How a wave lays out its bit planes.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/kernel/kernels.hpp"
#include "wayout/position.hpp"

namespace wayout::detail {

/// A cell, as a word of a plane and the bit in it.
struct Spot {
  std::size_t word;
  std::uint32_t bit;
};

constexpr std::uint32_t bit_of(Position cell) { return 1U << (cell.column & 31); }

/// The first and the last bit of a word. A step sideways from one lands on the other, in the next strip.
inline constexpr std::uint32_t kEdgeBits = 0x80000001;

/// Planes are cut into upright strips 32 cells wide, stored one after another with a word a row:
///
///   columns   0-31  32-63         Each strip ends in at least one empty row, and there is an empty strip
///   row 0      w    w+h           on either side, so no step needs a bounds check.
///   row 1     w+1   w+h+1
///
/// In a *tiled* layout every 32 words are a square tile. That would waste most of a thin map's words, so a
/// *packed* layout has just the one empty row, and a tall thin map is *turned* on its side first. Positions
/// are the layout's own, and flipped() converts them to and from the map's.
class StripLayout {
 public:
  /// Maps of fewer rows or columns than these are thin. Strips waste more on columns, since they are padded
  /// too.
  static constexpr int kFlat = kTileSide;
  static constexpr int kNarrow = 2 * kTileSide;

  StripLayout() = default;
  StripLayout(int map_rows, int map_columns, bool packed)
      : packed_(packed),
        turned_(packed && map_columns < kNarrow && map_rows > map_columns),
        rows_(turned_ ? map_columns : map_rows),
        columns_(turned_ ? map_rows : map_columns),
        // An odd number of tiles, or a row's words could all fall in one set of the cache.
        height_(packed ? rows_ + 1 : ((std::ptrdiff_t{rows_} / kTileSide + 1) | 1) * kTileSide),
        origin_(height_ + kTileSide),
        tiles_(((columns_ + kTileSide - 1) / kTileSide + 2) * height_ / kTileSide + 3),
        row_stride_(turned_ ? 1 : map_columns),
        column_stride_(turned_ ? map_columns : 1),
        shift_(kWordBits + std::bit_width(static_cast<std::size_t>(height_))),
        reciprocal_((std::uint64_t{1} << shift_) / height_ + 1) {}

  [[nodiscard]] bool is_packed() const { return packed_; }
  [[nodiscard]] bool is_turned() const { return turned_; }
  [[nodiscard]] Position flipped(Position cell) const {
    return turned_ ? Position{cell.column, cell.row} : cell;
  }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bool contains(Position cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }

  /// Words from a cell to the one 32 columns right of it.
  [[nodiscard]] std::ptrdiff_t height() const { return height_; }
  [[nodiscard]] std::ptrdiff_t tiles_per_strip() const { return height_ / kTileSide; }
  [[nodiscard]] std::size_t tiles() const { return tiles_; }

  [[nodiscard]] std::size_t word(Position cell) const {
    return origin_ + (cell.column >> 5) * height_ + cell.row;
  }
  [[nodiscard]] Spot spot(Position cell) const { return {word(cell), bit_of(cell)}; }
  [[nodiscard]] std::uint32_t tile(Position cell) const {
    return static_cast<std::uint32_t>(word(cell) >> 5);
  }
  [[nodiscard]] Position cell(std::size_t word, int bit) const {
    const auto strip = static_cast<std::size_t>((word - origin_) * reciprocal_ >> shift_);
    return {static_cast<int>(word - origin_ - strip * height_), static_cast<int>(strip * kTileSide) + bit};
  }
  [[nodiscard]] Position cell(Spot spot) const { return cell(spot.word, std::countr_zero(spot.bit)); }
  [[nodiscard]] Position corner(std::uint32_t tile) const { return cell(std::size_t{tile} * kTileSide, 0); }

  /// Where a cell stands in the map's reading order.
  [[nodiscard]] std::size_t field_index(Position cell) const {
    return cell.row * row_stride_ + cell.column * column_stride_;
  }
  [[nodiscard]] std::size_t row_stride() const { return row_stride_; }
  [[nodiscard]] std::size_t column_stride() const { return column_stride_; }

 private:
  // No plane has 2^31 words. Below that, a product with the rounded-up reciprocal divides by the height
  // exactly (Granlund and Montgomery, 1994), and fits 64 bits.
  static constexpr int kWordBits = 31;

  bool packed_ = false;
  bool turned_ = false;
  int rows_ = 0;
  int columns_ = 0;
  std::ptrdiff_t height_ = 0;
  std::ptrdiff_t origin_ = 0;
  std::size_t tiles_ = 0;
  std::size_t row_stride_ = 0;
  std::size_t column_stride_ = 0;
  int shift_ = 0;
  std::uint64_t reciprocal_ = 0;
};

}  // namespace wayout::detail
