#pragma once

#include "wave/wave.hpp"

namespace wayout::detail {

// Calls `use` with a function that records a cell and its level, built for just what is being kept.
// `is_runner` is 1 or 0.
template <class Use>
void Wave::with_recorder(Use&& use) {
  const auto check_watch = [this, watched = watched_.view()](std::size_t word, int bit, std::int64_t level,
                                                             std::uint32_t is_runner) {
    if (watched.slots[word >> 5] != 0 && (watched.word(word) >> bit & is_runner) != 0) [[unlikely]] {
      report_hit(layout_.cell(word, bit), level);
    }
  };
  if (setup_.trail) {
    use([check_watch, taken = trail_[kTaken].words(), low = trail_[kLevelBit0].words(),
         high = trail_[kLevelBit1].words()](std::size_t word, int bit, std::int64_t level,
                                            std::uint32_t is_runner) {
      check_watch(word, bit, level, is_runner);
      taken[word] |= is_runner << bit;
      low[word] |= (level & is_runner) << bit;
      high[word] |= (level >> 1 & is_runner) << bit;
    });
  } else if (setup_.field.empty()) {
    use(check_watch);
  } else {
    use([field = setup_.field.data(), columns = columns_, layout = layout_](
            std::size_t word, int bit, std::int64_t level, std::uint32_t) {
      const Position cell = layout.cell(word, bit);
      field[cell.row * columns + cell.column] = static_cast<std::int32_t>(level);
    });
  }
}

}  // namespace wayout::detail
