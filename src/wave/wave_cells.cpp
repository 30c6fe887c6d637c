// Thin fronts: a queue of cells. A maze defeats any branch predictor, and its fronts are only a few cells
// long, so neither the way a passage turns nor the end of a level is branched on: only forks and dead ends.

#include <algorithm>

#include "wave/recorders.hpp"
#include "wave/wave.hpp"

namespace wayout::detail {
namespace {

// A burst is the minutes between two looks for corridors. It grows while the looks find none.
constexpr int kShortestBurst = 3;
constexpr int kLongestBurst = 512;
// A burst also ends with the level in which the queue reaches this length, for the front may be widening.
constexpr std::size_t kQueueLength = 1024;

// A queue entry is one word, so that a step is one addition. From the top:
//   steps since the queue was filled (24 bits) | the cell's word (34) | its team (1) | its bit (5)
constexpr int kTeamShift = 5;
constexpr int kWordShift = 6;
constexpr int kStepsShift = 40;
constexpr std::uint64_t kOneWord = std::uint64_t{1} << kWordShift;
constexpr std::uint64_t kOneStep = std::uint64_t{1} << kStepsShift;

constexpr std::size_t word_of(std::uint64_t entry) { return (entry & (kOneStep - 1)) >> kWordShift; }

// The open neighbours of a cell, as bits.
enum Way : std::uint8_t { kLeft = 1, kUp = 2, kRight = 4, kDown = 8 };

// What to add to an entry to take its only way on; 0 for a fork or a dead end.
constexpr auto kOnlyWay = [] {
  std::array<std::uint64_t, 16> moves{};
  moves[kLeft] = kOneStep - 1;
  moves[kRight] = kOneStep + 1;
  moves[kUp] = kOneStep - kOneWord;
  moves[kDown] = kOneStep + kOneWord;
  return moves;
}();

}  // namespace

void Wave::record_front() {
  with_recorder([this](const auto& record) {
    const auto visit = [&](Position cell) {
      record(layout_.word(cell), cell.column & 31, levels_[kRunner], 1);
    };
    std::ranges::for_each(cells_[kRunner], visit);
    for_each_tile_cell(kRunner, visit);
  });
}

// Takes up to `steps` steps with the fronts of the teams from `first` to `last`, and returns how many.
template <class Record>
[[gnu::noinline]] std::int64_t Wave::step_cells(Team first, Team last, std::int64_t steps,
                                                const Record record) {
  const std::size_t fronts = cells_[first].size() + (first == last ? 0 : cells_[last].size());
  if (fronts == 0) return steps;
  std::uint64_t* const queue = queue_.room(5 * (fronts + kQueueLength));
  std::uint64_t* head = queue;
  std::uint64_t* tail = head;
  for (std::uint64_t team = first; team <= last; ++team) {
    for (const Position cell : cells_[team])
      *tail++ = layout_.word(cell) << kWordShift | team << kTeamShift | (cell.column & 31);
    cells_[team].clear();
  }
  const std::uint64_t* const full = head + std::min(kQueueLength, 96 * fronts);
  std::uint32_t* const words = open_.words();
  const std::int64_t first_level = levels_[last];
  std::uint64_t stop = steps * kOneStep;
  for (std::uint64_t entry = *head; entry < stop; entry = *head) {
    ++head;
    const int shift = static_cast<int>(entry & 31);
    record(word_of(entry), shift, first_level + static_cast<std::int64_t>(entry >> kStepsShift),
           entry >> kTeamShift & 1);
    std::uint32_t* const here = words + word_of(entry);
    const std::uint32_t bit = 1U << shift;
    const std::uint32_t above = here[-1] & bit;
    const std::uint32_t below = here[1] & bit;
    const std::uint32_t beside = here[0] & (bit << 1 | bit >> 1);
    here[-1] ^= above;
    here[1] ^= below;
    here[0] ^= beside;
    if ((bit & 0x80000001) != 0) [[unlikely]] {
      const std::ptrdiff_t across = bit == 1 ? -layout_.height() : layout_.height();
      *tail = (entry ^ 31) + kOneStep + across * kOneWord;
      tail += here[across] >> (31 - shift) & 1;
      here[across] &= ~(bit ^ 0x80000001);
    }
    const std::uint64_t ways = (std::uint64_t{beside | above} + 4 * std::uint64_t{below}) * 2 >> shift;
    if (kOnlyWay[ways] != 0) [[likely]] {
      *tail++ = entry + kOnlyWay[ways];
    } else {
      // Each neighbour is written; it stays only if the tail moves past it.
      for (const Way way : {kUp, kDown, kLeft, kRight}) {
        *tail = entry + kOnlyWay[way];
        tail += (ways & way) != 0 ? 1 : 0;
      }
      if (head == tail) break;
    }
    if (tail > full) [[unlikely]] {
      stop = (entry | (kOneStep - 1)) + 1;
    }
  }
  work_until_choice_ -= head - queue;
  const auto taken = static_cast<std::int64_t>(head[-1] >> kStepsShift) + 1;
  for (; head != tail; ++head)
    cells_[*head >> kTeamShift & 1].push_back(layout_.cell(word_of(*head), static_cast<int>(*head & 31)));
  return taken;
}

void Wave::land_cells(Team team) {
  while (landing_due(team)) {
    const Position cell = land(team);
    if ((open_.words()[layout_.word(cell)] & bit_of(cell)) != 0) cells_[team].push_back(cell);
    close(cell);
  }
}

// How many minutes both teams can take in one queue: they must keep the same pace, and meet no landing.
std::int64_t Wave::minutes_together(std::int64_t most) const {
  const bool rival_is_gone = cells_[kRival].empty() && landings_[kRival].empty();
  if (setup_.rival_pace.is_slow() && !rival_is_gone) return 0;
  for (const Team team : {kRival, kRunner}) {
    if (!landings_[team].empty()) most = std::min(most, landings_[team].front().level - levels_[team] - 1);
  }
  return most;
}

void Wave::step_cells_burst() {
  with_recorder([this](const auto& record) {
    const auto widened = static_cast<std::size_t>(2 * cells_at_choice_ + 8);
    const std::int64_t end = level() + std::max(burst_, kShortestBurst);
    while (level() < end) {
      if (const std::int64_t together = minutes_together(end - level()); together > 0) {
        const std::int64_t taken = step_cells(kRival, kRunner, together, record);
        for (std::int64_t& team_level : levels_) team_level += taken;
      } else {
        if (rival_moves()) step_cells(kRival, kRival, 1, record);
        land_cells(kRival);
        step_cells(kRunner, kRunner, 1, record);
        ++levels_[kRunner];
        land_cells(kRunner);
      }
      const std::size_t front = cells_[kRival].size() + cells_[kRunner].size();
      if (front > widened) work_until_choice_ = 0;
      if (front == 0 || front > widened) break;
    }
  });
  record_front();
  burst_ = follow_corridors() ? 0 : std::min(4 * burst_ + kShortestBurst, kLongestBurst);
}

}  // namespace wayout::detail
