// Thin fronts: a list of cells, stepped without branching on the map, since a maze defeats any predictor.

#include <algorithm>

#include "wave/wave.hpp"

namespace wayout::detail {
namespace {

// A burst is the steps between two looks for corridors. It doubles while the looks find none.
constexpr int kShortestBurst = 3;
constexpr int kLongestBurst = 96;

}  // namespace

// Calls `use` with a function that records a runner's cell at the current level, built for what is kept.
template <class Use>
void Wave::with_recorder(Use&& use) {
  const auto check_watch = [this](Position cell, std::size_t word, std::int64_t level) {
    if ((watched_.word(word) & bit_of(cell)) != 0) [[unlikely]] {
      report_hit(cell, level);
    }
  };
  if (setup_.trail) {
    use([check_watch, taken = trail_[kTaken].words(), low = trail_[kLevelBit0].words(),
         high = trail_[kLevelBit1].words()](Position cell, std::size_t word, std::int64_t level) {
      check_watch(cell, word, level);
      taken[word] |= bit_of(cell);
      low[word] |= (level & 1) << (cell.column & 31);
      high[word] |= (level >> 1 & 1) << (cell.column & 31);
    });
  } else if (setup_.field.empty()) {
    use(check_watch);
  } else {
    use([field = setup_.field.data(), columns = columns_](Position cell, std::size_t, std::int64_t level) {
      field[cell.row * columns + cell.column] = static_cast<std::int32_t>(level);
    });
  }
}

void Wave::record_front() {
  with_recorder([this](const auto& record) {
    const auto visit = [&](Position cell) { record(cell, layout_.word(cell), levels_[kRunner]); };
    std::ranges::for_each(cells_[kRunner].cells(), visit);
    for_each_tile_cell(kRunner, visit);
  });
}

// Moves a team's front, of the level before its current one, a step on.
template <class Record>
[[gnu::always_inline]] inline void Wave::step_cells(Team team, const Record& record) {
  const StripLayout layout = layout_;
  const std::int64_t level = levels_[team] - 1;
  std::uint32_t* const words = open_.words();
  Position* const first = next_cells_.room(4 * cells_[team].size() + 1);
  Position* out = first;
  // The cell is always written; it stays only if the end of the list moves past it.
  const auto append = [&out](Position cell, std::uint32_t is_open) {
    *out = cell;
    out += is_open != 0 ? 1 : 0;
  };
  const auto enter = [&](Position cell, std::size_t word) {
    const std::uint32_t is_open = words[word] & bit_of(cell);
    words[word] ^= is_open;
    append(cell, is_open);
  };
  for (const Position cell : cells_[team].cells()) {
    const std::size_t word = layout.word(cell);
    const std::uint32_t bit = bit_of(cell);
    const Position left = moved(cell, Direction::kLeft);
    const Position right = moved(cell, Direction::kRight);
    record(cell, word, level);
    enter(moved(cell, Direction::kUp), word - 1);
    enter(moved(cell, Direction::kDown), word + 1);
    if ((bit & 0x80000001) == 0) [[likely]] {
      const std::uint32_t row = words[word];
      words[word] = row & ~(bit >> 1 | bit << 1);
      append(left, row & bit >> 1);
      append(right, row & bit << 1);
    } else {
      enter(left, layout.word(left));
      enter(right, layout.word(right));
    }
  }
  next_cells_.set_size(out - first);
  work_until_choice_ -= out - first;
  std::swap(cells_[team], next_cells_);

  while (landing_due(team)) {
    const Position cell = land(team);
    if ((words[layout.word(cell)] & bit_of(cell)) != 0) cells_[team].push(cell);
    close(cell);
    burst_ = 0;
  }
}

void Wave::step_cells_burst() {
  with_recorder([this](const auto& record) {
    const auto widened = static_cast<std::size_t>(2 * cells_at_choice_ + 8);
    for (int steps = 0; steps < std::max(burst_, kShortestBurst); ++steps) {
      if (rival_moves() && (cells_[kRival].size() != 0 || landing_due(kRival))) {
        step_cells(kRival, [](Position, std::size_t, std::int64_t) {});
      }
      ++levels_[kRunner];
      step_cells(kRunner, record);
      const std::size_t front = cells_[kRival].size() + cells_[kRunner].size();
      if (front > widened) work_until_choice_ = 0;
      if (front == 0 || front > widened) break;
    }
  });
  record_front();
  burst_ = jump_corridors() ? 0 : std::min(std::max(2 * burst_, 2), kLongestBurst);
}

}  // namespace wayout::detail
