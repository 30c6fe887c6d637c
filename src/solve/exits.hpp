// Exits as the waves see them. An exit is closed to fire, and reaching it takes one step from a doorstep:
// a cell beside a named exit or, if none is named, on the border.
#pragma once

#include <algorithm>

#include "wave/wave.hpp"
#include "wayout/map.hpp"

namespace wayout::detail {

/// Calls `visit` with runs that cover the border's passable cells.
template <class Visit>
void for_each_border_run(int rows, int columns, const BitPlane& passable, Visit&& visit) {
  for (int row = 0; row < rows; ++row) {
    const std::int64_t start = std::int64_t{row} * columns;
    if (row == 0 || row == rows - 1) {
      for (std::int64_t column = 0; column < columns; column += kBitsPerLoad) {
        const std::uint64_t inside = low_bits(std::min<std::int64_t>(kBitsPerLoad, columns - column));
        visit(CellRun{{row, static_cast<int>(column)}, passable.load(start + column) & inside});
      }
      continue;
    }
    if (passable.test(start)) visit(CellRun{{row, 0}, 1});
    if (passable.test(start + columns - 1)) visit(CellRun{{row, columns - 1}, 1});
  }
}

/// Calls `visit` with runs that cover the doorsteps. They may overlap, and may hold other named exits.
template <class Visit>
void for_each_doorstep_run(const Map& map, Visit&& visit) {
  if (map.exits().empty()) for_each_border_run(map.rows(), map.columns(), map.passable_bits(), visit);
  for (const Position exit : map.exits()) {
    if (map.is_wall(exit)) continue;
    for (const Direction direction : kDirections) {
      if (!map.is_wall(moved(exit, direction))) visit(CellRun{moved(exit, direction), 1});
    }
  }
}

template <class Visit>
void for_each_doorstep(const Map& map, Visit&& visit) {
  for_each_doorstep_run(map, [&](CellRun run) {
    for_each_bit(run.bits, [&](int bit) { visit(moved(run.first, Direction::kRight, bit)); });
  });
}

/// Resets a wave to the map with its named exits closed.
inline void reset_without_exits(Wave& wave, const Map& map, const WaveSetup& setup) {
  wave.reset(map.rows(), map.columns(), map.passable_bits(), setup);
  for (const Position exit : map.exits()) wave.close(exit);
}

template <class AnyWave>
void watch_doorsteps(AnyWave& wave, const Map& map) {
  for_each_doorstep_run(map, [&](CellRun run) { wave.watch(run); });
}

template <class AnyWave>
void seed_fires(AnyWave& wave, Team team, const Map& map) {
  for (const CellRun& run : map.fire_runs()) wave.seed(team, run);
}

}  // namespace wayout::detail
