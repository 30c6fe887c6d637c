#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace wayout::detail {

/// A hash table from 64-bit keys, all but the largest, in one array. Unlike the standard one, it allocates
/// nothing when refilled after clear(), and its size in bytes is known.
template <class Value>
class FlatTable {
 public:
  void clear() {
    slots_.clear();  // not a fill, or every small use after a large one would pay for the large one
    size_ = 0;
  }
  [[nodiscard]] std::size_t bytes() const { return (slots_.capacity() + old_.capacity()) * sizeof(Slot); }

  [[nodiscard]] const Value* find(std::uint64_t key) const {
    if (size_ == 0) return nullptr;
    const Slot& slot = slots_[slot_of(key)];
    return slot.key == key ? &slot.value : nullptr;
  }

  /// The key's value, which is `value` if the key is new; and whether it is. Valid until the next call.
  std::pair<Value&, bool> try_add(std::uint64_t key, const Value& value) {
    if (2 * size_ >= slots_.size()) grow(2);
    Slot& slot = slots_[slot_of(key)];
    const bool is_new = slot.key != key;
    if (is_new) slot = {key, value};
    size_ += is_new ? 1 : 0;
    return {slot.value, is_new};
  }

  /// The same with Value{}, and with no branch on whether the key is new. It spends twice the room for speed.
  Value& operator[](std::uint64_t key) {
    constexpr std::size_t kFewSlots = 1 << 14;
    if (4 * size_ >= slots_.size()) grow(slots_.size() < kFewSlots ? 4 : 2);
    Slot& slot = slots_[slot_of(key)];
    size_ += std::exchange(slot.key, key) != key ? 1 : 0;
    return slot.value;
  }

 private:
  static constexpr std::uint64_t kNoKey = ~std::uint64_t{0};
  struct Slot {
    std::uint64_t key = kNoKey;
    Value value{};
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
    // Fibonacci hashing: the multiplier is 2^64 over the golden ratio, and the top bits are the best mixed.
    auto index = static_cast<std::size_t>((key ^ key >> 29) * 0x9E3779B97F4A7C15 >>
                                          (64 - std::countr_zero(slots_.size())));
    // One test for both ends of the search, the key and kNoKey, is a branch that can be predicted.
    while (std::min(slots_[index].key ^ key, ~slots_[index].key) != 0)
      index = (index + 1) & (slots_.size() - 1);
    return index;
  }

  void grow(std::size_t factor) {
    old_ = slots_;
    slots_.assign(std::max<std::size_t>(64, factor * slots_.size()), Slot{});
    for (const Slot& slot : old_) {
      if (slot.key != kNoKey) slots_[slot_of(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_;
  std::vector<Slot> old_;  // used only while growing
  std::size_t size_ = 0;
};

}  // namespace wayout::detail
