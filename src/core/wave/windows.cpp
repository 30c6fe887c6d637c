// Wide fronts: every tile within 16 cells of the front is grown a round by the vector kernel.

#include <algorithm>
#include <tuple>

#include "core/wave/strategies.hpp"

namespace wayout::detail {
namespace {

constexpr unsigned mark_of(Team team) { return 1U << team; }
constexpr unsigned kHasArrivals = 4;

bool is_empty(const Tile& tile) {
  std::uint32_t any = 0;
  for (const std::uint32_t row : tile.rows) any |= row;
  return any == 0;
}

void record_tile(WaveState& state, const Kernels& kernels, std::uint32_t tile, const Timing& timing) {
  const std::int64_t first_level = state.level() - kRoundSteps + 1;
  if (state.setup.trail) {
    const std::array<const Tile*, 3> planes{&timing.taken, timing.level_bits.data(), &timing.level_bits[1]};
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
      Tile& trail = state.trail[plane].tile(tile);
      for (int row = 0; row < kTileSide; ++row) trail.rows[row] |= planes[plane]->rows[row];
    }
  }
  if (!state.setup.field.empty()) {
    kernels.write_levels(timing, static_cast<std::int32_t>(first_level),
                         state.setup.field.subspan(state.layout.field_index(state.layout.corner(tile))),
                         state.layout.row_stride());
  } else if (state.watched.has(tile)) {
    Tile reached = state.watched.tile(tile);
    for (int row = 0; row < kTileSide; ++row) reached.rows[row] &= timing.taken.rows[row];
    if (is_empty(reached)) return;
    for (std::size_t row = 0; row < kTileSide; ++row) {
      for_each_bit(reached.rows[row], [&](int column) {
        std::int64_t remainder = 0;
        for (int bit = 0; bit < 4; ++bit)
          remainder |= (timing.level_bits[bit].rows[row] >> column & 1) << bit;
        state.report_hits(std::size_t{tile} * kTileSide + row, 1U << column,
                          first_level + ((remainder - first_level) & (kRoundSteps - 1)));
      });
    }
  }
}

// How many minutes of its last round the runner needs in one window, or `least` if that is more. Timing every
// round would double the work.
int minutes_needed(const Kernels& kernels, WindowJob job, std::uint32_t tile, int least) {
  job.tile = tile;
  job.timed = true;
  Tile open;
  Tile front;
  Timing timing;
  WindowResult result{.open = &open, .front = {nullptr, &front}, .timing = &timing, .reach = {}};
  kernels.grow_window(job, result);
  int minutes = kRoundSteps;
  for (; minutes > least; --minutes) {
    const auto differs = [&](int bit, int row) {
      return timing.level_bits[bit].rows[row] ^
             -static_cast<std::uint32_t>((job.first_level + minutes - 1) >> bit & 1);
    };
    std::uint32_t taken_then = 0;
    for (int row = 0; row < kTileSide; ++row)
      taken_then |=
          timing.taken.rows[row] & ~(differs(0, row) | differs(1, row) | differs(2, row) | differs(3, row));
    if (taken_then != 0) break;
  }
  return minutes;
}

}  // namespace

void WindowRounds::reset(const StripLayout& layout) {
  unlist_windows();  // a round may have run out of memory
  marks_.resize(layout.tiles());
}

std::int64_t WindowRounds::count_windows(const WaveState& state) {
  for (const Team team : {kRival, kRunner}) list_windows(state, team);
  const std::int64_t count = std::ssize(windows_);
  unlist_windows();
  return count;
}

inline void WindowRounds::list_window(std::uint32_t tile, unsigned marks) {
  if (marks_[tile] == 0) windows_.push_back(tile);
  marks_[tile] |= marks;
}

void WindowRounds::list_windows(const WaveState& state, Team team) {
  std::array<std::uint32_t, 9> offsets{};
  for (int bit = 0; bit < 9; ++bit)
    offsets[bit] = (bit / 3 - 1) * state.layout.tiles_per_strip() + bit % 3 - 1;
  for (const SparsePlane::Entry& entry : state.fronts[team].tiles.entries()) {
    for_each_bit(entry.reach, [&](int bit) { list_window(entry.tile + offsets[bit], mark_of(team)); });
  }
}

void WindowRounds::unlist_windows() {
  for (const std::uint32_t tile : windows_) marks_[tile] = 0;
  windows_.clear();
}

