// A tile of numbers as the sweep holds it. Compiled once for each target: see targets.cpp.
//
// A line of 16 cells is dealt out to its vectors like cards. The cells beside a vector's are then in the
// vectors beside it, and only the step from the last vector round to the first has to move lanes.
//
//   cells   a b c d e f g h i j k l m n o p      vectors   aeim  bfjn  cgko  dhlp

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

inline constexpr int kPieces = kSweepSide / kLanes;  // of a line

using Line = std::array<RealVector, kPieces>;
/// Its lines are a tile's rows or its columns.
using Square = std::array<Line, kSweepSide>;

/// The cells after those of one piece, and before them. Past the end of the line they are infinite.
HWY_INLINE RealVector after(const Line& line, int piece) {
  return piece + 1 < kPieces ? line[piece + 1] : slide<1>(line[0], hn::Set(Reals{}, kInfinity));
}
HWY_INLINE RealVector before(const Line& line, int piece) {
  return piece > 0 ? line[piece - 1] : slide<kLanes - 1>(hn::Set(Reals{}, kInfinity), line[kPieces - 1]);
}

/// The cell of a line that stands at this place in its vectors.
constexpr int cell_at(int place) { return place / kLanes + place % kLanes * kPieces; }

#if HWY_TARGET != HWY_SCALAR
// Two numbers from each of several places, `stride` apart.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_pairs(Tag d, const double* from, std::ptrdiff_t stride) {
  if constexpr (hn::MaxLanes(Tag{}) == 2) {
    return hn::LoadU(d, from);
  } else {
    const hn::Half<Tag> half;
    constexpr auto kHalfsPairs = static_cast<std::ptrdiff_t>(hn::MaxLanes(Tag{}) / 4);
    return hn::Combine(d, load_pairs(half, from + kHalfsPairs * stride, stride),
                       load_pairs(half, from, stride));
  }
}
#endif

/// Reads two places of a vector's worth of lines, `stride` apart. `take` gets each place, and what the lines
/// hold there.
template <class Take>
HWY_INLINE void read_across(const double* lines, std::ptrdiff_t stride, int place, Take take) {
  const Reals d;
#if HWY_TARGET == HWY_SCALAR
  static_cast<void>(stride);
  for (const int each : {place, place + 1}) take(each, hn::LoadU(d, lines + each));
#else
  const auto even = load_pairs(d, lines + place, 2 * stride);
  const auto odd = load_pairs(d, lines + stride + place, 2 * stride);
  take(place, hn::InterleaveLower(d, even, odd));
  take(place + 1, hn::InterleaveUpper(d, even, odd));
#endif
}

HWY_INLINE const double* numbers_of(const Line& line) { return reinterpret_cast<const double*>(line.data()); }

/// From rows to columns, or back.
HWY_NOINLINE inline void transpose(const Square& from, Square& to) {
  for (int piece = 0; piece < kPieces; ++piece) {
    HWY_UNROLL(8)
    for (int pair = 0; pair < kSweepSide; pair += 2) {
      read_across(numbers_of(from[piece]), std::ptrdiff_t{kPieces} * kSweepSide, pair,
                  [&](int place, RealVector cells) HWY_ATTR { to[cell_at(place)][piece] = cells; });
    }
  }
}

// These two finish with a few plain rows before they go on: a map's rows may all share one set of the cache.

HWY_NOINLINE inline void load_columns(const double* rows, std::ptrdiff_t stride, Square& columns) {
  for (int piece = 0; piece < kPieces; ++piece) {
    HWY_UNROLL(8)
    for (int pair = 0; pair < kSweepSide; pair += 2) {
      read_across(rows + piece * stride, kPieces * stride, pair,
                  [&](int column, RealVector cells) HWY_ATTR { columns[column][piece] = cells; });
    }
  }
}

HWY_NOINLINE inline void store_columns(const Square& columns, double* rows, std::ptrdiff_t stride) {
  for (int pair = 0; pair < kSweepSide; pair += 2) {
    double* const first = rows + cell_at(pair) * stride;
    const std::ptrdiff_t apart = (cell_at(pair + 1) - cell_at(pair)) * stride;
    HWY_UNROLL(16)
    for (int left = 0; left < kSweepSide; left += kLanes) {
      read_across(numbers_of(columns[left]) + pair, kSweepSide, 0, [&](int row, RealVector cells) HWY_ATTR {
        hn::StoreU(cells, Reals{}, first + row * apart + left);
      });
    }
  }
}

/// A bit for each lane, at the cell of a line that it stands for in the first piece.
HWY_INLINE unsigned cell_bits(hn::Mask<Reals> lanes) {
  static constexpr auto kDealt = [] {
    std::array<std::uint16_t, 1U << kLanes> dealt{};
    for (unsigned bits = 0; bits < dealt.size(); ++bits) {
      for (int lane = 0; lane < kLanes; ++lane) dealt[bits] |= (bits >> lane & 1) << lane * kPieces;
    }
    return dealt;
  }();
  return kDealt[lane_bits(lanes)];
}

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
