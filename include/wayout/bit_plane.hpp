#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace wayout::detail {

static_assert(std::endian::native == std::endian::little, "bit planes are addressed by the byte");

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

/// One bit a cell in reading order, with no gap between rows. Not part of the stable interface.
class BitPlane {
 public:
  /// Holds at least `bits` bits afterwards; the new ones are clear.
  void extend(std::int64_t bits) {
    if (words_for(bits) > words_.size()) words_.resize(words_for(bits));
  }
  void reserve(std::int64_t bits) { words_.reserve(words_for(bits)); }
  void fill(std::int64_t bits) { words_.assign(words_for(bits), ~std::uint64_t{0}); }
  void clear() { words_.clear(); }
  [[nodiscard]] bool empty() const { return words_.empty(); }

  [[nodiscard]] bool test(std::int64_t index) const { return (words_[index >> 6] >> (index & 63) & 1) != 0; }
  void set(std::int64_t index, bool value) {
    std::uint64_t& word = words_[index >> 6];
    word = (word & ~(std::uint64_t{1} << (index & 63))) | std::uint64_t{value} << (index & 63);
  }
  /// The bits from `index` on; those past kBitsPerLoad, or past the last cell, are unspecified.
  [[nodiscard]] std::uint64_t load(std::int64_t index) const { return load_bits(words_.data(), index); }

  [[nodiscard]] std::uint64_t* words() { return words_.data(); }
  [[nodiscard]] const std::uint64_t* words() const { return words_.data(); }
  [[nodiscard]] std::size_t word_count() const { return words_.size(); }

 private:
  // A spare word lets every load and store run past the last bit.
  static std::size_t words_for(std::int64_t bits) { return static_cast<std::size_t>(bits >> 6) + 2; }

  std::vector<std::uint64_t> words_;
};

/// Calls `visit` with the index of each set bit, lowest first.
template <class Word, class Visit>
void for_each_bit(Word bits, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace wayout::detail
