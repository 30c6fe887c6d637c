// The choice of strategy.
//
// The constants here change only the time, and each says what it balances. They sit in a flat optimum: over
// open, scattered, room, maze, snake and city maps of side 1000 and 4000, with AVX-512, halving or doubling a
// window's cost, the longest burst, the following front, the rewarding corridor or the steps between choices
// moves the command's mean time by under 3%.

#include "core/wave/wave.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace wayout::detail {
namespace {

// A minute of words over one tile's worth costs about as much as this many single cells.
constexpr int kWordTileCost = 4;

// A choice reads the whole front, so the next waits for several times that work: this many rounds or minutes
// when wide, and when thin this many steps of each cell and a fixed part for the call.
constexpr int kWideAdvancesBetweenChoices = 6;
constexpr int kStepsBetweenChoices = 64;
constexpr int kLeastWorkBetweenChoices = 512;

// A front of this many cells keeps within the fixed part of the headers' bounds on memory.
constexpr std::int64_t kCellsThatAlwaysFit = 512;

// A burst is the minutes between two looks for corridors. It grows while the looks find none, so that a maze
// pays for one look in 512 minutes.
constexpr int kShortestBurst = 3;
constexpr int kLongestBurst = 512;
constexpr int kBurstGrowth = 4;
// More cells than this keep the queue's loop busy enough, and following each is slower.
constexpr int kLargestFollowingFront = 8;

// The corridor that repays a look and the short bursts after it: a fixed part, and a part that grows with the
// square of the front, since each cell is looked at and the queue also gets cheaper for each.
constexpr std::int64_t rewarding_corridor(std::int64_t cells) { return 40 + 8 * cells * cells; }

std::int64_t thin_cells(const WaveState& state) {
  return std::ssize(state.fronts[kRival].cells) + std::ssize(state.fronts[kRunner].cells);
}

// Stops counting soon after `enough`.
std::int64_t count_cells(const SparsePlane& plane, std::int64_t enough) {
  std::int64_t cells = 0;
  for (const SparsePlane::Entry& entry : plane.entries()) {
    if (cells > enough) break;
    for (const std::uint32_t row : plane.tile(entry.tile).rows)
      for_each_bit(row, [&](int /*column*/) { ++cells; });
  }
  return cells;
}

}  // namespace

std::optional<Hit> Wave::next_hit(std::int64_t limit) {
  while (next_hit_ == state_.hits.size()) {
    if (!running() || (started_ && state_.level() >= limit)) return std::nullopt;
    advance();
  }
  HitWord& hits = state_.hits[next_hit_];
  if (hits.level > limit) return std::nullopt;
  const Position cell = state_.layout.cell(hits.word, std::countr_zero(hits.bits));
  hits.bits &= hits.bits - 1;
  if (hits.bits == 0) ++next_hit_;
  return Hit{state_.layout.flipped(cell), hits.level};
}

void Wave::advance() {
  state_.hits.clear();
  next_hit_ = 0;
  if (!std::exchange(started_, true)) {
    state_.record_front();
    if (!state_.hits.empty()) return;
  }
  state_.skip_idle_minutes();
  if (state_.work >= work_between_choices_) choose_strategy();
  if (!state_.wide) {
    advance_thin_fronts();
  } else if (state_.layout.is_packed()) {
    ++steering_.uses[kWords];
    step_words(state_);
    for (const Front& front : state_.fronts) state_.work += kWordTileCost * std::ssize(front.tiles.entries());
  } else {
    ++steering_.uses[kWindows];
    windows_.grow_round(state_, *kernels_);
  }
  if (!state_.landed.empty()) mend_corridors(state_);
  std::ranges::sort(state_.hits, {}, &HitWord::level);
  state_.check();
}

void Wave::choose_strategy() {
  const StripLayout& layout = state_.layout;
  std::int64_t cells = thin_cells(state_);
  std::int64_t tiles = 0;
  for (Front& front : state_.fronts) {
    for (const Position cell : front.cells) front.tiles.add(layout.word(cell), bit_of(cell));
    tiles += std::ssize(front.tiles.entries());
  }
  // Timing a window's cells and writing them to a field takes twice as long again as growing it.
  const int window_cost = kernels_->window_cost * (state_.setup.field.empty() ? 1 : 3);
  const std::int64_t wide_cost =
      layout.is_packed() ? tiles * kWordTileCost : windows_.count_windows(state_) * window_cost;
  // A quarter's margin keeps a front near the threshold from changing form again and again.
  std::int64_t enough = wide_cost * (state_.wide ? 3 : 4) / 4 / (layout.is_packed() ? 1 : kRoundSteps);
  // Where windows are dear, a list of cells could otherwise grow past the headers' bounds before the next
  // choice.
  const std::int64_t whole_tiles = std::int64_t{layout.rows()} * layout.columns() / (kTileSide * kTileSide);
  if (!layout.is_packed()) enough = std::min(enough, std::max(whole_tiles, kCellsThatAlwaysFit));
  for (const Front& front : state_.fronts)
    cells += state_.wide ? count_cells(front.tiles, enough - cells) : 0;

  const bool wide =
      steering_.forced ? steering_.forced == kWindows || steering_.forced == kWords : cells > enough;
  const bool was_wide = std::exchange(state_.wide, wide);
  for (Front& front : state_.fronts) {
    if (wide) {
      front.cells.clear();
      continue;
    }
    if (was_wide) {
      front.tiles.for_each_word([&](std::size_t word, std::uint32_t bits) {
        for_each_bit(bits, [&](int bit) { front.cells.push_back(layout.cell(word, bit)); });
      });
    }
    front.tiles.clear();
  }
  state_.work = 0;
  work_between_choices_ = wide ? kWideAdvancesBetweenChoices * wide_cost
                               : kStepsBetweenChoices * cells + kLeastWorkBetweenChoices;
  cells_at_choice_ = thin_cells(state_);
}

void Wave::advance_thin_fronts() {
  ++steering_.uses[kCells];
  // Fronts that have doubled, by more than the handful that a fork adds, are looked at again at once.
  const std::int64_t widest = 2 * cells_at_choice_ + 8;
  cell_queue_.run(state_, std::max(burst_, kShortestBurst), widest);
  const std::int64_t cells = thin_cells(state_);
  if (cells > widest) work_between_choices_ = 0;

  // The clock would miss the last level if two fronts met inside a corridor.
  const bool may_claim =
      !state_.setup.stops_on_time || (cells == 1 && state_.fronts[kRunner].landings.empty());
  const bool looks = cells <= kLargestFollowingFront && may_claim && steering_.allows(kCorridors);
  const std::int64_t longest = looks ? follow_corridors(state_) : 0;
  if (longest > 1) ++steering_.uses[kCorridors];
  burst_ = longest >= rewarding_corridor(cells) || steering_.forced == kCorridors
               ? 0
               : std::min(kBurstGrowth * burst_ + kShortestBurst, kLongestBurst);
}

}  // namespace wayout::detail
