// Counts steps inside one tile, a byte a cell. Compiled once for each target: see targets.cpp.
//
// It is the sweep of sweep-inl.hpp for four moves of one cost. A cell holds its steps past the job's base,
// and 255 if that is 255 or more. A step into a wall adds 255.
//
// Four numbers of a row share a 32-bit lane, which takes shifts and no shuffle, so columns stand out of
// order:
//
//   place    0  1  2  3    4  5  6  7   ...
//   column   0  8 16 24    1  9 17 25   ...

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
// Without real vectors, the wave is quicker.
inline constexpr std::nullptr_t sweep_steps = nullptr;
#else

using ByteTag = hn::CappedTag<std::uint8_t, kTileSide>;
using CountTag = hn::Repartition<std::uint32_t, ByteTag>;
inline constexpr int kBytes = static_cast<int>(hn::MaxLanes(ByteTag{}));

struct alignas(64) ByteSquare {
  std::array<std::array<std::uint8_t, kTileSide>, kTileSide> lines;
};

constexpr int place_of(int column) { return column % 8 * 4 + column / 8; }

// Riffling the first eight lines with the last eight turns the bits of a cell's number by one, so four
// riffles swap its line with its place. A vector holds one or two squares of 16 cells a side.
HWY_NOINLINE inline void transpose(const ByteSquare& from, ByteSquare& to) {
  const ByteTag d;
  const hn::Full128<std::uint8_t> half;
  for (int top = 0; top < kTileSide; top += kBytes) {
    for (int left = 0; left < kTileSide; left += 16) {
      std::array<hn::Vec<ByteTag>, 16> lines;
      HWY_UNROLL(16)
      for (int i = 0; i < 16; ++i) {
#if HWY_MAX_BYTES == 16
        lines[i] = hn::Load(half, &from.lines[top + i][left]);
#else
        lines[i] =
            hn::Combine(d, hn::Load(half, &from.lines[i + 16][left]), hn::Load(half, &from.lines[i][left]));
#endif
      }
      HWY_UNROLL(4)
      for (int riffle = 0; riffle < 4; ++riffle) {
        const auto was = lines;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < 8; ++i) {
          lines[2 * i] = hn::InterleaveLower(d, was[i], was[i + 8]);
          lines[2 * i + 1] = hn::InterleaveUpper(d, was[i], was[i + 8]);
        }
      }
      HWY_UNROLL(16)
      for (int i = 0; i < 16; ++i) hn::Store(lines[i], d, &to.lines[left + i][top]);
    }
  }
}

// Both ways through the lines. Returns whether any cell gained.
template <bool kByColumns>
HWY_NOINLINE bool sweep_bytes(ByteSquare& counts, const ByteSquare& steps) {
  const ByteTag d;
  auto gains = hn::Zero(d);
  for (int at = 0; at < kTileSide; at += kBytes) {
    std::array last{hn::Load(d, &counts.lines.front()[at]), hn::Load(d, &counts.lines.back()[at])};
    HWY_UNROLL(31)
    for (int done = 1; done < kTileSide; ++done) {
      HWY_UNROLL(2)
      for (int way = 0; way < 2; ++way) {
        const int number = way == 0 ? done : kTileSide - 1 - done;
        const int line = kByColumns ? place_of(number) : number;
        const auto own = hn::Load(d, &counts.lines[line][at]);
        last[way] = hn::Min(own, hn::SaturatedAdd(last[way], hn::Load(d, &steps.lines[line][at])));
        gains = hn::Or(gains, hn::Xor(own, last[way]));
        hn::Store(last[way], d, &counts.lines[line][at]);
      }
    }
  }
  return !hn::AllTrue(d, hn::Eq(gains, hn::Zero(d)));
}

