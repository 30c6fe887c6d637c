// Advances a wide front. Compiled once for each target: see targets.cpp.
//
// A front moves at most 16 cells in 16 steps, so a 32x32 tile's next 16 steps depend only on the 64x64 window
// around it. Cells near the window's edge miss what lies beyond it, but the error cannot reach the middle in
// time. A row is a word, and a step is the same few operations on every row:
//
//   front  ..#..     shifted left and right, or-ed with the rows above and below  .#.#.
//   open   #..#.     and-ed: the next front                                       ...#.
//
// Colour the cells like a chessboard. A step always changes colour, so a front from one source is all of one
// colour, and half of its bits are idle. The window is therefore folded: the cells of one colour in row r and
// in row 63 - r share a word, which halves the work unless the front holds both colours.
//
//   row r       a B c D         colour 0   a f c h
//   row 63 - r  E f G h         colour 1   E B G D

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

using TileRowTag = hn::Rebind<std::uint32_t, RowTag>;

constexpr int kVectors = kTileSide / kLanes;
/// Folded rows from this vector on are the middle tile's.
constexpr int kFirstMiddle = kRoundSteps / kLanes;

/// One colour of a folded window.
using Colour = std::array<Rows, kVectors>;
using Window = std::array<Colour, 2>;
/// The middle rows of a window, by colour.
using Middle = std::array<std::array<Rows, kVectors - kFirstMiddle>, 2>;
/// The runner's front at each level of the round.
using History = std::array<Middle, kRoundSteps>;

// Turns upper and mirrored lower rows into colours 0 and 1, or back, by swapping every other bit. Which
// colour is called 0 is free to choose: `board` is 0 or 1.
HWY_INLINE void fold(int board, int vector, Rows& first, Rows& second) {
  static constexpr auto kSwapped = [] {
    std::array<std::uint64_t, kLanes + 2> rows{};
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = 0xAAAAAAAAAAAAAAAA >> row % 2;
    return rows;
  }();
  const Rows changed =
      hn::And(hn::Xor(first, second), hn::LoadU(RowTag{}, &kSwapped[vector * kLanes % 2 + board]));
  first = hn::Xor(first, changed);
  second = hn::Xor(second, changed);
}

/// A tile and the eight around it, as [left to right][top to bottom].
using Neighbourhood = std::array<std::array<const Tile*, 3>, 3>;

HWY_INLINE Rows load_rows(const Neighbourhood& tiles, int window_row) {
  const int row = window_row + kRoundSteps;
  const auto part = [&](int strip) HWY_ATTR {
    return hn::PromoteTo(RowTag{},
                         hn::Load(TileRowTag{}, &tiles[strip][row / kTileSide]->rows[row % kTileSide]));
  };
  return hn::Or3(hn::ShiftRight<16>(part(0)), hn::ShiftLeft<16>(part(1)), hn::ShiftLeft<48>(part(2)));
}

template <bool kSparse>
HWY_INLINE void load_window(const WindowJob& job, SparseTiles plane, int board, Window& window) {
  Neighbourhood tiles;
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) {
    const std::ptrdiff_t index = job.tile + (i / 3 - 1) * job.tiles_per_strip + i % 3 - 1;
    tiles[i / 3][i % 3] = plane.tiles + (kSparse ? plane.slots[index] : index);
  }
#pragma GCC unroll 32
  for (int i = 0; i < kVectors; ++i) {
    window[0][i] = load_rows(tiles, i * kLanes);
    window[1][i] = hn::Reverse(RowTag{}, load_rows(tiles, 2 * kTileSide - (i + 1) * kLanes));
    fold(board, i, window[0][i], window[1][i]);
  }
}

// Unfolds one vector of middle rows into a tile. `upper` and `lower` come as colours 0 and 1.
HWY_INLINE void store_rows(int board, int vector, Rows& upper, Rows& lower, Tile& tile) {
  const auto store = [&](Rows rows, int first) HWY_ATTR {
    hn::Store(hn::TruncateTo(TileRowTag{}, hn::ShiftRight<16>(rows)), TileRowTag{}, &tile.rows[first]);
  };
  fold(board, vector, upper, lower);
  store(upper, vector * kLanes - kRoundSteps);
  store(hn::Reverse(RowTag{}, lower), kTileSide + kRoundSteps - (vector + 1) * kLanes);
}

