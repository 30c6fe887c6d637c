// Advances a wide front. Compiled once for each target: see targets.cpp.
//
// A front moves at most 16 cells in 16 steps, so a 32x32 tile's next 16 steps depend only on the 64x64 window
// around it. The window is 64 words, a row each, and a step is the same few operations on all of them:
//
//   front        ..#..     shifted each way and or-ed   .#.#.   and the rows above and below
//   open         ##.#.     and-ed: the next front       .#.#.
//
// Cells near the window's edge miss what lies beyond it, but the error cannot reach the middle in time.

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

using RowTag = hn::ScalableTag<std::uint64_t>;
using Rows = hn::Vec<RowTag>;
using TileRowTag = hn::Rebind<std::uint32_t, RowTag>;

constexpr int kLanes = static_cast<int>(hn::MaxLanes(RowTag{}));
constexpr int kWindowSide = kTileSide + 2 * kRoundSteps;
constexpr int kWindowVectors = kWindowSide / kLanes;

template <int kRows>
struct alignas(64) RowArray : std::array<std::uint64_t, kRows> {};
using Window = RowArray<kWindowSide>;
/// The middle rows of the runner's front at each level of the round.
using History = std::array<RowArray<kTileSide>, kRoundSteps>;

// The rows from lane kSkip of `first` on, continued into `second`. Highway 1.0 slides only within 128 bits.
template <int kSkip>
HWY_INLINE Rows slide(Rows first, Rows second) {
#if HWY_TARGET == HWY_SCALAR
  return kSkip == 0 ? first : second;
#elif HWY_MAX_BYTES == 64
  return Rows{_mm512_maskz_alignr_epi64(0xFF, second.raw, first.raw, kSkip)};
#elif HWY_MAX_BYTES == 32
  const Rows middle = hn::ConcatLowerUpper(RowTag{}, second, first);
  return kSkip == 1 ? hn::CombineShiftRightBytes<8>(RowTag{}, middle, first)
                    : hn::CombineShiftRightBytes<8>(RowTag{}, second, middle);
#else
  return hn::CombineShiftRightBytes<8>(RowTag{}, second, first);
#endif
}

HWY_INLINE void load_window(const Neighbourhood& tiles, Window& window) {
  const RowTag d;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const int band = (quarter + 1) / 2;
    const int first = quarter % 2 == 0 ? kRoundSteps : 0;
    const std::uint32_t* left = &tiles[0][band]->rows[first];
    const std::uint32_t* middle = &tiles[1][band]->rows[first];
    const std::uint32_t* right = &tiles[2][band]->rows[first];
    for (int row = 0; row < kRoundSteps; row += kLanes) {
      hn::Store(hn::Or3(hn::ShiftRight<16>(hn::PromoteTo(d, hn::Load(TileRowTag{}, left + row))),
                        hn::ShiftLeft<16>(hn::PromoteTo(d, hn::Load(TileRowTag{}, middle + row))),
                        hn::ShiftLeft<48>(hn::PromoteTo(d, hn::Load(TileRowTag{}, right + row)))),
                d, &window[quarter * kRoundSteps + row]);
    }
  }
}

HWY_INLINE void store_middle(Rows rows, std::uint32_t* out) {
  hn::Store(hn::TruncateTo(TileRowTag{}, hn::ShiftRight<16>(rows)), TileRowTag{}, out);
}

HWY_INLINE void store_middle(const Window& window, Tile& tile) {
  for (int row = 0; row < kTileSide; row += kLanes) {
    store_middle(hn::Load(RowTag{}, &window[kRoundSteps + row]), &tile.rows[row]);
  }
}

HWY_INLINE unsigned occupied_quarters(const Window& window) {
  const RowTag d;
  const auto zero = hn::Zero(d);
  unsigned quarters = 0;
  for (int half = 0; half < 2; ++half) {
    Rows any = zero;
    for (int row = 0; row < kRoundSteps; row += kLanes) {
      any = hn::Or(any, hn::Load(d, &window[(1 + half) * kRoundSteps + row]));
    }
    const bool left = !hn::AllTrue(d, hn::Eq(hn::And(any, hn::Set(d, 0xFFFF0000)), zero));
    const bool right = !hn::AllTrue(d, hn::Eq(hn::And(any, hn::Set(d, 0xFFFF00000000)), zero));
    quarters |= (unsigned{left} | unsigned{right} << 1) << 2 * half;
  }
  return quarters;
}