HWY_INLINE void load_counts(const StepJob& job, ByteSquare& counts, ByteSquare& steps) {
  const ByteTag d;
  const CountTag words;
  const auto base = hn::Set(words, job.base);
  const auto beyond = hn::Set(words, job.base + 255);
  const auto ones = hn::Set(d, 1);
  for (int row = 0; row < kTileSide; ++row) {
    for (int at = 0; at < kTileSide; at += kBytes) {
      const auto part = [&](int column) HWY_ATTR {
        return hn::Clamp(hn::LoadU(words, job.values + row * job.stride + at / 4 + column), base, beyond);
      };
      const auto sum = hn::Add(hn::Add(part(0), hn::ShiftLeft<8>(part(8))),
                               hn::Add(hn::ShiftLeft<16>(part(16)), hn::ShiftLeft<24>(part(24))));
      hn::Store(hn::BitCast(d, hn::Sub(sum, hn::Set(words, job.base * 0x01010101))), d,
                &counts.lines[row][at]);
      const auto open =
          hn::And(hn::BitCast(d, hn::Set(words, job.open.rows[row]) >> hn::Iota(words, at / 4)), ones);
      hn::Store(hn::Or(hn::Sub(open, ones), ones), d, &steps.lines[row][at]);
    }
  }
}

// Returns whether any cell is at the last count that a byte holds.
HWY_INLINE bool store_counts(const ByteSquare& counts, const ByteSquare& before, const StepJob& job) {
  const ByteTag d;
  const CountTag words;
  const auto base = hn::Set(words, job.base);
  const auto byte = hn::Set(words, 255);
  auto is_last = hn::FirstN(d, 0);
  for (int row = 0; row < kTileSide; ++row) {
    for (int at = 0; at < kTileSide; at += kBytes) {
      const auto now = hn::Load(d, &counts.lines[row][at]);
      is_last = hn::Or(is_last, hn::Eq(now, hn::Set(d, 254)));
      if (hn::AllTrue(d, hn::Eq(now, hn::Load(d, &before.lines[row][at])))) continue;
      auto rest = hn::BitCast(words, now);
      HWY_UNROLL(4)
      for (int column = 0; column < kTileSide; column += 8, rest = hn::ShiftRight<8>(rest)) {
        std::uint32_t* const out = job.values + row * job.stride + at / 4 + column;
        const auto count = hn::And(rest, byte);
        const auto found = hn::Or(hn::Add(count, base), hn::VecFromMask(words, hn::Eq(count, byte)));
        hn::StoreU(hn::Min(found, hn::LoadU(words, out)), words, out);
      }
    }
  }
  return !hn::AllFalse(d, is_last);
}

inline StepResult sweep_steps(const StepJob& job) {
  const ByteTag d;
  // By rows, and by columns.
  std::array<ByteSquare, 2> counts;
  std::array<ByteSquare, 2> steps;
  ByteSquare before;
  load_counts(job, before, steps[0]);
  counts[0] = before;
  transpose(steps[0], steps[1]);
  transpose(before, counts[1]);
  const std::array sides{counts[1].lines.front(), counts[1].lines.back()};
  for (int turn = 0, side = job.is_across ? 1 : 0;; ++turn, side ^= 1) {
    if (side == 0 ? sweep_bytes<false>(counts[0], steps[0]) : sweep_bytes<true>(counts[1], steps[1])) {
      transpose(counts[side], counts[side ^ 1]);
    } else if (turn > 0) {
      break;
    }
  }
  StepResult result{.is_cut_short = store_counts(counts[0], before, job)};
  for (int edge = 0; edge < 4; ++edge) {
    const int line = edge % 2 * (kTileSide - 1);
    const std::uint8_t* const was = edge < 2 ? before.lines[line].data() : sides[edge % 2].data();
    for (int at = 0; at < kTileSide; at += kBytes) {
      const auto now = hn::Load(d, &counts[edge / 2].lines[line][at]);
      const auto fallen = hn::Or(now, hn::VecFromMask(d, hn::Eq(now, hn::LoadU(d, was + at))));
      hn::StoreU(fallen, d, &result.edges[edge][at]);
    }
  }
  return result;
}

#endif

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
