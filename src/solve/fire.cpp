// Fire, as a race for cells between the person (the wave's runner) and the fire (its rival).
//
// While the fire is no faster, it loses nothing by stopping at the person's cells: whatever it could reach
// through one, the person reaches sooner. So each cell is visited once, and the first doorstep that the
// person takes is the way out. A faster fire can overtake, but if it does so anywhere on a route it also wins
// at the end of it. So the race is run at equal speeds, and each doorstep won is checked against a wave of
// fire alone.

#include "wayout/fire.hpp"

#include <algorithm>

#include "solve/exits.hpp"
#include "solve/latest_start.hpp"
#include "solve/scratch.hpp"
#include "wave/pocket.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

using detail::Hit;
using detail::Scratch;
using detail::Wave;

Position only_start(const Map& map) {
  if (map.starts().size() != 1) {
    throw InputError("Fire needs exactly one start, and this map has " + std::to_string(map.starts().size()));
  }
  map.require_floor(map.starts().front(), "start");
  return map.starts().front();
}

bool is_named_exit(const Map& map, Position cell) {
  return std::ranges::find(map.exits(), cell) != map.exits().end() && !map.is_wall(cell);
}

template <class AnyWave>
void line_up(AnyWave& wave, const Map& map) {
  for (const Position exit : map.exits()) wave.close(exit);
  detail::seed_fires(wave, detail::kRival, map);
  wave.seed(detail::kRunner, {map.starts().front(), 1});
}

void start_race(Wave& wave, const Map& map, Speed fire, bool trail) {
  wave.reset(map.rows(), map.columns(), map.passable_bits(),
             {.rival_pace = fire.is_fast() ? Speed{} : fire, .trail = trail});
  detail::watch_doorsteps(wave, map);
  line_up(wave, map);
}

template <int kWords>
std::optional<std::int64_t> minutes_in_pocket(const Map& map) {
  detail::Pocket<kWords> pocket(map.rows(), map.columns(), map.passable_bits());
  if (map.exits().empty()) {
    pocket.watch_border(map.rows());
  } else {
    detail::watch_doorsteps(pocket, map);
  }
  line_up(pocket, map);
  const auto level = pocket.first_hit();
  return level ? std::optional(*level + 1) : std::nullopt;
}

// How far doorsteps are from the fire. It spreads only as far as the questions need.
class FireDistances {
 public:
  FireDistances(Scratch& scratch, const Map& map)
      : wave_(scratch.fire_wave), burnt_(scratch.levels), map_(map) {}

  /// The fire's steps to `doorstep`, or some number above `limit`; nothing if it never comes.
  std::optional<std::int64_t> steps_to(Position doorstep, std::int64_t limit) {
    if (!std::exchange(started_, true)) start();
    for (;;) {
      if (const std::int64_t* steps = burnt_.find(map_.index(doorstep))) return *steps;
      if (!wave_.running()) return std::nullopt;
      if (wave_.level() > limit) return wave_.level();
      for (const Hit& hit : wave_.advance()) burnt_.try_add(map_.index(hit.cell), hit.level);
    }
  }

 private:
  void start() {
    burnt_.clear();
    detail::reset_without_exits(wave_, map_, {});
    detail::watch_doorsteps(wave_, map_);
    detail::seed_fires(wave_, detail::kRunner, map_);
  }

  Wave& wave_;
  detail::FlatTable<std::int64_t>& burnt_;
  const Map& map_;
  bool started_ = false;
};

std::optional<Hit> first_safe_doorstep(Scratch& scratch, const Map& map, Speed fire, bool trail) {
  start_race(scratch.wave, map, fire, trail);
  FireDistances distances(scratch, map);
  while (scratch.wave.running()) {
    for (const Hit& hit : scratch.wave.advance()) {
      if (!fire.is_fast()) return hit;
      const std::int64_t spread = fire.steps_by(hit.level);
      const auto steps = distances.steps_to(hit.cell, spread);
      if (!steps || *steps > spread) return hit;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::int64_t> escape_minutes(const Map& map, Speed fire, Workspace* workspace) {
  if (is_named_exit(map, only_start(map))) return 0;
  if (!fire.is_fast() && !fire.is_slow()) {
    if (detail::fits_in_pocket(map.rows(), map.columns(), 2)) return minutes_in_pocket<2>(map);
    if (detail::fits_in_pocket(map.rows(), map.columns(), 4)) return minutes_in_pocket<4>(map);
  }
  const auto doorstep = first_safe_doorstep(*detail::ScratchLease(workspace), map, fire, false);
  return doorstep ? std::optional(doorstep->level + 1) : std::nullopt;
}

std::optional<Escape> escape(const Map& map, Speed fire, Workspace* workspace) {
  const Position start = only_start(map);
  if (is_named_exit(map, start)) return Escape{0, Route(start)};
  const detail::ScratchLease scratch(workspace);
  const auto doorstep = first_safe_doorstep(*scratch, map, fire, true);
  if (!doorstep) return std::nullopt;
  Escape found{doorstep->level + 1, scratch->wave.route_from(*doorstep)};
  found.route.reverse();
  const auto* last_step = std::ranges::find_if(
      kDirections, [&](Direction way) { return is_named_exit(map, moved(doorstep->cell, way)); });
  if (last_step != kDirections.end()) found.route.extend(*last_step);
  return found;
}

std::optional<std::int64_t> latest_start(const Map& map, Speed fire, Workspace* workspace) {
  const Position start = only_start(map);
  if (is_named_exit(map, start)) return kForever;
  const detail::ScratchLease scratch(workspace);
  if (fire.is_slow()) {
    if (!first_safe_doorstep(*scratch, map, fire, false)) return std::nullopt;
    return detail::latest_start_before_slow_fire(*scratch, map, fire, start);
  }

  // Only the end of a route can be too late, so each doorstep allows its own spare minutes.
  start_race(scratch->wave, map, fire, false);
  FireDistances distances(*scratch, map);
  std::int64_t latest = -1;
  while (scratch->wave.running()) {
    for (const Hit& hit : scratch->wave.advance()) {
      const auto steps = distances.steps_to(hit.cell, kForever);
      if (!steps) return kForever;
      latest = std::max(latest, fire.minute_of(*steps) - 1 - hit.level);
    }
  }
  return latest < 0 ? std::nullopt : std::optional(latest);
}

}  // namespace wayout
