#include "core/wave/state.hpp"

#include <algorithm>
#include <cassert>
#include <functional>

namespace wayout::detail {

void Front::schedule(const Landing& landing) {
  landings.push_back(landing);
  std::ranges::push_heap(landings, std::greater{}, &Landing::level);
}

void Front::step_to_next_tiles() {
  std::swap(tiles, next_tiles);
  tiles_swapped = !tiles_swapped;
  next_tiles.clear();
}

bool WaveState::rival_moves() {
  rival_credit += setup.rival_pace.cells();
  if (rival_credit < setup.rival_pace.minutes()) return false;
  rival_credit -= setup.rival_pace.minutes();
  ++fronts[kRival].level;
  return true;
}

void WaveState::skip_idle_minutes() {
  auto& [rival, runner] = fronts;
  if (!rival.is_empty() || !runner.is_empty() || runner.landings.empty()) return;
  const Speed pace = setup.rival_pace;
  std::int64_t minute = runner.landings.front().level;
  if (!rival.landings.empty()) minute = std::min(minute, pace.minute_of(rival.landings.front().level));
  runner.level = minute - 1;
  rival.level = pace.steps_by(runner.level);
  rival_credit = runner.level * pace.cells() - rival.level * pace.minutes();
}

Position WaveState::land(Team team) {
  std::vector<Landing>& heap = fronts[team].landings;
  const Landing landing = heap.front();
  std::ranges::pop_heap(heap, std::greater{}, &Landing::level);
  heap.pop_back();
  if (team == kRunner && !setup.field.empty()) landed.push_back(landing);
  return landing.cell;
}

void WaveState::report_hits(std::size_t word, std::uint32_t bits, std::int64_t level) {
  hits.push_back({level, static_cast<std::uint32_t>(word), bits});
  watched.remove(word, bits);
}

void WaveState::record_word(std::size_t word, std::uint32_t bits) {
  if (!setup.field.empty()) {
    for_each_bit(bits, [&](int bit) {
      setup.field[layout.field_index(layout.cell(word, bit))] = static_cast<std::int32_t>(level());
    });
    return;
  }
  if (const std::uint32_t found = watched.view().word(word) & bits) report_hits(word, found, level());
  if (!setup.trail) return;
  trail[kTaken].words()[word] |= bits;
  if ((level() & 1) != 0) trail[kLevelBit0].words()[word] |= bits;
  if ((level() & 2) != 0) trail[kLevelBit1].words()[word] |= bits;
}

void WaveState::record_front() {
  for (const Position cell : fronts[kRunner].cells) record_word(layout.word(cell), bit_of(cell));
  fronts[kRunner].tiles.for_each_word(
      [this](std::size_t word, std::uint32_t bits) { record_word(word, bits); });
}

void WaveState::check() const {
#ifndef NDEBUG
  for (const Team team : {kRival, kRunner}) {
    const Front& front = fronts[team];
    const auto check_cell = [&](Position cell) {
      assert(layout.contains(cell));
      const Spot spot = layout.spot(cell);
      assert(!is_open(spot));
      if (team == kRival) return;
      assert(setup.field.empty() ? (watched.view().word(spot.word) & spot.bit) == 0
                                 : setup.field[layout.field_index(cell)] == front.level);
      assert(!setup.trail || (trail[kTaken].words()[spot.word] & spot.bit) != 0);
    };
    std::ranges::for_each(front.cells, check_cell);
    front.tiles.for_each_word([&](std::size_t word, std::uint32_t bits) {
      for_each_bit(bits, [&](int bit) { check_cell(layout.cell(word, bit)); });
    });
    assert(wide ? front.cells.empty() : front.tiles.entries().empty());
    assert(front.next_tiles.entries().empty());
    assert(!front.landing_due());
    assert(front.landings.empty() || layout.contains(front.landings.front().cell));
  }
  const Speed pace = setup.rival_pace;
  assert(rival_credit >= 0 && rival_credit < pace.minutes());
  assert(fronts[kRival].is_gone() ||
         fronts[kRival].level * pace.minutes() + rival_credit == level() * pace.cells());
  assert(std::ranges::is_sorted(hits, {}, &HitWord::level));
  assert(hits.empty() || hits.back().level <= level());
#endif
}

}  // namespace wayout::detail
