// Finds the least times inside one tile. Compiled once for each target: see targets.cpp.
//
// A sweep goes through the lines in order. Each cell takes the least of its own time and those of the three
// cells in the line before plus a step, so nothing depends on its own line and a whole line is done at once.
//
// On smooth ground one sweep is enough, and a check of the other steps shows it. Elsewhere the rows and the
// columns take turns at being swept both ways. A turn that gains nothing ends the work: it has checked every
// step but those straight across it, and a gain along one of those would have shown as a larger gain along
// one that it did check.

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

// The steps between a line and the next, under the cell at their near end. No diagonal leaves the last cell.
//
//     c   c+1
//     o   o       straight[c] is |
//     | X         falling[c] is \, and rising[c] is /
//     o   o
struct Steps {
  Line straight;
  Line falling;
  Line rising;
};

enum Side : std::uint8_t { kByColumns, kByRows };

/// A tile, by rows or by columns.
struct View {
  Square times;
  /// Half of each cell's cost, and infinity for a wall.
  Square halves;
  Square bounds;
  std::array<Steps, kSweepPitch> steps;
};

template <Side kSide>
HWY_INLINE void find_halves(const SweepJob& job, int lines, Square& halves) {
  const Reals d;
  const RowTag words;
  alignas(64) std::array<std::uint64_t, kSweepSide> dealt;
  for (int place = 0; place < kSweepSide; ++place)
    dealt[place] = kSide == kByRows ? 1U << cell_at(place) : job.open[cell_at(place)];
  const bool has_costs = kSide == kByColumns && job.costs != nullptr;
  if (has_costs) load_columns(job.costs, job.cost_stride, halves);
  const auto usual = hn::Set(d, job.cheapest / 2);
  for (int line = 0; line < lines; ++line) {
    const auto own = hn::Set(words, kSide == kByRows ? job.open[line] : 1U << line);
    HWY_UNROLL(16)
    for (int piece = 0; piece < kPieces; ++piece) {
      const auto is_wall = hn::Eq(hn::And(own, hn::Load(words, &dealt[piece * kLanes])), hn::Zero(words));
      halves[line][piece] = hn::IfThenElse(hn::RebindMask(d, is_wall), hn::Set(d, kInfinity),
                                           has_costs ? hn::Mul(halves[line][piece], hn::Set(d, 0.5)) : usual);
    }
  }
}

template <bool kDiagonal>
HWY_INLINE void find_steps(const Line& near, const Line& far, bool cuts_corners, Steps& steps) {
  const Reals d;
  const auto root = hn::Set(d, std::numbers::sqrt2);
  HWY_UNROLL(16)
  for (int piece = 0; piece < kPieces; ++piece) {
    steps.straight[piece] = hn::Add(near[piece], far[piece]);
    if constexpr (kDiagonal) {
      const auto falling = hn::Mul(hn::Add(near[piece], after(far, piece)), root);
      const auto rising = hn::Mul(hn::Add(far[piece], after(near, piece)), root);
      // Infinite if one of the four cells is a wall, and otherwise far below any step.
      const auto least = cuts_corners ? hn::Zero(d) : hn::Sub(greater(falling, rising), hn::Set(d, 1e300));
      steps.falling[piece] = greater(falling, least);
      steps.rising[piece] = greater(rising, least);
    }
  }
}

template <bool kDiagonal, Bound kBound>
class Sweeper {
 public:
  HWY_INLINE explicit Sweeper(const SweepJob& job)
      : job_(job),
        line_mask_(job.costs == nullptr && std::ranges::count(job.open, 0xFFFF) == kSweepSide ? 0 : -1) {}

