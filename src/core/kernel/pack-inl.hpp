// Turns bytes and costs into bits, 64 at a time. Compiled once for each target: see targets.cpp.

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

// A bit for each of 64 bytes: whether it lies in [low, low + width].
HWY_INLINE std::uint64_t match(const std::uint8_t* bytes, std::uint8_t low, std::uint8_t width) {
  std::uint64_t bits = 0;
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  // These targets build a mask a lane at a time. A multiplication gathers eight flags at once instead:
  //   flags    0000000h ... 0000000b 0000000a
  //   product  hgfedcba ... (the other bytes are dropped)
  std::array<std::uint8_t, 64> flags;
  for (int i = 0; i < 64; ++i) flags[i] = static_cast<std::uint8_t>(bytes[i] - low) <= width ? 1 : 0;
  const auto eights = std::bit_cast<std::array<std::uint64_t, 8>>(flags);
  if (std::reduce(eights.begin(), eights.end(), std::uint64_t{0}, std::bit_or{}) == 0) return 0;
  for (int i = 0; i < 8; ++i) bits |= (eights[i] * 0x0102040810204080 >> 56) << 8 * i;
#else
  const hn::ScalableTag<std::uint8_t> d;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(d)) {
    const auto value = hn::LoadU(d, bytes + i);
    const auto nearest =
        width == 0 ? hn::Set(d, low) : hn::Clamp(value, hn::Set(d, low), hn::Set(d, low + width));
    std::uint64_t part = 0;
    hn::StoreMaskBits(d, hn::Eq(value, nearest), reinterpret_cast<std::uint8_t*>(&part));
    bits |= part << i;
  }
#endif
  return bits;
}

inline bool classify(const char* text, std::size_t words, PlainSymbols symbols, SymbolBits out) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text);
  std::uint64_t any_third = 0;
  for (std::size_t i = 0; i < words; ++i, bytes += 64) {
    const std::uint64_t wall = symbols.has_wall ? match(bytes, symbols.wall, 0) : 0;
    const std::uint64_t third = match(bytes, symbols.third, 0);
    out.irregular[i] = ~(wall | third | match(bytes, symbols.floor, 0));
    out.not_wall[i] = ~(wall | (symbols.third_is_wall ? third : 0));
    out.third[i] = third;
    any_third |= third;
  }
  return any_third != 0;
}

// The bits of `from` that `wanted` picks, moved together.
HWY_INLINE std::uint64_t gather_bits(std::uint64_t from, std::uint64_t wanted) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  return _pext_u64(from, wanted);
#else
  std::uint64_t bits = 0;
  for (from &= wanted; from != 0; from &= from - 1)
    bits |= std::uint64_t{1} << std::popcount(wanted & ((from & -from) - 1));
  return bits;
#endif
}

// A cell is the space after its digit, and a wall if a minus came two bytes before.
//   text     0 -1 1 0_
//   ends     .1..1.1.1    cells  1111
//   walls    ....1....    walls  .1..
inline SpacedRun read_spaced(std::string_view text, PlainSymbols symbols) {
  SpacedRun run;
  std::size_t bytes = 0;
  int cells = 0;
  // Of the 64 bytes before.
  std::uint64_t last_minuses = 0;
  std::uint64_t last_thirds = 0;
  std::uint64_t last_digits = 0;
  for (std::size_t at = 0; at < text.size() && cells < static_cast<int>(64 * SpacedRun::kWords); at += 64) {
    const auto* block = reinterpret_cast<const std::uint8_t*>(&text[at]);
    const std::uint64_t spaces = match(block, ' ', 0);
    const std::uint64_t minuses = match(block, symbols.wall, 0);
    const std::uint64_t thirds = match(block, symbols.third, 0);
    const std::uint64_t digits = thirds | match(block, symbols.floor, 0);
    const std::uint64_t after_digits = digits << 1 | std::exchange(last_digits, digits) >> 63;
    const std::uint64_t after_thirds = thirds << 1 | std::exchange(last_thirds, thirds) >> 63;
    const std::uint64_t after_minuses = minuses << 1 | last_minuses >> 63;
    const std::uint64_t walls = minuses << 2 | std::exchange(last_minuses, minuses) >> 62;
    const std::uint64_t faults = ~(spaces | minuses | digits) | (after_digits & ~spaces) |
                                 (after_minuses & ~thirds) |
                                 (text.size() - at < 64 ? std::uint64_t{1} << (text.size() - at) : 0);
    const std::uint64_t sound_spaces = spaces & ((faults & -faults) - 1);
    const std::uint64_t ends = sound_spaces & after_digits;
    const auto append = [&](auto& words, std::uint64_t bits) {
      const auto first = static_cast<unsigned>(cells);
      words[first / 64] |= bits << first % 64;
      words[first / 64 + 1] = bits >> 1 >> (63 - first % 64);
    };
    append(run.not_wall, gather_bits(~walls, ends));
    append(run.third, gather_bits(after_thirds & ~walls, ends));
    cells += std::popcount(ends);
    if (sound_spaces != 0) bytes = at + std::bit_width(sound_spaces);
    if (faults != 0) break;
  }
  run.bytes = bytes;
  run.cells = cells;
  return run;
}

inline void pack_range(const std::uint8_t* bytes, std::size_t words, std::uint8_t low, std::uint8_t high,
                       std::uint64_t* out) {
  for (std::size_t i = 0; i < words; ++i) out[i] = match(bytes + 64 * i, low, high - low);
}

inline CostRange pack_costs(const double* costs, std::size_t words, std::uint64_t* passable) {
  const Reals d;
  const auto wall = hn::Set(d, kInfinity);
  // Two of each, so that neither waits for its last result.
  std::array<RealVector, 2> least{wall, wall};
  std::array<RealVector, 2> most{hn::Zero(d), hn::Zero(d)};
  for (std::size_t word = 0; word < words; ++word) {
    std::uint64_t open = 0;
    HWY_UNROLL(16)
    for (int i = 0; i < 64 / kLanes; ++i, costs += kLanes) {
      const auto cost = hn::LoadU(d, costs);
      const auto is_open = hn::And(hn::Gt(cost, hn::Zero(d)), hn::Lt(cost, wall));
      least[i % 2] = lesser(least[i % 2], hn::IfThenElse(is_open, cost, wall));
      most[i % 2] = greater(most[i % 2], hn::IfThenElseZero(is_open, cost));
      open |= std::uint64_t{lane_bits(is_open)} << (i * kLanes);
    }
    passable[word] = open;
  }
  return {hn::GetLane(hn::MinOfLanes(d, lesser(least[0], least[1]))),
          hn::GetLane(hn::MaxOfLanes(d, greater(most[0], most[1])))};
}

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
