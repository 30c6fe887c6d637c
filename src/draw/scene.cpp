#include "draw/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/ascii.hpp"
#include "grid/opening_cost.hpp"
#include "solve/exits.hpp"
#include "wayout/field.hpp"

namespace wayout::draw {
namespace {

using detail::counted;

template <class Fill>
Layer make_layer(const Map& map, std::string name, Fill&& fill) {
  Layer layer{std::move(name), std::vector<std::int32_t>(map.cells())};
  fill(layer.values);
  return layer;
}

// The cells from which an exit is one step away and that the person could walk to, nearest first.
std::vector<std::pair<std::int32_t, Position>> reachable_doorsteps(const Map& map) {
  Map without_exits = map;
  for (const Position exit : map.exits()) without_exits.set_wall(exit);
  std::vector<std::int32_t> steps(map.cells());
  steps_field(without_exits, steps);
  std::vector<std::pair<std::int32_t, Position>> doorsteps;
  detail::for_each_doorstep(map, [&](Position cell) {
    if (steps[map.index(cell)] != kUnreached) doorsteps.emplace_back(steps[map.index(cell)], cell);
  });
  std::ranges::sort(doorsteps, [](const auto& a, const auto& b) {
    return a.first != b.first ? a.first < b.first : a.second < b.second;
  });
  doorsteps.erase(std::unique(doorsteps.begin(), doorsteps.end()), doorsteps.end());
  return doorsteps;
}

void say_why_impossible(Scene& scene) {
  constexpr std::size_t kMostListed = 5;
  const auto doorsteps = reachable_doorsteps(scene.map);
  if (doorsteps.empty()) {
    scene.notes.emplace_back("The start is walled in: no exit could be reached even without a fire.");
    return;
  }
  scene.notes.emplace_back("The fire closes every way out. The nearest, by the last cell before the exit:");
  for (const auto& [arrival, cell] : std::span(doorsteps).first(std::min(kMostListed, doorsteps.size()))) {
    const std::int32_t burns = scene.layers.front().values[scene.map.index(cell)];
    scene.notes.push_back(fmt::format("{} could be reached at minute {} and burns at minute {}{}.",
                                      to_string(cell), arrival, burns,
                                      burns > arrival    ? ", but the fire cuts every route to it"
                                      : burns == arrival ? "; the fire wins a tie"
                                                         : ""));
  }
  if (doorsteps.size() > kMostListed)
    scene.notes.push_back(fmt::format("{} more are further.", doorsteps.size() - kMostListed));
}

void say_how_close(Scene& scene) {
  const Route& route = scene.routes.front();
  scene.notes.push_back(
      fmt::format("The route runs from {} to {}{}.", to_string(route.front()), to_string(route.back()),
                  scene.map.exits().empty() ? ", and the step off the map takes the last minute" : ""));
  if (scene.layers.empty()) return;
  std::optional<std::int64_t> least;
  Position closest;
  std::int64_t minute = 0;
  for (const Position cell : route) {
    const std::int32_t burns = scene.layers.front().values[scene.map.index(cell)];
    if (burns != kUnreached && (!least || burns - minute <= *least)) {
      least = burns - minute;
      closest = cell;
    }
    ++minute;
  }
  scene.notes.push_back(least ? fmt::format("At its closest it is {} ahead of the fire, in cell {}.",
                                            counted(*least, "minute"), to_string(closest))
                              : "No fire ever reaches it.");
}

Layer sum_of_tables(const Scene& scene, int wall_cost) {
  const Map& map = scene.map;
  return make_layer(map, "Sum, a door counted once", [&](std::vector<std::int32_t>& sum) {
    for (Position cell; cell.row < map.rows(); ++cell.row) {
      for (cell.column = 0; cell.column < map.columns(); ++cell.column) {
        const std::int64_t at = map.index(cell);
        const std::array<std::int64_t, 3> counts{scene.layers[0].values[at], scene.layers[1].values[at],
                                                 scene.layers[2].values[at]};
        const std::int64_t own = detail::opening_cost(map, wall_cost, cell);
        const std::int64_t total =
            std::min<std::int64_t>(counts[0] + counts[1] + counts[2] - 2 * own, kForeverInField - 1);
        sum[at] = std::ranges::min(counts) == kUnreached ? kUnreached : static_cast<std::int32_t>(total);
      }
    }
  });
}

// Many cells may share the least sum; the one named is where this plan's own walks join.
void say_where_they_meet(Scene& scene) {
  const auto value = [&](int layer, Position cell) {
    return scene.layers[layer].values[scene.map.index(cell)];
  };
  std::vector<bool> on_first_walk(scene.map.cells());
  for (const Position cell : scene.routes[0]) on_first_walk[scene.map.index(cell)] = true;
  for (const Position cell : scene.routes[1]) {
    if (!on_first_walk[scene.map.index(cell)] || value(3, cell) != scene.answer) continue;
    scene.meeting = cell;
    const std::int64_t extra =
        std::int64_t{value(0, cell)} + value(1, cell) + value(2, cell) - value(3, cell);
    scene.notes.push_back(fmt::format("The three meet at {}, where the sum is least: {} + {} + {}{} = {}.",
                                      to_string(cell), value(0, cell), value(1, cell), value(2, cell),
                                      extra > 0 ? fmt::format(" - {} (its door is paid once)", extra) : "",
                                      value(3, cell)));
    return;
  }
  const std::int32_t first = value(0, scene.routes[0].front());
  const std::int32_t second = value(0, scene.routes[1].front());
  if (first + second == scene.answer) {
    scene.notes.push_back(fmt::format("The three meet outside, where the sum is least: 0 + {} + {} = {}.",
                                      first, second, first + second));
    return;
  }
  // The walks share a room but no cell of it.
  for (const Position cell : scene.routes[1]) {
    if (value(3, cell) != scene.answer) continue;
    scene.meeting = cell;
    scene.notes.push_back(
        fmt::format("The three meet at {}, where the sum is least: {}.", to_string(cell), value(3, cell)));
    return;
  }
}

void say_who_is_sealed(Scene& scene) {
  const auto& prisoners = scene.map.prisoners();
  const auto sealed = std::ranges::find_if(
      prisoners, [&](Position cell) { return scene.layers[0].values[scene.map.index(cell)] == kUnreached; });
  scene.notes.push_back(
      fmt::format("The prisoner at {} is walled in: no doors lead there from outside.", to_string(*sealed)));
}

}  // namespace

std::int32_t Layer::largest() const {
  std::int32_t most = 0;
  for (const std::int32_t value : values) most = std::max(most, value == kForeverInField ? 0 : value);
  return most;
}

Scene fire_scene(const Map& map, Speed fire, const std::optional<Escape>& escape, Tables tables) {
  Scene scene{Problem::kFire, map, escape ? "Out in " + counted(escape->minutes, "minute") : "No way out"};
  if (fire.is_fast() || fire.is_slow()) scene.headline += " at fire speed " + to_string(fire);
  if (tables != Tables::kNone) {
    scene.layers.push_back(make_layer(map, kBurnName, [&](auto& out) { fire_field(map, out, fire); }));
    scene.layers.back().is_fire = true;
  }
  if (tables == Tables::kAll)
    scene.layers.push_back(make_layer(map, kStepsName, [&](auto& out) { steps_field(map, out); }));
  if (escape) {
    scene.answer = escape->minutes;
    scene.routes.push_back(escape->route);
    say_how_close(scene);
  } else if (tables != Tables::kNone) {
    say_why_impossible(scene);
  }
  return scene;
}

void add_latest_start(Scene& scene, Speed fire, std::optional<std::int64_t> latest, Tables tables) {
  if (latest)
    scene.headline +=
        *latest == kForever ? "; can wait forever" : fmt::format("; latest start minute {}", *latest);
  if (tables != Tables::kAll) return;
  scene.layers.push_back(
      make_layer(scene.map, kLatestStartName, [&](auto& out) { latest_start_field(scene.map, out, fire); }));
}

Scene jailbreak_scene(const Map& map, int wall_cost, const std::optional<Jailbreak>& plan, Tables tables) {
  Scene scene{Problem::kJailbreak, map, "No way out"};
  const auto add_table = [&](std::string name, std::optional<Position> from) {
    scene.layers.push_back(make_layer(map, std::move(name), [&](auto& out) {
      doors_field(map, out, {from, wall_cost});
    }));
  };
  if (tables != Tables::kNone) add_table(kDoorsName, std::nullopt);
  const bool has_sum = tables == Tables::kAll && map.prisoners().size() == 2;
  if (has_sum) {
    for (const Position prisoner : map.prisoners())
      add_table("Doors from the prisoner at " + to_string(prisoner), prisoner);
    scene.layers.push_back(sum_of_tables(scene, wall_cost));
  }
  if (!plan) {
    if (tables != Tables::kNone) say_who_is_sealed(scene);
    return scene;
  }
  const auto doors = std::ssize(plan->doors);
  scene.headline = "Open " + counted(doors, "door") +
                   (doors == plan->cost ? "" : fmt::format(" at a cost of {}", plan->cost));
  scene.answer = plan->cost;
  scene.routes = plan->routes;
  scene.opened = plan->doors;
  if (has_sum) say_where_they_meet(scene);
  if (map.prisoners().size() > 2) {
    scene.notes.emplace_back(
        "With more than two prisoners the ways join in several places, so no one table shows the answer.");
  }
  return scene;
}

Scene field_scene(const Map& map, Layer field) {
  Scene scene{Problem::kField, map, field.name};
  const auto reached =
      std::ranges::count_if(field.values, [](std::int32_t value) { return value != kUnreached; });
  scene.notes.push_back(
      fmt::format("{} of {} cells have a value; the largest is {}.", reached, map.cells(), field.largest()));
  scene.layers.push_back(std::move(field));
  return scene;
}

}  // namespace wayout::draw
