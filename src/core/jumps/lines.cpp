#include "core/jumps/lines.hpp"

#include <array>

#include "core/grid/access.hpp"
#include "core/grid/texture.hpp"
#include "core/grid/transpose.hpp"

namespace wayout::detail {
namespace {

constexpr int kLeastSide = 32;
// Jumps take time for each wall's corner, and sweeps for each cell. This many open squares to a corner parts
// the Moving AI maps of rooms, cities and caves, where jumps win, from the mazes and random ones.
constexpr int kSquaresForACorner = 4;

using Block = std::array<std::uint64_t, 64>;

// Of the squares of four cells whose top left ones are `wanted`, in these two rows.
int openness(std::uint64_t upper, std::uint64_t lower, std::uint64_t wanted) {
  const Squares squares(upper, lower);
  return count_bits(squares.open & wanted) - kSquaresForACorner * count_bits(squares.bent & wanted);
}

}  // namespace

void draw_lines(const Ground& ground, WallLines& lines) {
  lines = {};
  const int rows = ground.rows();
  const int columns = ground.columns();
  if (std::min(rows, columns) < kLeastSide) return;
  const std::int64_t row_words = Lines::stride_for(columns) / 64;
  const std::int64_t column_words = Lines::stride_for(rows) / 64;
  lines.rows.resize((rows + 2) * row_words + 2);
  lines.columns.resize((columns + 2) * column_words + 2);
  const BitPlane& passable = Access::passable(ground);
  for (int top = 0; top < rows; top += 64) {
    for (int left = 0; left < columns; left += 64) {
      const std::uint64_t on_map = low_bits(columns - left);
      Block block{};
      for (int row = top; row < std::min(top + 64, rows); ++row) {
        const std::int64_t first = ground.index({row, left});
        const std::uint64_t cells = passable[first >> 6] >> (first & 63) | passable[(first >> 6) + 1]
                                                                               << 1 << (~first & 63);
        lines.rows[1 + (row + 1) * row_words + left / 64] = block[row - top] = cells & on_map;
      }
      transpose(block);
      for (int column = left; column < std::min(left + 64, columns); ++column)
        lines.columns[1 + (column + 1) * column_words + top / 64] = block[column - left];
    }
  }
  const std::int64_t stride = 64 * row_words;
  for (std::int64_t first = 64; first < 64 + (rows + 1) * stride; first += kBitsPerLoad - 1) {
    lines.openness += openness(load_bits(lines.rows.data(), first),
                               load_bits(lines.rows.data(), first + stride), low_bits(kBitsPerLoad - 1));
  }
}

void redraw_cell(const Ground& ground, Position cell, WallLines& lines) {
  if (lines.rows.empty()) return;
  const Lines rows(lines.rows, ground.columns());
  const auto around = [&] {
    const auto three = [&](int down) {
      return load_bits(lines.rows.data(), rows.index(cell.row + down, cell.column - 1));
    };
    return openness(three(-1), three(0), 3) + openness(three(0), three(1), 3);
  };
  lines.openness -= around();
  set_bit(lines.rows, rows.index(cell.row, cell.column), !ground.is_wall(cell));
  set_bit(lines.columns, Lines(lines.columns, ground.rows()).index(cell.column, cell.row),
          !ground.is_wall(cell));
  lines.openness += around();
}

}  // namespace wayout::detail
