// Wide fronts: every tile within 16 cells of the front is grown a round by the vector kernel.

#include <algorithm>
#include <tuple>

#include "wave/wave.hpp"

namespace wayout::detail {
namespace {

constexpr unsigned mark_of(Team team) { return 1U << team; }
constexpr unsigned kHasArrivals = 4;

bool is_empty(const Tile& tile) {
  std::uint32_t any = 0;
  for (const std::uint32_t row : tile.rows) any |= row;
  return any == 0;
}

}  // namespace

inline void Wave::list_window(std::uint32_t tile, unsigned marks) {
  if (window_marks_[tile] == 0) windows_.push_back(tile);
  window_marks_[tile] |= marks;
}

void Wave::list_windows(Team team) {
  std::array<std::uint32_t, 9> offsets{};
  for (int bit = 0; bit < 9; ++bit) offsets[bit] = (bit / 3 - 1) * layout_.tiles_per_strip() + bit % 3 - 1;
  for (const SparsePlane::Entry& entry : tiles_[team].entries()) {
    for_each_bit(entry.reach, [&](int bit) { list_window(entry.tile + offsets[bit], mark_of(team)); });
  }
}

void Wave::unlist_windows() {
  for (const std::uint32_t tile : windows_) window_marks_[tile] = 0;
  windows_.clear();
}

void Wave::collect_arrivals(Team team, int minute) {
  while (landing_due(team)) {
    const Position cell = land(team);
    const int row = cell.row & 31;
    const int column = cell.column & 31;
    // The four windows that hold the cell.
    for (const int right : {0, column < kRoundSteps ? -1 : 1}) {
      for (const int down : {0, row < kRoundSteps ? -1 : 1}) {
        const auto tile =
            static_cast<std::uint32_t>(layout_.tile(cell) + right * layout_.tiles_per_strip() + down);
        list_window(tile, mark_of(team) | kHasArrivals);
        arrivals_.push_back({tile, static_cast<std::uint8_t>(minute), team,
                             static_cast<std::uint8_t>(row + kRoundSteps - down * kTileSide),
                             static_cast<std::uint8_t>(column + kRoundSteps - right * kTileSide)});
      }
    }
  }
}

void Wave::record_tile(std::uint32_t tile, const Timing& timing, std::int64_t first_level) {
  if (setup_.trail) {
    const std::array<const Tile*, 3> planes{&timing.taken, timing.level_bits.data(), &timing.level_bits[1]};
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
      Tile& trail = trail_[plane].tile(tile);
      for (int row = 0; row < kTileSide; ++row) trail.rows[row] |= planes[plane]->rows[row];
    }
  }
  if (!setup_.field.empty()) {
    kernels_->write_levels(timing, static_cast<std::int32_t>(first_level),
                           setup_.field.subspan(field_index(layout_.corner(tile))), columns_);
  } else if (watched_.has(tile)) {
    Tile reached = watched_.tile(tile);
    for (int row = 0; row < kTileSide; ++row) reached.rows[row] &= timing.taken.rows[row];
    if (is_empty(reached)) return;
    for_each_cell(reached, layout_.corner(tile), [&](Position cell) {
      std::int64_t remainder = 0;
      for (int bit = 0; bit < 4; ++bit) {
        if ((timing.level_bits[bit].rows[cell.row & 31] & bit_of(cell)) != 0) remainder |= 1 << bit;
      }
      report_hit(cell, first_level + ((remainder - first_level) & (kRoundSteps - 1)));
    });
  }
}

inline void Wave::grow_window(std::uint32_t tile, WindowJob& job, Tile& next_open) {
  const unsigned marks = window_marks_[tile];
  job.tile = tile;
  Timing timing;
  WindowResult result{.open = &next_open, .front = {}, .timing = &timing, .reach = {}};
  for (const Team team : {kRival, kRunner}) {
    job.present[team] = (marks & mark_of(team)) != 0;
    if (job.present[team]) result.front[team] = &next_tiles_[team].spare();
  }
  job.arrivals = {};
  if ((marks & kHasArrivals) != 0) {
    job.arrivals = {std::ranges::lower_bound(arrivals_, tile, {}, &Arrival::tile),
                    std::ranges::upper_bound(arrivals_, tile, {}, &Arrival::tile)};
  }
  job.timed = job.present[kRunner] && (setup_.trail || !setup_.field.empty() || watched_.has(tile));

  kernels_->grow_window(job, result);

  for (const Team team : {kRival, kRunner}) {
    if (result.reach[team] != 0) next_tiles_[team].keep_spare(tile, result.reach[team]);
  }
  if (job.timed) record_tile(tile, timing, levels_[kRunner] - kRoundSteps + 1);
}

void Wave::grow_round() {
  WindowJob job{};
  job.open = &open_.tile(0);
  job.front = {tiles_[kRival].view(), tiles_[kRunner].view()};
  job.tiles_per_strip = layout_.tiles_per_strip();
  job.first_level = static_cast<int>((levels_[kRunner] + 1) % kRoundSteps);
  arrivals_.clear();
  for (int minute = 0; minute < kRoundSteps; ++minute) {
    if (rival_moves()) job.rival_minutes |= 1U << minute;
    ++levels_[kRunner];
    for (const Team team : {kRival, kRunner}) collect_arrivals(team, minute);
  }
  std::ranges::sort(arrivals_, {}, [](const Arrival& a) { return std::tuple(a.tile, a.minute, a.team); });

  // A rival that rests for the whole round keeps its front as it is.
  const auto moves = [&](Team team) { return team == kRunner || job.rival_minutes != 0; };
  for (const Team team : {kRival, kRunner}) {
    if (moves(team)) list_windows(team);
  }
  work_until_choice_ -= std::ssize(windows_) * kernels_->window_cost;
  // Tiles with nothing left to take need no window; the padding is among them.
  std::erase_if(windows_, [&](std::uint32_t tile) {
    if (!is_empty(open_.tile(tile))) return false;
    window_marks_[tile] = 0;
    return true;
  });

  // Windows overlap, so every one must see the open cells as they were before the round.
  if (next_open_.size() < windows_.size()) next_open_.resize(windows_.size());
  for (std::size_t i = 0; i < windows_.size(); ++i) grow_window(windows_[i], job, next_open_[i]);
  for (std::size_t i = 0; i < windows_.size(); ++i) open_.tile(windows_[i]) = next_open_[i];
  unlist_windows();
  for (const Team team : {kRival, kRunner}) {
    if (!moves(team)) continue;
    std::swap(tiles_[team], next_tiles_[team]);
    tiles_swapped_[team] = !tiles_swapped_[team];
    next_tiles_[team].clear();
  }
}

}  // namespace wayout::detail
