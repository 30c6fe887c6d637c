#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace wayout::detail {

/// Turns rows into columns, in a square whose words each hold kCount items. It swaps the off-diagonal squares
/// of each size:
///   a b      a c
///   c d  ->  b d
template <std::size_t kCount, std::size_t kSide = kCount / 2>
void transpose(std::array<std::uint64_t, kCount>& rows) {
  constexpr std::size_t kBits = 64 / kCount * kSide;
  constexpr std::uint64_t kLowHalves = ~std::uint64_t{0} / ((std::uint64_t{1} << kBits) + 1);
  for (std::size_t first = 0; first < kCount; first += 2 * kSide) {
    for (std::size_t row = first; row < first + kSide; ++row) {
      const std::uint64_t changed = (rows[row] >> kBits ^ rows[row + kSide]) & kLowHalves;
      rows[row] ^= changed << kBits;
      rows[row + kSide] ^= changed;
    }
  }
  if constexpr (kSide > 1) transpose<kCount, kSide / 2>(rows);
}

}  // namespace wayout::detail
