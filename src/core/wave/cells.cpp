// Thin fronts: a queue of cells. A maze defeats any branch predictor, and its fronts are only a few cells
// long, so neither the way a passage turns nor the end of a level is branched on: only forks and dead ends,
// and not even those once a front has enough cells to keep the CPU busy.

#include <algorithm>
#include <cstring>

#include "core/wave/recorders.hpp"
#include "core/wave/strategies.hpp"

namespace wayout::detail {
namespace {

// The queue is not a ring. It stops at the end of the level in which it reaches this length, which keeps it
// in the first-level cache, or this many entries for each cell it began with, for the front may be widening.
constexpr std::size_t kQueueLength = 1024;
constexpr std::size_t kEntriesPerFrontCell = 96;

// That last level has at most the larger of the first front and the queue's length, and each of its cells
// adds at most four more. Four are written past the tail.
constexpr std::size_t queue_room(std::size_t fronts) { return 5 * (fronts + kQueueLength) + 4; }

// A run ends once it has this many hits, so that their list stays small where every cell is watched.
constexpr std::size_t kEnoughHits = 1024;

// A queue entry is one word, so that a step is one addition. From the top:
//   steps since the queue was filled (24 bits) | the cell's word (34) | its team (1) | its bit (5)
constexpr int kTeamShift = 5;
constexpr int kWordShift = 6;
constexpr int kStepsShift = 40;
constexpr std::uint64_t kOneWord = std::uint64_t{1} << kWordShift;
constexpr std::uint64_t kOneStep = std::uint64_t{1} << kStepsShift;

constexpr std::size_t word_of(std::uint64_t entry) { return (entry & (kOneStep - 1)) >> kWordShift; }

// The open neighbours of a cell, as bits. Those beside it are already one bit to either side of its own, the
// one above takes its own place, and the one below is moved up by two. A shift then brings them to the
// bottom:
//
//   above   ...U...
//   beside  ..L.R..      beside | above | below << 2    ..LURD.      >> (column - 1)    LURD
//   below   ...D...                                                                     1248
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

// The same for every way on, moved together:
//   ways  L.RD      moves  down, left, right, 0      count  3
struct EveryWay {
  std::array<std::array<std::uint64_t, 4>, 16> moves{};
  std::array<std::uint8_t, 16> counts{};
};
alignas(32) constexpr auto kEveryWay = [] {
  EveryWay table;
  for (int ways = 0; ways < 16; ++ways) {
    for (const Way way : {kUp, kDown, kLeft, kRight}) {
      if ((ways & way) != 0) table.moves[ways][table.counts[ways]++] = kOnlyWay[way];
    }
  }
  return table;
}();

// Writes four entries, of which only those that the returned tail has passed stay.
[[gnu::always_inline]] inline std::uint64_t* push_every_way(std::uint64_t* tail, std::uint64_t entry,
                                                            std::uint64_t ways) {
  using Pair [[gnu::vector_size(16)]] = std::uint64_t;
  for (const int first : {0, 2}) {
    Pair entries;
    std::memcpy(&entries, &kEveryWay.moves[ways][first], sizeof entries);
    entries += entry;
    std::memcpy(tail + first, &entries, sizeof entries);
  }
  return tail + kEveryWay.counts[ways];
}

// With fewer cells, each step waits for the last, and push_every_way makes that wait longer. From 2 to 5, the
// time on mazes is the same within 2%.
constexpr std::size_t kBusyFront = 4;

// Takes up to `steps` steps with the fronts of the teams from `first` to `last`, and returns how many. It
// records the cells that it steps from.
template <bool kIsBusy = false, class Record>
[[gnu::noinline]] std::int64_t step_cells(WaveState& state, Unzeroed<std::uint64_t>& memory, Team first,
                                          Team last, std::int64_t steps, const Record record) {
  const StripLayout& layout = state.layout;
  const std::size_t fronts =
      state.fronts[first].cells.size() + (first == last ? 0 : state.fronts[last].cells.size());
  if (fronts == 0) return steps;
  std::uint64_t* const queue = memory.room(queue_room(fronts));
  std::uint64_t* head = queue;
  std::uint64_t* tail = head;
  for (std::uint64_t team = first; team <= last; ++team) {
    for (const Position cell : state.fronts[team].cells)
      *tail++ = std::uint64_t{layout.word(cell)} << kWordShift | team << kTeamShift | (cell.column & 31);
    state.fronts[team].cells.clear();
  }
  const std::uint64_t* const full = head + std::min(kQueueLength, kEntriesPerFrontCell * fronts);
  std::uint32_t* const words = state.open.words();
  const std::int64_t first_level = state.fronts[last].level;
  std::uint64_t stop = steps * kOneStep;
  for (std::uint64_t entry = *head; entry < stop; entry = *head) {
    ++head;
    const int shift = static_cast<int>(entry & 31);
    std::uint32_t* const here = words + word_of(entry);
    const std::uint32_t bit = 1U << shift;
    const std::uint32_t above = here[-1] & bit;
    const std::uint32_t below = here[1] & bit;
    const std::uint32_t beside = here[0] & (bit << 1 | bit >> 1);
    here[-1] ^= above;
    here[1] ^= below;
    here[0] ^= beside;
    if ((bit & kEdgeBits) != 0) [[unlikely]] {
      // Into the next strip, where bit 0 becomes bit 31 and bit 31 becomes bit 0.
      const std::ptrdiff_t across = bit == 1 ? -layout.height() : layout.height();
      *tail = (entry ^ 31) + kOneStep + across * kOneWord;
      tail += here[across] >> (31 - shift) & 1;
      here[across] &= ~(bit ^ kEdgeBits);
    }
    const std::uint64_t ways = (std::uint64_t{beside | above} + 4 * std::uint64_t{below}) * 2 >> shift;
    const std::uint64_t only_way = kOnlyWay[ways];
    // After the loads: some CPUs hold a load back until the place of every store before it is known.
    record(word_of(entry), shift, first_level + static_cast<std::int64_t>(entry >> kStepsShift),
           entry >> kTeamShift & 1);
    if (!kIsBusy && only_way != 0) [[likely]] {
      *tail++ = entry + only_way;
    } else {
      tail = push_every_way(tail, entry, ways);
      if (head == tail) break;
    }
    if (tail > full) [[unlikely]] {
      stop = (entry | (kOneStep - 1)) + 1;
    }
  }
  state.work += head - queue;
  const auto taken = static_cast<std::int64_t>(head[-1] >> kStepsShift) + 1;
  for (; head != tail; ++head)
    state.fronts[*head >> kTeamShift & 1].cells.push_back(
        layout.cell(word_of(*head), static_cast<int>(*head & 31)));
  return taken;
}

void land_cells(WaveState& state, Team team) {
  while (state.fronts[team].landing_due()) {
    const Position cell = state.land(team);
    const Spot spot = state.layout.spot(cell);
    if (state.is_open(spot)) state.fronts[team].cells.push_back(cell);
    state.open.words()[spot.word] &= ~spot.bit;
  }
}

// How many minutes both teams can take in one queue: they must keep the same pace, and meet no landing.
std::int64_t minutes_together(const WaveState& state, std::int64_t most) {
  if (state.setup.rival_pace.is_slow() && !state.fronts[kRival].is_gone()) return 0;
  for (const Front& front : state.fronts) {
    if (!front.landings.empty()) most = std::min(most, front.landings.front().level - front.level - 1);
  }
  return most;
}

}  // namespace

void CellQueue::run(WaveState& state, int minutes, std::size_t widest) {
  const auto front_cells = [&state] {
    return state.fronts[kRival].cells.size() + state.fronts[kRunner].cells.size();
  };
  with_recorder(state, [&](const auto& record) {
    const std::int64_t end = state.level() + minutes;
    while (state.level() < end && state.hits.size() < kEnoughHits) {
      if (const std::int64_t together = minutes_together(state, end - state.level()); together > 0) {
        const std::int64_t taken = front_cells() >= kBusyFront
                                       ? step_cells<true>(state, queue_, kRival, kRunner, together, record)
                                       : step_cells(state, queue_, kRival, kRunner, together, record);
        for (Front& front : state.fronts) front.level += taken;
      } else {
        if (state.rival_moves()) step_cells(state, queue_, kRival, kRival, 1, record);
        land_cells(state, kRival);
        step_cells(state, queue_, kRunner, kRunner, 1, record);
        ++state.fronts[kRunner].level;
        land_cells(state, kRunner);
      }
      if (front_cells() == 0 || front_cells() > widest) break;
    }
  });
  state.record_front();
}

}  // namespace wayout::detail