// Returns the reach of the tile's cells.
HWY_INLINE Reach store_middle(int board, const Window& window, Tile& tile) {
  // By the row from the top or the bottom: the cells near the corner on the left, and on the right.
  static constexpr auto kNearCorner = [] {
    std::array<std::uint64_t, kRoundSteps> rows{};
    for (int row = 0; row < kRoundSteps; ++row) {
      rows[row] = std::uint64_t{cells_in_reach(row, -1, -1) | cells_in_reach(row, -1, 1)} << 16;
    }
    return rows;
  }();
  const RowTag d;
  std::array<Rows, 2> any{hn::Zero(d), hn::Zero(d)};
  std::array<Rows, 2> near_corner = any;
#pragma GCC unroll 16
  for (int i = kFirstMiddle; i < kVectors; ++i) {
    std::array halves{window[0][i], window[1][i]};
    store_rows(board, i, halves[0], halves[1], tile);
    const Rows corners = hn::LoadU(d, &kNearCorner[i * kLanes - kRoundSteps]);
    any = {hn::Or(any[0], halves[0]), hn::Or(any[1], halves[1])};
    near_corner = {hn::OrAnd(near_corner[0], halves[0], corners),
                   hn::OrAnd(near_corner[1], halves[1], corners)};
  }
  Reach reach = 0;
#pragma GCC unroll 4
  for (int quarter = 0; quarter < 4; ++quarter) {
    const int down = (quarter & 2) - 1;
    const int right = (quarter & 1) * 2 - 1;
    const Rows columns = hn::Set(d, std::uint64_t{cells_in_reach(0, 0, right)} << 16);
    reach |= Reach{!is_zero(hn::And(any[quarter / 2], columns))} *
             (reach_bit(0, 0) | reach_bit(down, 0) | reach_bit(0, right));
    reach |= Reach{!is_zero(hn::And(near_corner[quarter / 2], columns))} * reach_bit(down, right);
  }
  return reach;
}

HWY_INLINE Rows neighbours(Rows above, Rows here, Rows below) {
  return hn::Or3(hn::Or(hn::Add(here, here), hn::ShiftRight<1>(here)), slide<1>(here, below),
                 slide<kLanes - 1>(above, here));
}

// Moves a front of one colour onto the open cells of the other, in the rows from vector kFirst on. The ends
// stand outside the loop so that a compiler can vectorise it for the one-lane target.
template <int kFirst, bool kCloses = true>
HWY_INLINE void step(Colour& front, Colour& open) {
  const RowTag d;
  constexpr int kLast = kVectors - 1;
  const Colour was = front;
  const auto take = [&](int i, Rows next) HWY_ATTR {
    front[i] = hn::And(next, open[i]);
    if (kCloses) open[i] = hn::Xor(open[i], front[i]);
  };
  take(kFirst, neighbours(hn::Zero(d), was[kFirst], was[kFirst + 1]));
  for (int i = kFirst + 1; i < kLast; ++i) take(i, neighbours(was[i - 1], was[i], was[i + 1]));
  // At the crease, the row below is in the same word.
  take(kLast, hn::Or(neighbours(was[kLast - 1], was[kLast], hn::Zero(d)),
                     hn::IfThenZeroElse(hn::FirstN(d, kLanes - 1), was[kLast])));
}

HWY_INLINE void remember(const Colour& front, Middle::value_type& out) {
#pragma GCC unroll 16
  for (int i = kFirstMiddle; i < kVectors; ++i) out[i - kFirstMiddle] = front[i];
}

// The steps of a round from step kDone on, four at a time, leaving out the rows that by then are too far from
// the middle to matter. A front of one colour that closes nothing steps back onto all that it has reached, so
// unless it is timed only its last steps need to close cells; it must then start on open cells.
template <bool kBothColours, bool kTimed, int kDone = 0>
HWY_INLINE void take_steps(Window& front, Window& open, int first_level, History& history) {
  for (int level = first_level + kDone; level < first_level + kDone + 4;) {
#pragma GCC unroll 2
    for (int onto = 1; onto >= 0; --onto, ++level) {
      step<kDone / kLanes, kBothColours || kTimed || kDone + 4 == kRoundSteps>(front[0], open[onto]);
      if (kBothColours) step<kDone / kLanes>(front[1], open[1 - onto]);
      if (!kTimed) continue;
      remember(front[0], history[level % kRoundSteps][onto]);
      remember(front[1], history[level % kRoundSteps][1 - onto]);
    }
  }
  if constexpr (kDone + 4 < kRoundSteps)
    take_steps<kBothColours, kTimed, kDone + 4>(front, open, first_level, history);
}

HWY_INLINE bool is_empty(const Colour& colour) {
  Rows any = colour[0];
#pragma GCC unroll 32
  for (int i = 1; i < kVectors; ++i) any = hn::Or(any, colour[i]);
  return is_zero(any);
}

// `swapped` is 1 while the front's two colours stand in each other's places.
HWY_INLINE void arrive(const Arrival& arrival, Window& front, int swapped, Window& open) {
  const int colour = (arrival.row + arrival.column) % 2;
  const int row = std::min<int>(arrival.row, 2 * kTileSide - 1 - arrival.row);
  const RowTag d;
  const auto in_lane = hn::Eq(hn::Iota(d, 0), hn::Set(d, row % kLanes));
  Rows& open_rows = open[colour][row / kLanes];
  Rows& front_rows = front[colour ^ swapped][row / kLanes];
  const Rows cell =
      hn::IfThenElseZero(in_lane, hn::And(open_rows, hn::Set(d, std::uint64_t{1} << arrival.column)));
  open_rows = hn::Xor(open_rows, cell);
  front_rows = hn::Or(front_rows, cell);
}

