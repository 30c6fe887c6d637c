// Exits as the waves see them. An exit is closed to fire, and reaching it takes one step from a doorstep:
// a cell beside a named exit or, if none is named, on the border.
#pragma once

#include "core/grid/access.hpp"
#include "core/grid/marks.hpp"
#include "core/wave/wave.hpp"

namespace wayout::detail {

/// Calls `visit` with each doorstep that is no wall. Some may come more than once, or be named exits
/// themselves.
template <class Visit>
void for_each_doorstep(const Ground& ground, const Question& question, Visit&& visit) {
  const auto visit_unless_wall = [&](Position cell) {
    if (!ground.is_wall(cell)) visit(cell);
  };
  for (int row = 0; question.exits.empty() && row < ground.rows(); ++row) {
    const int stride = row == 0 || row == ground.rows() - 1 ? 1 : std::max(ground.columns() - 1, 1);
    for (std::int64_t column = 0; column < ground.columns(); column += stride)
      visit_unless_wall({row, static_cast<int>(column)});
  }
  for (const Position exit : question.exits) {
    if (ground.is_wall(exit)) continue;
    for (const Direction direction : kDirections) visit_unless_wall(moved(exit, direction));
  }
}

/// Resets a wave to the ground's cells in `passable`, with the named exits closed.
inline void reset_without_exits(Wave& wave, const Ground& ground, const BitPlane& passable,
                                const Question& question, const WaveSetup& setup) {
  wave.reset(ground.rows(), ground.columns(), passable, setup);
  for (const Position exit : question.exits) wave.close(exit);
}

template <class AnyWave>
void watch_doorsteps(AnyWave& wave, const Ground& ground, const Question& question) {
  if (question.exits.empty()) return wave.watch_border();
  for_each_doorstep(ground, question, [&](Position cell) { wave.watch({cell, 1}); });
}

template <class AnyWave>
void seed_fires(AnyWave& wave, Team team, const Ground& ground, const Question& question) {
  for_each_fire_run(ground, question, [&](CellRun run) { wave.seed(team, run); });
}

}  // namespace wayout::detail
