// Walking down a field of least times. `TimeAt` gives the time of a cell that is on the map.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/grid/flat_table.hpp"
#include "core/tiles/footing.hpp"
#include "wayout/path.hpp"

namespace wayout::detail {

/// The earlier cell that gave this one its time, if there is one.
template <class TimeAt>
std::optional<Position> lower_neighbour(const Footing& footing, const TimeAt& time_at, Position cell) {
  const double time = time_at(cell);
  Source best{cell, kInfinity};
  footing.for_each_move(cell, [&](Position next) {
    const double before = time_at(next);
    const double arrival = before < time ? before + footing.step(next, cell) : kInfinity;
    if (arrival < best.time) best = {next, arrival};
  });
  return footing.is_as_good(best.time, time) ? std::optional(best.cell) : std::nullopt;
}

/// Steps that are too cheap to change so large a time leave level ground. This crosses it, to a cell that has
/// a lower neighbour or is one of `sources`, and returns whether there is one.
template <class TimeAt>
bool cross_level_ground(const Footing& footing, const TimeAt& time_at, std::span<const Source> sources,
                        std::vector<Position>& walk) {
  const Position first = walk.back();
  const double time = time_at(first);
  FlatTable<Position> came_from;
  std::vector<Position> queue;
  const auto reach_from = [&](Position cell) {
    footing.for_each_move(cell, [&](Position next) {
      if (time_at(next) == time && next != first &&
          footing.is_as_good(time + footing.step(next, cell), time) &&
          came_from.try_add(footing.ground->index(next), cell).second)
        queue.push_back(next);
    });
  };
  const auto is_source = [&](Position cell) {
    return std::ranges::any_of(
        sources, [&](const Source& source) { return source.cell == cell && source.time == time; });
  };
  if (!is_source(first)) reach_from(first);
  for (std::size_t head = 0; head < queue.size();) {
    Position cell = queue[head++];
    if (is_source(cell) || lower_neighbour(footing, time_at, cell)) {
      const auto before = std::ssize(walk);
      for (; cell != first; cell = *came_from.find(footing.ground->index(cell))) walk.push_back(cell);
      std::reverse(walk.begin() + before, walk.end());
      return true;
    }
    reach_from(cell);
  }
  return false;
}

/// Takes `walk` on to a lower cell or across level ground. False if it is at its source.
template <class TimeAt>
bool step_lower(const Footing& footing, const TimeAt& time_at, std::span<const Source> sources,
                std::vector<Position>& walk) {
  const std::optional<Position> next = lower_neighbour(footing, time_at, walk.back());
  if (next) walk.push_back(*next);
  return next || cross_level_ground(footing, time_at, sources, walk);
}

/// From a cell that was reached, down to its source. `walk` is scratch memory.
template <class TimeAt>
Path walk_down(const Footing& footing, const TimeAt& time_at, Position from, std::span<const Source> sources,
               std::vector<Position>& walk) {
  walk.assign(1, from);
  while (step_lower(footing, time_at, sources, walk)) {
  }
  Path path{walk};
  for (std::size_t i = walk.size() - 1; i > 0; --i) path.cost += footing.step(walk[i], walk[i - 1]);
  return path;
}

}  // namespace wayout::detail