  HWY_INLINE Rim settle() {
    Square& columns = views_[kByColumns].times;
    load_columns(job_.values, job_.stride, columns);
    const std::array<Line, 2> sides{columns.front(), columns.back()};
    if (job_.costs != nullptr) find_halves<kByColumns>(job_, kSweepSide, views_[kByColumns].halves);
    if constexpr (kBound != Bound::kNone)
      load_columns(job_.bounds.data(), kSweepSide, views_[kByColumns].bounds);

    const Heading heading = heading_of(job_);
    Side side = heading.is_upright ? kByRows : kByColumns;
    if (side == kByRows) transpose(columns, views_[kByRows].times);
    prepare(side);
    if (!sweep_once(views_[side], heading.is_forward)) {
      bool is_new = true;
      do {
        side = side == kByRows ? kByColumns : kByRows;
        transpose(views_[side ^ 1].times, views_[side].times);
        if (std::exchange(is_new, false)) prepare(side);
      } while (sweep_both_ways(views_[side]));
    }
    if (side == kByRows) transpose(views_[kByRows].times, columns);
    const Rim rim = lowered(sides);
    store_columns(columns, job_.values, job_.stride);
    return rim;
  }

 private:
  HWY_INLINE void prepare(Side side) {
    View& view = views_[side];
    const int lines = line_mask_ == 0 ? 2 : kSweepSide;
    if (job_.costs == nullptr) {
      side == kByRows ? find_halves<kByRows>(job_, lines, view.halves)
                      : find_halves<kByColumns>(job_, lines, view.halves);
    } else if (side == kByRows) {
      transpose(views_[kByColumns].halves, view.halves);
    }
    if (kBound != Bound::kNone && side == kByRows) transpose(views_[kByColumns].bounds, view.bounds);
    const bool cuts_corners = job_.moves == Moves::kEightCuttingCorners;
    for (int line = 0; line + 1 < lines; ++line)
      find_steps<kDiagonal>(view.halves[line], view.halves[line + 1], cuts_corners, view.steps[line]);
  }

  // When each cell of a line can be reached from `last`, the line before it.
  template <bool kForward>
  HWY_INLINE static Line arrivals(const Line& last, const Steps& steps) {
    Line onward;
    Line times;
    HWY_UNROLL(16)
    for (int piece = 0; piece < kPieces; ++piece) {
      times[piece] = hn::Add(last[piece], steps.straight[piece]);
      if (kDiagonal) onward[piece] = hn::Add(last[piece], (kForward ? steps.falling : steps.rising)[piece]);
    }
    HWY_UNROLL(16)
    for (int piece = 0; piece < (kDiagonal ? kPieces : 0); ++piece) {
      const auto back = hn::Add(after(last, piece), (kForward ? steps.rising : steps.falling)[piece]);
      times[piece] = piece == 0 ? lesser(lesser(times[piece], back), before(onward, piece))
                                : lesser(lesser(times[piece], before(onward, piece)), back);
    }
    return times;
  }

  HWY_INLINE static RealVector bounded(RealVector time, const RealVector& bound) {
    if (kBound == Bound::kCap) return hn::IfThenElse(hn::Lt(time, bound), time, hn::Set(Reals{}, kInfinity));
    return kBound == Bound::kFloor ? greater(time, bound) : time;
  }

  // Carries `last` on to the line that is `done` lines from where the sweep began. Returns the bits that
  // changed.
  template <bool kForward>
  HWY_INLINE static RealVector advance(View& view, int done, int line_mask, Line& last) {
    const int line = kForward ? done : kSweepPitch - done;
    const Line times = arrivals<kForward>(last, view.steps[(kForward ? line - 1 : line) & line_mask]);
    auto gains = hn::Zero(Reals{});
    HWY_UNROLL(16)
    for (int piece = 0; piece < kPieces; ++piece) {
      const auto own = view.times[line][piece];
      const auto time = bounded(times[piece], view.bounds[line][piece]);
      view.times[line][piece] = last[piece] = lesser(time, own);
      gains = hn::Or(gains, hn::Xor(last[piece], own));
    }
    return gains;
  }

  template <bool kForward>
  HWY_NOINLINE void sweep(View& view) const {
    const int line_mask = line_mask_;
    Line last = kForward ? view.times.front() : view.times.back();
    for (int done = 1; done < kSweepSide; ++done) advance<kForward>(view, done, line_mask, last);
  }

  // Returns whether that was enough. If not, it sweeps back too.
  HWY_INLINE bool sweep_once(View& view, bool forward) const {
    forward ? sweep<true>(view) : sweep<false>(view);
    if (forward ? is_settled<false>(view) : is_settled<true>(view)) return true;
    forward ? sweep<false>(view) : sweep<true>(view);
    return false;
  }

