// Setting a wave up, its clock, and the choice of strategy.

#include "wave/wave.hpp"

#include <algorithm>
#include <bit>

namespace wayout::detail {

void Wave::reset(int rows, int columns, const BitPlane& passable, const WaveSetup& setup) {
  kernels_ = &kernels();
  layout_ = StripLayout(rows, columns);
  columns_ = columns;
  setup_ = setup;

  open_.reset(layout_);
  std::uint32_t* const words = open_.words();
  const std::uint64_t* const bits = passable.words();
  // A band of rows at a time, so that reads and writes both stay in the cache. Every eighth row starts at the
  // same place in a byte, so those share a shift.
  constexpr int kBand = 4 * kTileSide;
  for (int top = 0; top < rows; top += kBand) {
    const int height = std::min(kBand, rows - top);
    for (int left = 0; left < columns; left += kTileSide) {
      const auto inside = static_cast<std::uint32_t>(low_bits(columns - left));
      std::uint32_t* const strip = words + layout_.word({top, left});
      for (int first = 0; first < std::min(8, height); ++first) {
        const std::int64_t index = std::int64_t{top + first} * columns + left;
        const char* from = reinterpret_cast<const char*>(bits) + (index >> 3);
        for (int row = first; row < height; row += 8, from += columns)
          strip[row] = load_bits(from, index & 7) & inside;
      }
    }
  }
  if (setup.trail) {
    for (DensePlane& plane : trail_) plane.reset(layout_);
  }
  watched_.reset(layout_);
  unlist_windows();
  window_marks_.resize(layout_.tiles());
  for (const Team team : {kRival, kRunner}) {
    // Each plane takes its first place again, so that the same search needs no more memory than before.
    if (std::exchange(tiles_swapped_[team], false)) std::swap(tiles_[team], next_tiles_[team]);
    tiles_[team].reset(layout_);
    next_tiles_[team].reset(layout_);
    cells_[team].clear();
    landings_[team].clear();
  }
  landed_.clear();
  levels_ = {};
  rival_credit_ = 0;
  started_ = false;
  wide_ = true;
  work_until_choice_ = 0;
  burst_ = 0;
}

template <class Visit>
void Wave::for_each_open_word(CellRun run, Visit&& visit) {
  while (run.bits != 0) {
    const int offset = run.first.column & 31;
    const std::size_t word = layout_.word(run.first);
    visit(word, static_cast<std::uint32_t>(run.bits << offset) & open_.words()[word]);
    run.bits >>= kTileSide - offset;
    run.first.column += kTileSide - offset;
  }
}

void Wave::close(Position cell) { open_.words()[layout_.word(cell)] &= ~bit_of(cell); }

void Wave::watch(CellRun cells) {
  for_each_open_word(cells, [&](std::size_t word, std::uint32_t bits) { watched_.add(word, bits); });
}

void Wave::seed(Team team, CellRun cells) {
  for_each_open_word(cells, [&](std::size_t word, std::uint32_t bits) {
    open_.words()[word] ^= bits;
    tiles_[team].add(word, bits);
  });
}

void Wave::seed_later(Position cell, std::int64_t level) {
  watch({cell, 1});  // so that no corridor is claimed past it
  schedule(kRunner, {level, cell});
}

bool Wave::running() const {
  return !cells_[kRunner].empty() || !tiles_[kRunner].entries().empty() || !landings_[kRunner].empty();
}

std::span<const Hit> Wave::advance() {
  hits_.clear();
  if (!started_) {
    started_ = true;
    record_front();
    if (!hits_.empty()) return hits_;
  }
  skip_idle_minutes();
  if (work_until_choice_ <= 0) choose_strategy();
  if (wide_) {
    grow_round();
  } else {
    step_cells_burst();
  }
  if (!landed_.empty()) mend_corridors();
  std::ranges::sort(hits_, {}, &Hit::level);
  return hits_;
}

void Wave::choose_strategy() {
  std::int64_t cells = 0;
  for (const Team team : {kRival, kRunner}) {
    for (const Position cell : cells_[team]) tiles_[team].add(layout_.word(cell), bit_of(cell));
    cells += static_cast<std::int64_t>(cells_[team].size());
    list_windows(team);
  }
  const auto windows = static_cast<std::int64_t>(windows_.size());
  unlist_windows();
  // The margin keeps a front near the threshold from changing form again and again.
  const std::int64_t enough = windows * kernels_->window_cost * (wide_ ? 3 : 4) / 4 / kRoundSteps;
  for (const Team team : {kRival, kRunner}) {
    for (const SparsePlane::Entry& entry : tiles_[team].entries()) {
      if (!wide_ || cells > enough) break;
      for (const std::uint32_t row : tiles_[team].tile(entry.tile).rows) {
        for_each_bit(row, [&](int /*column*/) { ++cells; });
      }
    }
  }
  const bool was_wide = std::exchange(wide_, cells > enough);
  for (const Team team : {kRival, kRunner}) {
    if (wide_) {
      cells_[team].clear();
      continue;
    }
    if (was_wide) for_each_tile_cell(team, [&](Position cell) { cells_[team].push_back(cell); });
    tiles_[team].clear();
  }
  // Choosing takes time in proportion to the front, so it waits for much more work than that.
  work_until_choice_ = wide_ ? 6 * windows * kernels_->window_cost : 64 * cells + 512;
  cells_at_choice_ = cells;
}

bool Wave::rival_moves() {
  rival_credit_ += setup_.rival_pace.cells();
  if (rival_credit_ < setup_.rival_pace.minutes()) return false;
  rival_credit_ -= setup_.rival_pace.minutes();
  ++levels_[kRival];
  return true;
}

// With both fronts empty, nothing happens until the next landing.
void Wave::skip_idle_minutes() {
  for (const Team team : {kRival, kRunner}) {
    if (!cells_[team].empty() || !tiles_[team].entries().empty()) return;
  }
  if (landings_[kRunner].empty()) return;
  const Speed pace = setup_.rival_pace;
  std::int64_t minute = landings_[kRunner].front().level;
  if (!landings_[kRival].empty()) minute = std::min(minute, pace.minute_of(landings_[kRival].front().level));
  levels_ = {pace.steps_by(minute - 1), minute - 1};
  rival_credit_ = (minute - 1) * pace.cells() - levels_[kRival] * pace.minutes();
}

void Wave::schedule(Team team, const Landing& landing) {
  landings_[team].push_back(landing);
  std::push_heap(landings_[team].begin(), landings_[team].end());
}

Position Wave::land(Team team) {
  std::vector<Landing>& heap = landings_[team];
  const Landing landing = heap.front();
  std::pop_heap(heap.begin(), heap.end());
  heap.pop_back();
  if (team == kRunner && !setup_.field.empty()) landed_.push_back(landing);
  return landing.cell;
}

void Wave::report_hit(Position cell, std::int64_t level) {
  hits_.push_back({cell, level});
  watched_.remove(layout_.word(cell), bit_of(cell));
}

Route Wave::route_from(const Hit& hit) const {
  const std::uint32_t* const taken = trail_[kTaken].words();
  const std::uint32_t* const low = trail_[kLevelBit0].words();
  const std::uint32_t* const high = trail_[kLevelBit1].words();
  const auto has_level = [&](Spot cell, std::int64_t level) {
    const auto all_if_clear = [level](int bit) { return static_cast<std::uint32_t>(level >> bit & 1) - 1; };
    return (taken[cell.word] & (low[cell.word] ^ all_if_clear(0)) & (high[cell.word] ^ all_if_clear(1)) &
            cell.bit) != 0;
  };
  const std::ptrdiff_t height = layout_.height();
  // As tables, since the next turn is unpredictable: a step's change of word, and its turn of the bit, which
  // wraps round on entering the next strip.
  constexpr std::array<std::ptrdiff_t, 4> kWords{-1, 1, 0, 0};
  constexpr std::array<int, 4> kTurns{0, 0, -1, 1};
  constexpr std::array<std::uint32_t, 4> kEdges{0, 0, 1, 1U << 31};
  const auto step = [&](Spot cell, int way) {
    return Spot{cell.word + kWords[way] + (cell.bit == kEdges[way] ? kTurns[way] * height : 0),
                std::rotl(cell.bit, kTurns[way])};
  };
  Route route(hit.cell);
  Spot here{layout_.word(hit.cell), bit_of(hit.cell)};
  for (std::int64_t level = hit.level; level > 0;) {
    unsigned ways = 0;
    for (int way = 0; way < 4; ++way) ways |= unsigned{has_level(step(here, way), level - 1)} << way;
    const int way = std::countr_zero(ways);
    const Direction direction = kDirections.at(way);
    int steps = 0;
    do {
      here = step(here, way);
    } while (++steps < level && has_level(step(here, way), level - steps - 1));
    route.extend(direction, steps);
    level -= steps;
  }
  return route;
}

}  // namespace wayout::detail
