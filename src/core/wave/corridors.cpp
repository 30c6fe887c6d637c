// Corridors: a passage one cell wide is followed to its end and claimed, and its last cell is entered later,
// on time. Straight stretches go 32 cells at once.
//
// The passage can be entered only at its ends. If someone reaches the far end first, the claim is wrong about
// some cells inside, but about nothing beyond: the near end is already taken. No route can stray onto those
// cells, since the last one is left to whoever comes first. A field shows them, and mend_corridors corrects
// it.

#include <algorithm>
#include <bit>
#include <utility>

#include "core/wave/recorders.hpp"
#include "core/wave/strategies.hpp"

namespace wayout::detail {
namespace {

// After this many steps one way, the stretch is measured by lines. Mazes seldom run straight for longer, and
// a measurement costs about as much as these steps.
constexpr int kStepsBeforeLines = 8;

/// Up to 32 cells in a row or a column of one tile. Bit i is the cell i steps right of or below `first`.
struct Line {
  Position first;
  bool upright;
};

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
  return upright ? Position{cell.row & -kTileSide, cell.column}
                 : Position{cell.row, cell.column & -kTileSide};
}

// A cell's open neighbour, if it has exactly one; otherwise a spot with no bit.
[[gnu::always_inline]] inline Spot only_way(const std::uint32_t* words, std::ptrdiff_t height, Spot cell) {
  const std::uint32_t above = words[cell.word - 1] & cell.bit;
  const std::uint32_t below = words[cell.word + 1] & cell.bit;
  const std::uint32_t beside = words[cell.word] & (cell.bit << 1 | cell.bit >> 1);
  if ((cell.bit & kEdgeBits) != 0) [[unlikely]] {
    const Spot across{cell.bit == 1 ? cell.word - height : cell.word + height, cell.bit ^ kEdgeBits};
    if ((words[across.word] & across.bit) != 0) return (above | below | beside) == 0 ? across : Spot{};
  }
  // No branch on which way it is, for a maze's turns cannot be predicted.
  const std::uint32_t bit = beside | above | below;
  if (bit == 0 || ((bit & (bit - 1)) | (above & below)) != 0) return {};
  return Spot{cell.word + std::size_t{below != 0} - std::size_t{above != 0}, bit};
}

// The cells of a line that are open, unwatched and closed on both sides.
[[gnu::always_inline]] inline std::uint32_t corridor_cells(const WaveState& state, Line line) {
  const std::size_t word = state.layout.word(line.first);
  const std::uint32_t* const open = state.open.words() + word;
  if (!line.upright) return open[0] & ~(open[-1] | open[1] | state.watched.view().word(word));
  const std::uint32_t bit = bit_of(line.first);
  std::uint32_t cells = rows_matching(open, bit >> 1 | bit | bit << 1, bit);
  if (bit == 1) cells &= rows_matching(open - state.layout.height(), 1U << 31, 0);
  if (bit == 1U << 31) cells &= rows_matching(open + state.layout.height(), 1, 0);
  if (state.watched.has(word >> 5)) cells &= rows_matching(state.watched.tile(word >> 5).rows.data(), bit, 0);
  return cells;
}

// Takes the `length` cells after `from`, whose level is `from_level`.
void claim_stretch(WaveState& state, Team team, Position from, std::int64_t from_level, Direction direction,
                   int length) {
  const bool upright = is_upright(direction);
  const int sign = is_onward(direction) ? 1 : -1;
  const int origin = along(from, upright);
  const int low = std::min(origin + sign, origin + sign * length);
  const int high = low + length;
  const bool trail = team == kRunner && state.setup.trail;
  // Levels repeat every four cells, so one pattern serves every line:
  //   level  3 2 1 0 3 2 1 0      bit 0  10101010      bit 1  11001100
  std::array<std::uint32_t, 3> patterns{~0U, 0, 0};
  for (int i = 0; trail && i < 4; ++i) {
    const std::int64_t level = from_level + std::int64_t{sign} * (i - origin);
    patterns[kLevelBit0] |= (level & 1) * 0x11111111 << i;
    patterns[kLevelBit1] |= (level >> 1 & 1) * 0x11111111 << i;
  }
  for (int first = low & -kTileSide; first < high; first += kTileSide) {
    const auto cells =
        static_cast<std::uint32_t>(low_bits(high - first) & ~low_bits(std::max(low - first, 0)));
    const std::size_t word =
        state.layout.word(upright ? Position{first, from.column} : Position{from.row, first});
    const auto flip = [&](DensePlane& plane, std::uint32_t bits) {
      if (upright) {
        flip_column(plane.words() + word, bit_of(from), bits);
      } else {
        plane.words()[word] ^= bits;
      }
    };
    flip(state.open, cells);
    for (std::size_t plane = 0; trail && plane < state.trail.size(); ++plane)
      flip(state.trail[plane], cells & patterns[plane]);
  }
  if (team != kRunner || state.setup.field.empty()) return;
  std::int32_t* const out =
      &state.setup.field[state.layout.field_index(moved(from, direction, sign * (low - origin)))];
  const auto level = static_cast<std::int32_t>(from_level) + sign * (low - origin);
  const std::size_t stride = upright ? state.layout.row_stride() : state.layout.column_stride();
  if (stride == 1) {
    for (int i = 0; i < length; ++i) out[i] = level + sign * i;
  } else {
    for (int i = 0; i < length; ++i) out[i * stride] = level + sign * i;
  }
}

// How many corridor cells follow `from` in a straight line.
int stretch_length(const WaveState& state, Position from, Direction direction) {
  const Position first = moved(from, direction);
  const bool upright = is_upright(direction);
  const bool onward = is_onward(direction);
  const Position stride = moved({}, direction, kTileSide);
  Line line{line_start(first, upright), upright};
  // The cells of the first line that lie behind count as corridor, and are taken off the length:
  //   line  #P...#..      corridor  00111011      with those behind  11111011      5 ones, less 2 behind
  const int behind = onward ? along(first, upright) & 31 : ~along(first, upright) & 31;
  std::uint32_t cells = corridor_cells(state, line) | (onward ? (1U << behind) - 1 : ~(~0U >> behind));
  int length = -behind;
  for (; cells == ~0U; cells = corridor_cells(state, line)) {
    length += kTileSide;
    line.first = {line.first.row + stride.row, line.first.column + stride.column};
  }
  return length + (onward ? std::countr_one(cells) : std::countl_one(cells));
}

// Follows the corridor, if any, that starts next to a front cell, and returns its length. Unlike the queue,
// it keeps its place in registers.
//
//   P # # # L H . .      `last` (L) is closed, so that `here` (H) has only one way on, but not yet
//                        recorded. The cells before it are both. If the corridor ends at H, L is reopened for
//                        the landing.
template <class Record>
[[gnu::noinline]] std::int64_t follow(WaveState& state, Team team, Position from, Position first,
                                      const Record record) {
  const StripLayout& layout = state.layout;
  std::uint32_t* const words = state.open.words();
  const auto close = [words](Spot cell) { words[cell.word] &= ~cell.bit; };
  const auto reopen = [words](Spot cell) { words[cell.word] |= cell.bit; };
  const SparseTiles watched = state.watched.view();
  const std::ptrdiff_t height = layout.height();
  const std::int64_t from_level = state.fronts[team].level;
  std::int64_t level = from_level;  // of `last`
  Spot last = layout.spot(from);
  Spot here = layout.spot(first);
  close(last);
  for (int straight = 0;;) {
    const Spot next = only_way(words, height, here);
    if (next.bit == 0 || (watched.slots[here.word >> 5] != 0 && (watched.word(here.word) & here.bit) != 0))
      break;
    if (level == from_level) {
      reopen(last);  // the front cell, which must end a corridor that loops back to it
    } else {
      record(last.word, std::countr_zero(last.bit), level, team);
    }
    close(here);
    ++level;
    straight = (straight + 1) & static_cast<int>(all_if(next.word - here.word == here.word - last.word));
    last = std::exchange(here, next);
    if (straight != kStepsBeforeLines) [[likely]] {
      continue;
    }
    const Position start = layout.cell(last);
    const Direction heading =
        *std::ranges::find(kDirections, layout.cell(here), [&](Direction way) { return moved(start, way); });
    if (is_upright(heading) && layout.is_packed()) continue;  // upright lines need square tiles
    // The stretch's own last cell may lead nowhere, so it is left for the steps above.
    if (const int length = stretch_length(state, start, heading) - 1; length > 0) {
      reopen(last);  // the claim starts with it
      claim_stretch(state, team, moved(start, heading, -1), level - 1, heading, length);
      level += length;
      last = layout.spot(moved(start, heading, length));
      here = layout.spot(moved(start, heading, length + 1));
      close(last);
    }
  }
  reopen(last);
  if (level - from_level > 1) state.fronts[team].schedule({level, layout.cell(last)});
  return level - from_level;
}

}  // namespace

