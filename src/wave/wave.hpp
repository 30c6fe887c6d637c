// The wavefront engine: a breadth-first search over a bit plane. It knows nothing of fire or doors.
//
// A runner spreads one step a minute from its seeds. An optional rival, no faster, competes for the same
// cells: each cell goes to whoever comes first, and to the rival on a tie. A team's level is the number of
// steps it has taken. Only the runner's levels are reported.
//
// There are three ways to advance, and the shape of the front chooses among them:
//   cells      a list of front cells, a step at a time       thin fronts     wave_cells.cpp
//   corridors  a passage followed ahead of the clock         a few cells     wave_corridors.cpp
//   windows    tiles grown 16 steps at a time in vectors     wide fronts     wave_windows.cpp
// The rule, in choose_strategy: use windows while stepping the front cell by cell would cost more.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "grid/unzeroed.hpp"
#include "kernel/kernels.hpp"
#include "wave/strips.hpp"
#include "wayout/bit_plane.hpp"
#include "wayout/map.hpp"
#include "wayout/route.hpp"
#include "wayout/speed.hpp"

namespace wayout::detail {

struct WaveSetup {
  Speed rival_pace = {};
  /// Whether to keep what route_to needs.
  bool trail = false;
  /// If not empty, gets the runner's level in each cell that it takes, in place of hits and a trail.
  /// There must be no rival.
  std::span<std::int32_t> field = {};
};

/// The runner took a watched cell.
struct Hit {
  Position cell;
  std::int64_t level;
};

class Wave {
 public:
  /// Forgets the last search and opens the set cells of `passable`.
  void reset(int rows, int columns, const BitPlane& passable, const WaveSetup& setup);

  // Before the first advance, seeds last. Cells that are not open are ignored.
  void close(Position cell);
  void watch(CellRun cells);
  void seed(Team team, CellRun cells);
  /// The runner enters `cell` at `level`, which is positive, unless it is taken by then.
  void seed_later(Position cell, std::int64_t level);

  /// Whether the runner can still take a cell.
  [[nodiscard]] bool running() const;
  /// Advances some minutes and returns the new hits, by level. Afterwards every cell up to level() is
  /// decided.
  std::span<const Hit> advance();
  void run_to_end() {
    while (running()) advance();
  }
  [[nodiscard]] std::int64_t level() const { return levels_[kRunner]; }

  /// A shortest walk from a hit back to a seed of level 0.
  [[nodiscard]] Route route_from(const Hit& hit) const;

 private:
  /// A cell that a team enters at a set level: a late seed, or the far end of a corridor.
  struct Landing {
    std::int64_t level;
    Position cell;

    bool operator<(const Landing& other) const { return level > other.level; }  // for a heap of the earliest
  };

  /// Up to 32 cells in a row or a column of one tile. Bit i is the cell i steps right of or below `first`.
  struct Line {
    Position first;
    bool upright;
  };

  enum TrailPlane : std::uint8_t { kTaken, kLevelBit0, kLevelBit1 };

  // wave.cpp
  template <class Visit>
  void for_each_open_word(CellRun run, Visit&& visit);
  void choose_strategy();
  bool rival_moves();
  void skip_idle_minutes();
  void schedule(Team team, const Landing& landing);
  Position land(Team team);
  void report_hit(Position cell, std::int64_t level);

  [[nodiscard]] bool landing_due(Team team) const {
    return !landings_[team].empty() && landings_[team].front().level <= levels_[team];
  }
  [[nodiscard]] std::size_t field_index(Position cell) const { return cell.row * columns_ + cell.column; }
  template <class Visit>
  void for_each_tile_cell(Team team, Visit&& visit) const {
    for (const SparsePlane::Entry& entry : tiles_[team].entries()) {
      for_each_cell(tiles_[team].tile(entry.tile), layout_.corner(entry.tile), visit);
    }
  }

  // wave_cells.cpp
  void step_cells_burst();
  template <class Record>
  std::int64_t step_cells(Team first, Team last, std::int64_t steps, Record record);
  [[nodiscard]] std::int64_t minutes_together(std::int64_t most) const;
  void land_cells(Team team);
  template <class Use>
  void with_recorder(Use&& use);
  void record_front();

  // wave_corridors.cpp
  bool follow_corridors();
  template <class Record>
  std::int64_t follow(Team team, Position from, Position first, Record record);
  [[nodiscard]] std::uint32_t corridor_cells(Line line) const;
  [[nodiscard]] int stretch_length(Position from, Direction direction) const;
  void claim_stretch(Team team, Position from, std::int64_t from_level, Direction direction, int length);
  void mend_corridors();

  // wave_windows.cpp
  void grow_round();
  void list_windows(Team team);
  void list_window(std::uint32_t tile, unsigned marks);
  void unlist_windows();
  void collect_arrivals(Team team, int minute);
  void grow_window(std::uint32_t tile, WindowJob& job, Tile& next_open);
  void record_tile(std::uint32_t tile, const Timing& timing, std::int64_t first_level);

  const Kernels* kernels_ = nullptr;
  StripLayout layout_;
  std::size_t columns_ = 0;
  WaveSetup setup_;

  DensePlane open_;  // passable, and taken by neither team
  SparsePlane watched_;
  std::array<DensePlane, 3> trail_;  // levels modulo 4 tell which neighbour came first
  std::vector<Hit> hits_;

  std::array<std::int64_t, 2> levels_{};
  std::int64_t rival_credit_ = 0;  // the part of its next step that the rival has earned
  std::array<std::vector<Landing>, 2> landings_;
  std::vector<Landing> landed_;

  bool started_ = false;
  bool wide_ = false;
  std::int64_t work_until_choice_ = 0;  // in cell steps
  std::int64_t cells_at_choice_ = 0;

  // The fronts while they are thin
  std::array<std::vector<Position>, 2> cells_;
  Unzeroed<std::uint64_t> queue_;
  int burst_ = 0;

  // The fronts while they are wide
  std::array<SparsePlane, 2> tiles_;
  std::array<SparsePlane, 2> next_tiles_;
  std::array<bool, 2> tiles_swapped_{};
  std::vector<std::uint8_t> window_marks_;
  std::vector<std::uint32_t> windows_;
  std::vector<Tile> next_open_;
  std::vector<Arrival> arrivals_;
};

}  // namespace wayout::detail