HWY_INLINE void summarise(int board, const History& history, Timing& timing) {
  for (int i = kFirstMiddle; i < kVectors; ++i) {
    std::array<std::array<Rows, 5>, 2> planes;
#pragma GCC unroll 2
    for (int colour = 0; colour < 2; ++colour) {
      // Merging the levels in pairs peels off one bit of the level at a time.
      std::array<Rows, kRoundSteps> levels;
      for (int level = 0; level < kRoundSteps; ++level)
        levels[level] = history[level][colour][i - kFirstMiddle];
#pragma GCC unroll 4
      for (int bit = 0; bit < 4; ++bit) {
        planes[colour][bit] = hn::Zero(RowTag{});
        for (std::size_t pair = 0; pair < std::size_t{8} >> bit; ++pair) {
          planes[colour][bit] = hn::Or(planes[colour][bit], levels[2 * pair + 1]);
          levels[pair] = hn::Or(levels[2 * pair], levels[2 * pair + 1]);
        }
      }
      planes[colour][4] = levels[0];
    }
    for (int bit = 0; bit < 4; ++bit)
      store_rows(board, i, planes[0][bit], planes[1][bit], timing.level_bits[bit]);
    store_rows(board, i, planes[0][4], planes[1][4], timing.taken);
  }
}

// One team that moves every minute.
template <bool kTimed>
HWY_NOINLINE void grow_alone(const WindowJob& job, Team team, WindowResult& result) {
  Window front;
  load_window<true>(job, job.front[team], 0, front);
  const int board = is_empty(front[0]) ? 1 : 0;
  Window open;
  load_window<false>(job, {nullptr, job.open}, board, open);
  History history;
  if (board == 1 || is_empty(front[1])) {
    for (int i = 0; i < kVectors; ++i) {
      front[0][i] = hn::Or(front[0][i], front[1][i]);
      front[1][i] = hn::Zero(RowTag{});
      if (!kTimed) open[0][i] = hn::Or(open[0][i], front[0][i]);
    }
    const Colour start = front[0];
    take_steps<false, kTimed>(front, open, job.first_level, history);
    for (int i = kFirstMiddle; !kTimed && i < kVectors; ++i) open[0][i] = hn::AndNot(start[i], open[0][i]);
  } else {
    take_steps<true, kTimed>(front, open, job.first_level, history);
  }
  store_middle(board, open, *result.open);
  result.reach[team] = store_middle(board, front, *result.front[team]);
  if (kTimed) summarise(board, history, *result.timing);
}

// Both teams, a slow rival, or arrivals: a minute at a time.
inline void grow_by_turns(const WindowJob& job, WindowResult& result) {
  Window open;
  load_window<false>(job, {nullptr, job.open}, 0, open);
  std::array<Window, 2> fronts;
  for (const Team team : {kRival, kRunner}) load_window<true>(job, job.front[team], 0, fronts[team]);
  History history;
  std::array<int, 2> swapped{};
  auto arrival = job.arrivals.begin();
  for (int minute = 0; minute < kRoundSteps; ++minute) {
    for (const Team team : {kRival, kRunner}) {
      if (!job.present[team] || (team == kRival && (job.rival_minutes >> minute & 1) == 0)) continue;
      swapped[team] ^= 1;
      for (int colour = 0; colour < 2; ++colour) step<0>(fronts[team][colour ^ swapped[team]], open[colour]);
      for (; arrival != job.arrivals.end() && arrival->minute == minute && arrival->team == team; ++arrival) {
        arrive(*arrival, fronts[team], swapped[team], open);
      }
    }
    for (int colour = 0; job.timed && colour < 2; ++colour) {
      remember(fronts[kRunner][colour ^ swapped[kRunner]],
               history[(job.first_level + minute) % kRoundSteps][colour]);
    }
  }
  store_middle(0, open, *result.open);
  for (const Team team : {kRival, kRunner}) {
    if (job.present[team])
      result.reach[team] = store_middle(swapped[team], fronts[team], *result.front[team]);
  }
  if (job.timed) summarise(0, history, *result.timing);
}

inline void grow_window(const WindowJob& job, WindowResult& result) {
  constexpr std::uint32_t kEveryMinute = (1U << kRoundSteps) - 1;
  if (!job.arrivals.empty() ||
      (job.present[kRival] && (job.present[kRunner] || job.rival_minutes != kEveryMinute))) {
    grow_by_turns(job, result);
  } else if (job.timed) {
    grow_alone<true>(job, kRunner, result);
  } else {
    grow_alone<false>(job, job.present[kRival] ? kRival : kRunner, result);
  }
}

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