  // Returns whether anything gained. A line waits for the one before it, so the two ways take turns.
  HWY_NOINLINE bool sweep_both_ways(View& view) const {
    const int line_mask = line_mask_;
    Line first = view.times.front();
    Line last = view.times.back();
    auto gains = hn::Zero(Reals{});
    for (int done = 1; done < kSweepSide; ++done) {
      gains = hn::Or(gains, advance<true>(view, done, line_mask, first));
      gains = hn::Or(gains, advance<false>(view, done, line_mask, last));
    }
    return !is_zero(hn::BitCast(RowTag{}, gains));
  }

  // Whether nothing would gain from a sweep this way, or from a step along a line. A sweep the other way has
  // just been made.
  template <bool kForward>
  [[nodiscard]] HWY_NOINLINE bool is_settled(const View& view) const {
    const Reals d;
    const auto slack = hn::Set(d, job_.slack);
    for (int line = 0; line < kSweepSide; ++line) {
      const Line& own = view.times[line];
      const Line& halves = view.halves[line & line_mask_];
      Line along;
      Line onward;
      HWY_UNROLL(16)
      for (int piece = 0; piece < kPieces; ++piece) {
        const auto step = hn::Add(halves[piece], after(halves, piece));
        along[piece] = hn::Add(after(own, piece), step);
        onward[piece] = hn::Add(own[piece], step);
      }
      if (line != (kForward ? 0 : kSweepPitch)) {
        const Line across = arrivals<kForward>(view.times[kForward ? line - 1 : line + 1],
                                               view.steps[(kForward ? line - 1 : line) & line_mask_]);
        HWY_UNROLL(16)
        for (int piece = 0; piece < kPieces; ++piece) along[piece] = lesser(along[piece], across[piece]);
      }
      auto gains = hn::FirstN(d, 0);
      HWY_UNROLL(16)
      for (int piece = 0; piece < kPieces; ++piece) {
        const auto time = bounded(lesser(along[piece], before(onward, piece)), view.bounds[line][piece]);
        gains = hn::Or(gains, hn::Lt(hn::Add(time, slack), own[piece]));
      }
      if (!hn::AllFalse(d, gains)) return false;
    }
    return true;
  }

  // `sides` are the first and the last column as they were.
  [[nodiscard]] HWY_INLINE Rim lowered(const std::array<Line, 2>& sides) const {
    const Square& columns = views_[kByColumns].times;
    const auto has_fallen = [slack = hn::Set(Reals{}, job_.slack)](RealVector now, RealVector was)
                                HWY_ATTR { return hn::Lt(hn::Add(now, slack), was); };
    Rim rim = 0;
    HWY_UNROLL(16)
    for (int piece = 0; piece < kPieces; ++piece) {
      const int left = piece * kLanes;
      HWY_UNROLL(2)
      for (int end = 0; end < 2; ++end) {
        const int line = end * kSweepPitch;
        rim |= Rim{cell_bits(has_fallen(columns[line][piece], sides[end][piece]))} << (32 + 16 * end + piece);
        read_across(numbers_of(columns[left]), kSweepSide, line & ~1, [&](int row, RealVector now) HWY_ATTR {
          const auto was = hn::LoadU(Reals{}, job_.values + line * job_.stride + left);
          if (row == line) rim |= Rim{lane_bits(has_fallen(now, was))} << (16 * end + left);
        });
      }
    }
    return rim;
  }

  const SweepJob& job_;
  /// 0 on open ground at one cost, where every line has the steps of the first, and otherwise all ones.
  int line_mask_;
  std::array<View, 2> views_;
};

template <bool kDiagonal, Bound kBound>
Rim settle(const SweepJob& job) {
  return Sweeper<kDiagonal, kBound>(job).settle();
}

inline Rim sweep_tile(const SweepJob& job) {
  static constexpr std::array kSettlers{settle<false, Bound::kNone>,  settle<true, Bound::kNone>,
                                        settle<false, Bound::kCap>,   settle<true, Bound::kCap>,
                                        settle<false, Bound::kFloor>, settle<true, Bound::kFloor>};
  return kSettlers[2 * std::to_underlying(job.bound) + (job.moves == Moves::kFour ? 0 : 1)](job);
}

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
