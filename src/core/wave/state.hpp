// All that the strategies of a wave share. Its words are in the glossary of docs/architecture.md.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/wave/planes.hpp"
#include "wayout/speed.hpp"

namespace wayout::detail {

struct WaveSetup {
  /// No faster than the runner.
  Speed rival_pace = {};
  /// Whether to keep what a route needs.
  bool trail = false;
  /// If not empty, gets the runner's level in each cell that it takes, in place of hits and a trail. It must
  /// be negative in the cells that are open, and there must be no rival.
  std::span<std::int32_t> field = {};
  /// Whether the clock stops one minute after the runner's last cell. There must be no rival, no late
  /// seed, and nothing to watch or record.
  bool stops_on_time = false;
};

/// A cell that a team enters at a set level, if it is still open: a late seed, or the far end of a corridor.
struct Landing {
  std::int64_t level;
  Position cell;
};

/// Watched cells of one word that the runner took at one level.
struct HitWord {
  std::int64_t level;
  std::uint32_t word;
  std::uint32_t bits;
};

/// The cells that one team took last, and those that it has yet to land on.
struct Front {
  std::int64_t level = 0;
  std::vector<Position> cells;    // while thin
  SparsePlane tiles;              // while wide
  SparsePlane next_tiles;         // what a wide step builds
  bool tiles_swapped = false;     // whether those two have changed places
  std::vector<Landing> landings;  // a heap, with the earliest first

  [[nodiscard]] bool is_empty() const { return cells.empty() && tiles.entries().empty(); }
  [[nodiscard]] bool is_gone() const { return is_empty() && landings.empty(); }
  [[nodiscard]] bool landing_due() const { return !landings.empty() && landings.front().level <= level; }
  void schedule(const Landing& landing);
  void step_to_next_tiles();
};

/// The runner's cells, and their levels modulo 4: enough to tell which neighbour came first.
enum TrailPlane : std::uint8_t { kTaken, kLevelBit0, kLevelBit1 };

/// Between two advances, whichever strategy made the last:
///   1. A front's cells lie on the map and are not open. Open cells are passable and taken by neither team.
///   2. Both fronts are in `tiles` if `wide`, and otherwise in `cells`. `next_tiles` is empty.
///   3. Every landing lies on the map and is later than its team's level.
///   4. While there is a rival, its steps and its credit add up to what its pace allows by the runner's
///   level.
///   5. The runner's front is recorded: in the field, or else in the trail and no longer watched.
///   6. Hits are in order of level. A corridor records cells ahead of the clock, but never a watched one,
///      so no hit is later than the runner's level.
struct WaveState {
  StripLayout layout;
  WaveSetup setup;
  DensePlane open;
  SparsePlane watched;
  std::array<DensePlane, 3> trail;
  std::vector<HitWord> hits;

  std::array<Front, 2> fronts;  // by Team
  bool wide = true;
  std::int64_t rival_credit = 0;  // the part of its next step that the rival has earned
  std::vector<Landing> landed;    // the runner's landings since the field was last mended
  /// What the strategies have done since the last choice among them, in steps of one cell.
  std::int64_t work = 0;

  [[nodiscard]] std::int64_t level() const { return fronts[kRunner].level; }
  [[nodiscard]] bool is_open(Spot cell) const { return (open.words()[cell.word] & cell.bit) != 0; }

  /// Gives the rival its share of a minute. Returns whether that is a step, and counts it in its level.
  bool rival_moves();
  /// Moves the clock to the minute before the next landing, if nothing can happen until then.
  void skip_idle_minutes();
  /// Takes a team's earliest landing off its heap.
  Position land(Team team);

  void report_hits(std::size_t word, std::uint32_t bits, std::int64_t level);
  /// Records cells that the runner took at its present level.
  void record_word(std::size_t word, std::uint32_t bits);
  void record_front();

  /// Asserts the invariants above. It does nothing in a release build.
  void check() const;
};

}  // namespace wayout::detail