void WindowRounds::collect_arrivals(WaveState& state, Team team, int minute) {
  while (state.fronts[team].landing_due()) {
    const Position cell = state.land(team);
    const int row = cell.row & 31;
    const int column = cell.column & 31;
    // The four windows that hold the cell.
    for (const int right : {0, column < kRoundSteps ? -1 : 1}) {
      for (const int down : {0, row < kRoundSteps ? -1 : 1}) {
        const auto tile = static_cast<std::uint32_t>(state.layout.tile(cell) +
                                                     right * state.layout.tiles_per_strip() + down);
        list_window(tile, mark_of(team) | kHasArrivals);
        arrivals_.push_back({tile, static_cast<std::uint8_t>(minute), team,
                             static_cast<std::uint8_t>(row + kRoundSteps - down * kTileSide),
                             static_cast<std::uint8_t>(column + kRoundSteps - right * kTileSide)});
      }
    }
  }
}

inline void WindowRounds::grow_window(WaveState& state, const Kernels& kernels, std::uint32_t tile,
                                      WindowJob& job, Tile& next_open) {
  const unsigned marks = marks_[tile];
  job.tile = tile;
  Timing timing;
  WindowResult result{.open = &next_open, .front = {}, .timing = &timing, .reach = {}};
  for (const Team team : {kRival, kRunner}) {
    job.present[team] = (marks & mark_of(team)) != 0;
    if (job.present[team]) result.front[team] = &state.fronts[team].next_tiles.spare();
  }
  job.arrivals = {};
  if ((marks & kHasArrivals) != 0) {
    job.arrivals = {std::ranges::lower_bound(arrivals_, tile, {}, &Arrival::tile),
                    std::ranges::upper_bound(arrivals_, tile, {}, &Arrival::tile)};
  }
  job.timed =
      job.present[kRunner] && (state.setup.trail || !state.setup.field.empty() || state.watched.has(tile));

  kernels.grow_window(job, result);

  for (const Team team : {kRival, kRunner}) {
    if (result.reach[team] != 0) state.fronts[team].next_tiles.keep_spare(tile, result.reach[team]);
  }
  if (job.timed) record_tile(state, kernels, tile, timing);
}

void WindowRounds::grow_round(WaveState& state, const Kernels& kernels) {
  WindowJob job{};
  job.open = &state.open.tile(0);
  job.front = {state.fronts[kRival].tiles.view(), state.fronts[kRunner].tiles.view()};
  job.tiles_per_strip = state.layout.tiles_per_strip();
  job.first_level = static_cast<int>((state.fronts[kRunner].level + 1) % kRoundSteps);
  arrivals_.clear();
  for (int minute = 0; minute < kRoundSteps; ++minute) {
    if (state.rival_moves()) job.rival_minutes |= 1U << minute;
    ++state.fronts[kRunner].level;
    for (const Team team : {kRival, kRunner}) collect_arrivals(state, team, minute);
  }
  std::ranges::sort(arrivals_, {}, [](const Arrival& a) { return std::tuple(a.tile, a.minute, a.team); });

  // A rival that rests for the whole round keeps its front as it is.
  const auto moves = [&](Team team) { return team == kRunner || job.rival_minutes != 0; };
  for (const Team team : {kRival, kRunner}) {
    if (moves(team)) list_windows(state, team);
  }
  state.work += std::ssize(windows_) * kernels.window_cost;
  // Tiles with nothing left to take need no window; the padding is among them.
  std::erase_if(windows_, [&](std::uint32_t tile) {
    if (!is_empty(state.open.tile(tile))) return false;
    marks_[tile] = 0;
    return true;
  });

  // Windows overlap, so every one must see the open cells as they were before the round.
  if (next_open_.size() < windows_.size()) next_open_.resize(windows_.size());
  for (std::size_t i = 0; i < windows_.size(); ++i)
    grow_window(state, kernels, windows_[i], job, next_open_[i]);
  if (Front& runner = state.fronts[kRunner];
      state.setup.stops_on_time && runner.next_tiles.entries().empty()) {
    int minutes = 0;
    for (const std::uint32_t tile : windows_) minutes = minutes_needed(kernels, job, tile, minutes);
    runner.level += minutes + 1 - kRoundSteps;
  }
  for (std::size_t i = 0; i < windows_.size(); ++i) state.open.tile(windows_[i]) = next_open_[i];
  unlist_windows();
  for (const Team team : {kRival, kRunner}) {
    if (moves(team)) state.fronts[team].step_to_next_tiles();
  }
}

}  // namespace wayout::detail
