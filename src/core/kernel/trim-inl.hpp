// Walls up the last cell of every dead end. Compiled once for each target: see targets.cpp. It is a plain
// loop, which the compiler vectorises even for the portable target.
//
// A cell stays if two of its four neighbours are open:
//
//   before   ##.####      after   #######
//            .......              .......
//            ####.##              ####.##
//            ####.##              #######

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

inline std::int64_t trim_dead_ends(const std::uint64_t* __restrict from, const std::uint64_t* __restrict kept,
                                   std::uint64_t* __restrict to, std::ptrdiff_t words, int columns) {
  // A row is `far` words and then 1 to 64 bits. A shift by 64 is undefined, so each is made in two parts.
  const std::ptrdiff_t far = (columns - 1) / 64;
  const std::uint64_t near = (columns - 1) % 64;
  std::int64_t changed = 0;
  for (std::ptrdiff_t i = 0; i < words; ++i) {
    const std::uint64_t left = from[i] << 1 | from[i - 1] >> 63;
    const std::uint64_t right = from[i] >> 1 | from[i + 1] << 63;
    const std::uint64_t above = from[i - far] << 1 << near | from[i - far - 1] >> (63 - near);
    const std::uint64_t below = from[i + far] >> 1 >> near | from[i + far + 1] << (63 - near);
    to[i] = from[i] & (kept[i] | (left & right) | (above & below) | ((left | right) & (above | below)));
    // The top bit of x | -x is set unless x is 0. SSE2 cannot compare 64 bits.
    const std::uint64_t lost = from[i] ^ to[i];
    changed += static_cast<std::int64_t>((lost | -lost) >> 63);
  }
  return changed;
}

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
