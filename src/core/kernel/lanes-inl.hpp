// Vectors of 64-bit lanes, and what Highway lacks for them. Compiled once for each target: see targets.cpp.

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

using RowTag = hn::ScalableTag<std::uint64_t>;
using Rows = hn::Vec<RowTag>;
using Reals = hn::ScalableTag<double>;
using RealVector = hn::Vec<Reals>;
inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(RowTag{}));

// The lanes from lane kSkip of `first` on, continued into `second`. Highway 1.0 slides only within 128 bits.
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

template <int kSkip>
HWY_INLINE RealVector slide(RealVector first, RealVector second) {
  return hn::BitCast(Reals{}, slide<kSkip>(hn::BitCast(RowTag{}, first), hn::BitCast(RowTag{}, second)));
}

HWY_INLINE bool is_zero(Rows rows) { return hn::AllTrue(RowTag{}, hn::Eq(rows, hn::Zero(RowTag{}))); }

HWY_INLINE unsigned lane_bits(hn::Mask<Reals> lanes) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(Reals{}, lanes, reinterpret_cast<std::uint8_t*>(&bits));
  return static_cast<unsigned>(bits);
}

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
// No time is NaN, and on these targets Highway spends most of Min and Max on looking for one.
template <class Pick>
HWY_INLINE RealVector in_each_lane(RealVector a, RealVector b, Pick pick) {
  std::array<double, kLanes> first;
  std::array<double, kLanes> second;
  hn::StoreU(a, Reals{}, first.data());
  hn::StoreU(b, Reals{}, second.data());
  for (int lane = 0; lane < kLanes; ++lane) first[lane] = pick(first[lane], second[lane]);
  return hn::LoadU(Reals{}, first.data());
}
HWY_INLINE RealVector lesser(RealVector a, RealVector b) {
  return in_each_lane(a, b, [](double x, double y) { return x < y ? x : y; });
}
HWY_INLINE RealVector greater(RealVector a, RealVector b) {
  return in_each_lane(a, b, [](double x, double y) { return y < x ? x : y; });
}
#else
HWY_INLINE RealVector lesser(RealVector a, RealVector b) { return hn::Min(a, b); }
HWY_INLINE RealVector greater(RealVector a, RealVector b) { return hn::Max(a, b); }
#endif

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
