#pragma once

#include "core/wave/state.hpp"

namespace wayout::detail {

/// Calls `use` with a function that records one cell and its level, built for just what is being kept. Its
/// `is_runner` is 1 or 0, so that a rival's cell costs no branch.
template <class Use>
void with_recorder(WaveState& state, Use&& use) {
  const auto check_watch = [&state, watched = state.watched.view()](
                               std::size_t word, int bit, std::int64_t level, std::uint32_t is_runner) {
    if (watched.slots[word >> 5] != 0 && (watched.word(word) >> bit & is_runner) != 0) [[unlikely]] {
      state.report_hits(word, 1U << bit, level);
    }
  };
  if (state.setup.trail) {
    use([check_watch, taken = state.trail[kTaken].words(), low = state.trail[kLevelBit0].words(),
         high = state.trail[kLevelBit1].words()](std::size_t word, int bit, std::int64_t level,
                                                 std::uint32_t is_runner) {
      check_watch(word, bit, level, is_runner);
      taken[word] |= is_runner << bit;
      low[word] |= (level & is_runner) << bit;
      high[word] |= (level >> 1 & is_runner) << bit;
    });
  } else if (state.setup.stops_on_time) {
    use([](std::size_t, int, std::int64_t, std::uint32_t) {});
  } else if (state.setup.field.empty()) {
    use(check_watch);
  } else {
    use([field = state.setup.field.data(), layout = state.layout](std::size_t word, int bit,
                                                                  std::int64_t level, std::uint32_t) {
      field[layout.field_index(layout.cell(word, bit))] = static_cast<std::int32_t>(level);
    });
  }
}

}  // namespace wayout::detail
