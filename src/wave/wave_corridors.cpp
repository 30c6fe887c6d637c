// Corridors: a straight passage one cell wide is claimed whole, and its last cell is entered later, on time.
//
// The passage can be entered only at its ends. If someone reaches the far end first, the claim is wrong about
// some cells inside, but about nothing beyond: the near end is already taken. Only a field shows those cells,
// and mend_corridors corrects them.

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "wave/wave.hpp"

namespace wayout::detail {
namespace {

constexpr int kShortestJump = 8;
// A jump must be checked against every other front cell, and saves little when there are many.
constexpr std::size_t kLargestJumpingFront = 12;

// A table rather than a shift by the row, so that the two loops below vectorise on any CPU.
constexpr auto kRowBits = [] {
  std::array<std::uint32_t, kTileSide> bits{};
  for (int row = 0; row < kTileSide; ++row) bits[row] = 1U << row;
  return bits;
}();

constexpr std::uint32_t all_if(bool condition) { return -static_cast<std::uint32_t>(condition); }

// A bit for each row of a tile whose `columns` hold exactly `wanted`.
std::uint32_t rows_matching(const std::uint32_t* tile, std::uint32_t columns, std::uint32_t wanted) {
  std::uint32_t rows = 0;
  for (int row = 0; row < kTileSide; ++row) rows |= all_if((tile[row] & columns) == wanted) & kRowBits[row];
  return rows;
}

void flip_column(std::uint32_t* tile, std::uint32_t column, std::uint32_t rows) {
  for (int row = 0; row < kTileSide; ++row) tile[row] ^= ~all_if((rows & kRowBits[row]) == 0) & column;
}

constexpr bool is_upright(Direction direction) { return direction <= Direction::kDown; }
constexpr bool is_onward(Direction direction) {
  return direction == Direction::kDown || direction == Direction::kRight;
}
constexpr int along(Position cell, bool upright) { return upright ? cell.row : cell.column; }

constexpr Position line_start(Position cell, bool upright) {
  return upright ? Position{cell.row & -kTileSide, cell.column} : Position{cell.row, cell.column & -kTileSide};
}

}  // namespace

// The cells of a line that are open, unwatched and closed on both sides.
std::uint32_t Wave::corridor_cells(Line line) const {
  const std::size_t word = layout_.word(line.first);
  const std::uint32_t* const open = open_.words() + word;
  if (!line.upright) return open[0] & ~(open[-1] | open[1] | watched_.view().word(word));
  const std::uint32_t bit = bit_of(line.first);
  std::uint32_t cells = rows_matching(open, bit >> 1 | bit | bit << 1, bit);
  if (bit == 1) cells &= rows_matching(open - layout_.height(), 1U << 31, 0);
  if (bit == 1U << 31) cells &= rows_matching(open + layout_.height(), 1, 0);
  if (watched_.has(word >> 5)) cells &= rows_matching(watched_.tile(word >> 5).rows.data(), bit, 0);
  return cells;
}

// A front cell is closed like a wall, but is about to step in: the corridor ends before it.
int Wave::clear_of_fronts(Position from, Direction direction, int length) const {
  const bool upright = is_upright(direction);
  for (const std::vector<Position>& front : cells_) {
    for (const Position cell : front) {
      const int ahead = (along(cell, upright) - along(from, upright)) * (is_onward(direction) ? 1 : -1);
      const int aside = along(cell, !upright) - along(from, !upright);
      if (ahead > 0 && std::abs(aside) == 1) length = std::min(length, ahead - 1);
    }
  }
  return length;
}

void Wave::claim_corridor(Team team, Position from, Direction direction, int length) {
  const bool upright = is_upright(direction);
  const int sign = is_onward(direction) ? 1 : -1;
  const int origin = along(from, upright);
  const int low = std::min(origin + sign, origin + sign * length);
  const int high = low + length;
  const bool trail = team == kRunner && setup_.trail;
  // Levels repeat every four cells, so one pattern serves every line:
  //   level  3 2 1 0 3 2 1 0      bit 0  10101010      bit 1  11001100
  std::array<std::uint32_t, 3> patterns{~0U, 0, 0};
  for (int i = 0; trail && i < 4; ++i) {
    const std::int64_t level = levels_[team] + std::int64_t{sign} * (i - origin);
    patterns[kLevelBit0] |= (level & 1) * 0x11111111 << i;
    patterns[kLevelBit1] |= (level >> 1 & 1) * 0x11111111 << i;
  }
  for (int first = low & -kTileSide; first < high; first += kTileSide) {
    const auto cells = static_cast<std::uint32_t>(low_bits(high - first) & ~low_bits(std::max(low - first, 0)));
    const std::size_t word = layout_.word(upright ? Position{first, from.column} : Position{from.row, first});
    const auto flip = [&](DensePlane& plane, std::uint32_t bits) {
      if (upright) {
        flip_column(plane.words() + word, bit_of(from), bits);
      } else {
        plane.words()[word] ^= bits;
      }
    };
    flip(open_, cells);
    for (std::size_t plane = 0; trail && plane < trail_.size(); ++plane) flip(trail_[plane], cells & patterns[plane]);
  }
  if (team != kRunner || setup_.field.empty()) return;
  std::int32_t* const out = &setup_.field[field_index(moved(from, direction, sign * (low - origin)))];
  const auto level = static_cast<std::int32_t>(levels_[team]) + sign * (low - origin);
  if (upright) {
    for (int i = 0; i < length; ++i) out[i * columns_] = level + sign * i;
  } else {
    for (int i = 0; i < length; ++i) out[i] = level + sign * i;
  }
}

int Wave::corridor_length(Position from, Direction direction) const {
  const Position first = moved(from, direction);
  if ((open_.words()[layout_.word(first)] & bit_of(first)) == 0) return 0;
  const bool upright = is_upright(direction);
  const bool onward = is_onward(direction);
  const Position stride = moved({}, direction, kTileSide);
  Line line{line_start(first, upright), upright};
  // The cells of the first line that lie behind count as corridor, and are taken off the length.
  const int behind = onward ? along(first, upright) & 31 : ~along(first, upright) & 31;
  std::uint32_t cells = corridor_cells(line) | (onward ? (1U << behind) - 1 : ~(~0U >> behind));
  int length = -behind;
  for (; cells == ~0U; cells = corridor_cells(line)) {
    length += kTileSide;
    line.first = {line.first.row + stride.row, line.first.column + stride.column};
  }
  return length + (onward ? std::countr_one(cells) : std::countl_one(cells));
}

bool Wave::try_jump(Team team, Position from, Direction direction) {
  int length = corridor_length(from, direction);
  if (length >= kShortestJump) length = clear_of_fronts(from, direction, length);
  if (length < kShortestJump) return false;
  claim_corridor(team, from, direction, length - 1);
  schedule(team, {levels_[team] + length, moved(from, direction, length), direction, length - 1});
  return true;
}

bool Wave::jump_corridors() {
  if (cells_[kRival].size() + cells_[kRunner].size() > kLargestJumpingFront) return false;
  bool jumped = false;
  for (const Team team : {kRival, kRunner}) {
    for (const Position cell : cells_[team]) {
      for (const Direction direction : kDirections) jumped |= try_jump(team, cell, direction);
    }
  }
  return jumped;
}

void Wave::mend_corridors() {
  for (const Landing& landing : landed_) {
    const std::int32_t end_level = setup_.field[field_index(landing.cell)];
    for (int back = 1; back <= landing.skipped; ++back) {
      std::int32_t& level = setup_.field[field_index(moved(landing.cell, landing.direction, -back))];
      if (level <= end_level + back) break;
      level = end_level + back;
    }
  }
  landed_.clear();
}

}  // namespace wayout::detail