// Takes `steps` steps in all but kMargin rows at each end, which by now are too far from the middle to matter.
template <int kMargin, bool kTimed>
HWY_INLINE void take_steps(Window& front_rows, Window& open_rows, int steps, int level, History& history) {
  const RowTag d;
  constexpr int kFirst = kMargin / kLanes;
  constexpr int kEnd = kWindowVectors - kFirst;
  std::array<Rows, kWindowVectors> front;
  std::array<Rows, kWindowVectors> open;
#pragma GCC unroll 64
  for (int i = kFirst; i < kEnd; ++i) {
    front[i] = hn::Load(d, front_rows.data() + std::ptrdiff_t{i} * kLanes);
    open[i] = hn::Load(d, open_rows.data() + std::ptrdiff_t{i} * kLanes);
  }
  for (; steps > 0; --steps, ++level) {
    Rows above = hn::Zero(d);
#pragma GCC unroll 64
    for (int i = kFirst; i < kEnd; ++i) {
      const Rows here = front[i];
      const Rows below = i + 1 < kEnd ? front[i + 1] : hn::Zero(d);
      const Rows beside = hn::Or3(hn::Add(here, here), hn::ShiftRight<1>(here), slide<1>(here, below));
      front[i] = hn::And(hn::Or(beside, slide<kLanes - 1>(above, here)), open[i]);
      open[i] = hn::Xor(open[i], front[i]);
      above = here;
      const int row = i * kLanes - kRoundSteps;
      if (kTimed && row >= 0 && row < kTileSide) hn::Store(front[i], d, &history[level & 15][row]);
    }
  }
#pragma GCC unroll 64
  for (int i = kFirst; i < kEnd; ++i) {
    hn::Store(front[i], d, front_rows.data() + std::ptrdiff_t{i} * kLanes);
    hn::Store(open[i], d, open_rows.data() + std::ptrdiff_t{i} * kLanes);
  }
}

template <bool kTimed>
HWY_INLINE void grow_alone(Window& front, Window& open, int steps, int level, History& history) {
  const int early = std::max(steps - kRoundSteps / 2, 0);
  take_steps<0, kTimed>(front, open, early, level, history);
  take_steps<kRoundSteps / 2, kTimed>(front, open, steps - early, level + early, history);
}

// Both teams, or arrivals: a minute at a time.
HWY_NOINLINE void grow_by_turns(const WindowJob& job, std::array<Window, 2>& front, Window& open,
                                History& history) {
  auto arrival = job.arrivals.begin();
  for (int minute = 0; minute < kRoundSteps; ++minute) {
    const int level = job.first_level + minute;
    for (const Team team : {kRival, kRunner}) {
      if (!job.present[team] || (team == kRival && (job.rival_minutes >> minute & 1) == 0)) continue;
      // The rival's entry in the history is overwritten by the runner's turn.
      take_steps<0, true>(front[team], open, 1, level, history);
      for (; arrival != job.arrivals.end() && arrival->minute == minute && arrival->team == team; ++arrival) {
        const std::uint64_t cell = open[arrival->row] & std::uint64_t{1} << arrival->column;
        open[arrival->row] ^= cell;
        front[team][arrival->row] |= cell;
        const int row = arrival->row - kRoundSteps;
        if (row >= 0 && row < kTileSide) history[level & 15][row] |= cell;
      }
    }
  }
}

HWY_INLINE void summarise(const History& history, Timing& timing) {
  const RowTag d;
  for (int row = 0; row < kTileSide; row += kLanes) {
    // Folding the levels in pairs peels off one bit of the level at a time.
    std::array<Rows, kRoundSteps> levels;
    for (int level = 0; level < kRoundSteps; ++level) levels[level] = hn::Load(d, &history[level][row]);
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; ++bit) {
      Rows odd = hn::Zero(d);
      for (std::size_t pair = 0; pair < std::size_t{8} >> bit; ++pair) {
        odd = hn::Or(odd, levels[2 * pair + 1]);
        levels[pair] = hn::Or(levels[2 * pair], levels[2 * pair + 1]);
      }
      store_middle(odd, &timing.level_bits[bit].rows[row]);
    }
    store_middle(levels[0], &timing.taken.rows[row]);
  }
}

inline void grow_window(const WindowJob& job, WindowResult& result) {
  Window open;
  std::array<Window, 2> front;
  History history;
  load_window(job.open, open);
  for (const Team team : {kRival, kRunner}) {
    if (job.present[team]) load_window(job.front[team], front[team]);
  }
  if ((job.present[kRival] && job.present[kRunner]) || !job.arrivals.empty()) {
    grow_by_turns(job, front, open, history);
  } else if (job.timed) {
    grow_alone<true>(front[kRunner], open, kRoundSteps, job.first_level, history);
  } else {
    const int steps = job.present[kRival] ? std::popcount(job.rival_minutes) : kRoundSteps;
    grow_alone<false>(front[job.present[kRival] ? kRival : kRunner], open, steps, 0, history);
  }
  store_middle(open, *result.open);
  for (const Team team : {kRival, kRunner}) {
    result.quarters[team] = job.present[team] ? occupied_quarters(front[team]) : 0;
    if (job.present[team]) store_middle(front[team], *result.front[team]);
  }
  if (job.timed) summarise(history, *result.timing);
}

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
