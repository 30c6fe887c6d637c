#include "wayout/jailbreak.hpp"

#include <algorithm>

#include "solve/exits.hpp"
#include "solve/meeting.hpp"
#include "solve/scratch.hpp"
#include "steiner/steiner.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

using detail::Scratch;

// One wave from the border, through the floor and the opened doors, finds every prisoner's shortest walk.
std::vector<Route> walks_out(Scratch& scratch, const Map& map, const std::vector<Position>& doors) {
  detail::BitPlane& walkable = scratch.walkable;
  walkable = map.passable_bits();
  const std::size_t words = std::min(walkable.word_count(), map.door_bits().word_count());
  for (std::size_t i = 0; i < words; ++i) walkable.words()[i] &= ~map.door_bits().words()[i];
  for (const Position door : doors) walkable.set(map.index(door), true);

  detail::Wave& wave = scratch.wave;
  wave.reset(map.rows(), map.columns(), walkable, {.trail = true});
  auto& steps = scratch.levels;
  steps.clear();
  std::size_t missing = 0;
  for (const Position prisoner : map.prisoners()) {
    wave.watch({prisoner, 1});
    if (steps.try_add(map.index(prisoner), 0).second) ++missing;
  }
  detail::for_each_border_run(map.rows(), map.columns(), walkable,
                              [&](detail::CellRun run) { wave.seed(detail::kRunner, run); });
  while (missing > 0 && wave.running()) {
    for (const detail::Hit& hit : wave.advance()) {
      steps.try_add(map.index(hit.cell), 0).first = hit.level;
      --missing;
    }
  }
  std::vector<Route> routes;
  for (const Position prisoner : map.prisoners()) {
    routes.push_back(wave.route_from({prisoner, *steps.find(map.index(prisoner))}));
  }
  return routes;
}

Jailbreak plan_of(Scratch& scratch, const Map& map, std::int64_t cost, std::vector<Position> doors) {
  std::ranges::sort(doors, std::less{});
  std::vector<Route> routes = walks_out(scratch, map, doors);
  return {cost, std::move(doors), std::move(routes)};
}

std::optional<std::int64_t> least_cost(Scratch& scratch, const Map& map, const JailbreakOptions& options,
                                       std::vector<Position>* doors) {
  if (map.prisoners().empty()) throw InputError("Jailbreak needs at least one prisoner");
  for (const Position prisoner : map.prisoners()) map.require_floor(prisoner, "prisoner");
  detail::check_wall_cost(options.wall_cost);
  if (map.prisoners().size() <= 2) return detail::cheapest_meeting(scratch, map, options.wall_cost, doors);

  steiner::Outcome outcome = steiner::join_prisoners(map, options);
  if (!outcome.gave_up.empty()) {
    std::optional<Jailbreak> best;
    if (outcome.cost) best = plan_of(scratch, map, *outcome.cost, std::move(outcome.doors));
    throw GaveUp(outcome.gave_up, outcome.lower_bound, std::move(best));
  }
  if (doors != nullptr) *doors = std::move(outcome.doors);
  return outcome.cost;
}

}  // namespace

std::optional<std::int64_t> jailbreak_cost(const Map& map, const JailbreakOptions& options,
                                           Workspace* workspace) {
  return least_cost(*detail::ScratchLease(workspace), map, options, nullptr);
}

std::optional<Jailbreak> jailbreak(const Map& map, const JailbreakOptions& options, Workspace* workspace) {
  const detail::ScratchLease scratch(workspace);
  std::vector<Position> doors;
  const auto cost = least_cost(*scratch, map, options, &doors);
  if (!cost) return std::nullopt;
  return plan_of(*scratch, map, *cost, std::move(doors));
}

}  // namespace wayout