std::int64_t follow_corridors(WaveState& state) {
  // A front cell is closed like a wall, but is about to step. For now it is made an open, watched cell: a
  // corridor then ends before it, and at a cell beside it.
  const auto for_each_front_cell = [&state](auto&& visit) {
    for (const Team team : {kRival, kRunner}) {
      for (const Position cell : state.fronts[team].cells) visit(team, cell, state.layout.word(cell));
    }
  };
  const std::size_t watched_tiles = state.watched.entries().size();
  for_each_front_cell([&](Team, Position cell, std::size_t word) {
    state.open.words()[word] |= bit_of(cell);
    state.watched.add(word, bit_of(cell));
  });
  std::int64_t longest = 0;
  with_recorder(state, [&](const auto& record) {
    for_each_front_cell([&](Team team, Position cell, std::size_t) {
      for (const Direction direction : kDirections) {
        const Position first = moved(cell, direction);
        if (state.is_open(state.layout.spot(first)))
          longest = std::max(longest, follow(state, team, cell, first, record));
      }
    });
  });
  for_each_front_cell([&](Team, Position cell, std::size_t word) {
    state.open.words()[word] &= ~bit_of(cell);
    state.watched.remove(word, bit_of(cell));
  });
  state.watched.keep_first(watched_tiles);
  return longest;
}

// Where a landing came too late, the corridor behind it is nearer by way of its far end.
void mend_corridors(WaveState& state) {
  const StripLayout& layout = state.layout;
  const auto level_at = [&](Position cell) {
    return layout.contains(cell) ? state.setup.field[layout.field_index(cell)] : -1;
  };
  for (const Landing& landing : state.landed) {
    Position cell = landing.cell;
    for (std::int64_t claimed = landing.level - 1; claimed > level_at(cell) + 1; --claimed) {
      const auto back = std::ranges::find_if(
          kDirections, [&](Direction way) { return level_at(moved(cell, way)) == claimed; });
      if (back == kDirections.end()) break;
      const std::int32_t level = level_at(cell) + 1;
      cell = moved(cell, *back);
      state.setup.field[layout.field_index(cell)] = level;
    }
  }
  state.landed.clear();
}

}  // namespace wayout::detail
