// One bit a cell in reading order, with no gap between rows.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "wayout/position.hpp"

namespace wayout::detail {

static_assert(std::endian::native == std::endian::little, "bit planes are addressed by the byte");

/// It has words_for() its cells, or none at all.
using BitPlane = std::vector<std::uint64_t>;

/// A spare word lets every load and store run past the last bit.
constexpr std::size_t words_for(std::int64_t bits) { return static_cast<std::size_t>(bits >> 6) + 2; }

/// Holds at least `bits` bits afterwards; the new ones are clear.
inline void extend(BitPlane& plane, std::int64_t bits) {
  if (words_for(bits) > plane.size()) plane.resize(words_for(bits));
}

inline bool test_bit(const BitPlane& plane, std::int64_t index) {
  return (plane[index >> 6] >> (index & 63) & 1) != 0;
}

inline void set_bit(BitPlane& plane, std::int64_t index, bool value = true) {
  std::uint64_t& word = plane[index >> 6];
  word = (word & ~(std::uint64_t{1} << (index & 63))) | std::uint64_t{value} << (index & 63);
}

/// How many bits one unaligned load always holds.
inline constexpr int kBitsPerLoad = 56;

constexpr std::uint64_t low_bits(std::int64_t count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// At least kBitsPerLoad bits from bit `index` on. Reads up to eight bytes past that bit.
inline std::uint64_t load_bits(const void* words, std::int64_t index) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, static_cast<const char*>(words) + (index >> 3), sizeof bits);
  return bits >> (index & 7);
}

/// std::popcount is a library call on x86-64 CPUs that may lack the instruction. This adds up bits in twos,
/// fours and eights, and the product sums the bytes into the top one.
constexpr int count_bits(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/// The low eight bits, as a byte each. Each of eight copies keeps its own bit, and the sum carries that to
/// the byte's top.
///   bits  101      kept  100 000 001      bytes  1 0 1
constexpr std::uint64_t bytes_of(std::uint64_t bits) {
  const std::uint64_t copies = (bits & 255) * 0x0101010101010101;
  return ((copies & 0x8040201008040201) + 0x7F7F7F7F7F7F7F7F) >> 7 & 0x0101010101010101;
}

/// Calls `visit` with the index of each set bit, lowest first.
template <class Word, class Visit>
void for_each_bit(Word bits, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Cells of one row: bit i stands for the cell i columns right of `first`.
struct CellRun {
  Position first;
  std::uint64_t bits = 0;
};

template <class Visit>
void for_each_cell(CellRun run, Visit&& visit) {
  for_each_bit(run.bits, [&](int bit) { visit(Position{run.first.row, run.first.column + bit}); });
}

}  // namespace wayout::detail
