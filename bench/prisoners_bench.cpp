// The exact search, against the number of prisoners.

#include <format>
#include <print>

#include "measure.hpp"
#include "problems/kit/terrain.hpp"
#include "wayout/wayout.hpp"

namespace wayout::bench {
namespace {

constexpr double kBudgetSeconds = 2;
constexpr int kMaps = 3;

struct Kind {
  std::string_view name;
  Sketch (*terrain)(int, int, problems::Random&);
  int side;
  bool has_costs;
};

Map map_of(const Kind& kind, int prisoners, std::uint64_t seed) {
  problems::Random random(seed);
  const Sketch sketch = kind.terrain(kind.side, kind.side, random);
  Map map = sketch.to_map();
  for (const Position door : sketch.find_all(problems::kDoor))
    map.set_door(door, kind.has_costs ? random.between(1, 9) : 1);
  std::vector<std::int32_t> doors(map.cells());
  doors_field(map, doors);
  while (std::ssize(map.prisoners()) < prisoners) {
    const int index = random.below(map.cells());
    if (doors[index] == kUnreached) continue;
    map.set_floor(map.position(index));
    map.add_prisoner(map.position(index));
  }
  return map;
}

// No plain search is quick enough to compare with. Turning the map round changes the order of every step of
// the search, and the plan for that one must free every prisoner at the same cost.
void check_cost(const Map& map, std::optional<std::int64_t> cost) {
  Map turned(map.rows(), map.columns());
  const auto opposite = [&](Position cell) { return map.position(map.cells() - 1 - map.index(cell)); };
  for (std::int64_t i = 0; i < map.cells(); ++i) {
    const Position cell = map.position(i);
    if (map.is_wall(cell)) turned.set_wall(opposite(cell));
    if (map.door_cost(cell) > 0) turned.set_door(opposite(cell), map.door_cost(cell));
  }
  for (const Position prisoner : map.prisoners()) turned.add_prisoner(opposite(prisoner));
  std::int64_t paid = 0;
  const Jailbreak plan = jailbreak(turned).value();
  for (const Position door : plan.doors) paid += turned.door_cost(door);
  require_equal(cost == paid && plan.routes.size() == map.prisoners().size(), "many prisoners");
}

std::string time_search(const Kind& kind, int prisoners, std::uint64_t seed) {
  std::vector<double> times;
  int gave_up = 0;
  for (int i = 0; i < kMaps; ++i) {
    const Map map = map_of(kind, prisoners, seed + i);
    const detail::Stopwatch clock;
    std::optional<std::int64_t> cost;
    try {
      cost = jailbreak_cost(map, {.max_seconds = kBudgetSeconds});
    } catch (const GaveUp&) {
      ++gave_up;
    }
    times.push_back(clock.seconds());
    if (cost) check_cost(map, cost);
  }
  std::ranges::sort(times);
  const std::string median = 2 * gave_up > kMaps ? "" : std::format("{:.1f} ", times[kMaps / 2] * 1e3);
  return median + (gave_up > 0 ? std::format("({} gave up) ", gave_up) : "");
}

}  // namespace

void prisoners_section(const Settings& settings) {
  const std::vector<int> counts{2, 4, 8, 16, 32, 63};
  std::vector<std::string> columns{"Map"};
  for (const int count : counts) columns.push_back(std::to_string(count));
  print_header(std::format("Prisoners: median milliseconds over {} maps, with a budget of {} s", kMaps,
                           kBudgetSeconds),
               columns);
  for (const Kind& kind :
       {Kind{"rooms", problems::room_terrain, 600, false}, Kind{"rooms", problems::room_terrain, 600, true},
        Kind{"all doors", problems::door_terrain, 100, false},
        Kind{"all doors", problems::door_terrain, 100, true}}) {
    std::print("| {0} {1}x{1}, {2} |", kind.name, kind.side, kind.has_costs ? "costs 1-9" : "cost 1");
    for (const int count : counts) std::print(" {}|", time_search(kind, count, settings.seed));
    std::println();
  }
}

}  // namespace wayout::bench
