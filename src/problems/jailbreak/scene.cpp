#include <algorithm>

#include "core/grid/opening_cost.hpp"
#include "problems/jailbreak/jailbreak.hpp"
#include "wayout/error.hpp"

namespace wayout::problems::jailbreak {
namespace {

using views::say;
using views::Scene;
using views::Tables;
using views::Text;

void add_table(Scene& scene, std::optional<Position> from) {
  scene.add_layer(doors_layer(from), [&](auto& out) {
    try {
      doors_field(scene.map, out, {from, scene.wall_cost});
    } catch (const InputError&) {
      scene.notes.push_back(say("Cells that cost more than 1,000,000,000 are shown as unreached."));
    }
  });
}

void add_sum_of_tables(Scene& scene) {
  const Map& map = scene.map;
  scene.add_layer({say("Sum, a door counted once")}, [&](std::vector<std::int32_t>& sum) {
    for (Position cell; cell.row < map.rows(); ++cell.row) {
      for (cell.column = 0; cell.column < map.columns(); ++cell.column) {
        const std::int64_t at = map.index(cell);
        const std::array<std::int64_t, 3> counts{scene.layers[0].wholes[at], scene.layers[1].wholes[at],
                                                 scene.layers[2].wholes[at]};
        const std::int64_t own = detail::opening_cost(map, scene.wall_cost, cell);
        const std::int64_t total =
            std::min<std::int64_t>(counts[0] + counts[1] + counts[2] - 2 * own, kForeverInField - 1);
        sum[at] = std::ranges::min(counts) == kUnreached ? kUnreached : static_cast<std::int32_t>(total);
      }
    }
  });
}

// Many cells may share the least sum; the one named is where this plan's own walks join.
void say_where_they_meet(Scene& scene, std::int64_t answer) {
  const auto value = [&](int layer, Position cell) {
    return scene.layers[layer].wholes[scene.map.index(cell)];
  };
  std::vector<bool> on_first_walk(scene.map.cells());
  for (const Position cell : scene.routes[0]) on_first_walk[scene.map.index(cell)] = true;
  for (const Position cell : scene.routes[1]) {
    if (!on_first_walk[scene.map.index(cell)] || value(3, cell) != answer) continue;
    scene.meeting = cell;
    const std::int64_t extra =
        std::int64_t{value(0, cell)} + value(1, cell) + value(2, cell) - value(3, cell);
    scene.notes.push_back(say("The three meet at {}, where the sum is least: {} + {} + {}{} = {}.", cell,
                              value(0, cell), value(1, cell), value(2, cell),
                              extra > 0 ? " - " + say("{} (its door is paid once)", extra) : Text(),
                              value(3, cell)));
    return;
  }
  const std::int32_t first = value(0, scene.routes[0].front());
  const std::int32_t second = value(0, scene.routes[1].front());
  if (first + second == answer) {
    scene.notes.push_back(say("The three meet outside, where the sum is least: 0 + {} + {} = {}.", first,
                              second, first + second));
    return;
  }
  // The walks share a room but no cell of it.
  for (const Position cell : scene.routes[1]) {
    if (value(3, cell) != answer) continue;
    scene.meeting = cell;
    scene.notes.push_back(say("The three meet at {}, where the sum is least: {}.", cell, value(3, cell)));
    return;
  }
}

void mark_who_is_sealed(Scene& scene) {
  const Map& map = scene.map;
  std::vector<std::int32_t> steps(map.cells());
  exit_field(map, {}, steps);
  const auto sealed =
      std::ranges::find(map.prisoners(), kUnreached, [&](Position cell) { return steps[map.index(cell)]; });
  if (sealed == map.prisoners().end()) return;
  scene.marked = *sealed;
  scene.notes.push_back(say("The prisoner at {} is walled in: no doors lead there from outside.", *sealed));
}

void say_what_it_costs(Scene& scene, std::int64_t cost) {
  constexpr std::size_t kMostListed = 40;
  if (scene.wall_cost > 0) scene.notes.push_back(say("Breaking a wall costs {}.", scene.wall_cost));
  if (std::ssize(scene.opened) == cost || scene.opened.size() > kMostListed) return;
  std::vector<Text> costs;
  costs.reserve(scene.opened.size());
  for (const Position door : scene.opened)
    costs.push_back(say("{} at {}", detail::opening_cost(scene.map, scene.wall_cost, door), door));
  scene.notes.push_back(say("The cells to open cost {}: {} in all.", joined(costs, " + "), cost));
}

void add_lesson(Scene& scene) {
  scene.lesson = {
      {say("Only doors cost anything. So a search from outside first takes every cell that needs no door."),
       0, 0},
      {say("That is a 0-1 BFS: a free step goes to the front of a deque, and a door to its back. Cells then "
           "leave in order of the doors opened, which a plain queue would not give."),
       0, 1},
      {say("The first table is the fewest doors from outside to each cell. A sealed cell has no number, "
           "which is not the same as 0."),
       0},
      {say("The same search from the first prisoner gives a second table. Its ways may go round the "
           "outside."),
       1},
      {say("The second prisoner gives a third."), 2},
      {say("Any plan is three ways that meet in one cell: one from outside, and one from each prisoner. So "
           "add the three tables. In a door all three have paid, so it is taken off twice."),
       3},
      {say("The least sum is the answer. At a cell whose ways share more doors the sum is too high, but it "
           "is exact where they really part."),
       3, kInfinity, true},
  };
}

}  // namespace

views::Layer doors_layer(std::optional<Position> from) {
  return {from ? say("Doors from {}", *from) : say("Doors from outside")};
}

Scene scene(const Map& map, int wall_cost, const std::optional<Jailbreak>& plan, Tables tables) {
  Scene prison{.map = map,
               .headline = say("No way out"),
               .clock = say("Doors"),
               .first_shown = -1,
               .steps_off = true,
               .wall_cost = wall_cost};
  if (tables == Tables::kAll) add_table(prison, std::nullopt);
  const bool has_sum = tables == Tables::kAll && map.prisoners().size() == 2;
  if (has_sum) {
    for (const Position prisoner : map.prisoners()) add_table(prison, prisoner);
    add_sum_of_tables(prison);
    add_lesson(prison);
  }
  if (!plan) {
    if (tables != Tables::kNone) mark_who_is_sealed(prison);
    return prison;
  }
  const Text doors = views::counted(std::ssize(plan->doors), "{} door", "{} doors");
  prison.headline = wall_cost > 0 ? say("Open a way at a cost of {}", plan->cost)
                    : std::ssize(plan->doors) == plan->cost
                        ? say("Open {}", doors)
                        : say("Open {} at a cost of {}", doors, plan->cost);
  prison.routes =
      walks_out(map, map.prisoners(), plan->doors, has_sum ? Walks::kWhole : Walks::kUntilTheyJoin);
  prison.opened = plan->doors;
  say_what_it_costs(prison, plan->cost);
  if (has_sum) say_where_they_meet(prison, plan->cost);
  if (map.prisoners().size() > 2)
    prison.notes.push_back(say(
        "With more than two prisoners the ways join in several places, so no one table shows the answer."));
  return prison;
}

}  // namespace wayout::problems::jailbreak
