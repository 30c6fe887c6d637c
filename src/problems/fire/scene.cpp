#include <algorithm>

#include "core/text/decimal.hpp"
#include "core/tiles/footing.hpp"
#include "problems/fire/fire.hpp"
#include "views/route_scene.hpp"
#include "wayout/distance.hpp"
#include "wayout/error.hpp"

namespace wayout::problems::fire {
namespace {

using detail::Footing;
using views::brief;
using views::kNoValue;
using views::Layer;
using views::say;
using views::Scene;
using views::Tables;
using views::Text;

// Past this many cells, a table of minutes or a list of a route's cells takes too much memory for a view.
constexpr std::int64_t kMostCells = 30'000'000;

Text minutes(double count) {
  return count == 1 ? views::counted(1, "{} minute", "{} minutes") : say("{} minutes", brief(count));
}

Scene opening(const Map& map, Speed fire, std::optional<double> finish, std::optional<double> cell_size) {
  Scene race{
      .map = map, .headline = say("No way out"), .clock = say("Minute"), .is_race = true, .finish = finish};
  if (finish)
    race.headline = cell_size ? say("Out in the time of a {} m walk", brief(*finish * *cell_size))
                              : say("Out in {}", minutes(*finish));
  if (!fire.is_walking_pace()) race.headline = say("{} at fire speed {}", race.headline, to_string(fire));
  race.steps_off = finish && map.exits().empty();
  return race;
}

void say_how_close(Scene& scene) {
  const std::vector<Position>& path = scene.path;
  scene.notes.push_back(
      !scene.steps_off ? say("The route runs from {} to {}.", path.front(), path.back())
      : path.size() == 1
          ? say("The start is on the border, so one step off the map gets out.")
          : say("The route runs from {} to {}, and then steps off the map.", path.front(), path.back()));
  if (scene.layers.empty()) return;
  Source closest{{}, kInfinity};
  for (std::size_t i = 0; i < path.size(); ++i) {
    const double burns = scene.layers.front().at(scene.map.index(path[i]));
    if (burns != kNoValue && burns - scene.minutes[i] <= closest.time)
      closest = {path[i], burns - scene.minutes[i]};
  }
  scene.notes.push_back(closest.time == kInfinity
                            ? say("No fire ever reaches it.")
                            : say("At its closest it is {} ahead of the fire, in cell {}.",
                                  minutes(closest.time), closest.cell));
}

/// A step that the fire forbids.
struct CutOff {
  Position cell;
  Position from;
  double arrival;
  double burns;

  [[nodiscard]] Text sentence() const {
    const bool is_a_tie = arrival - burns <= kTie * std::abs(arrival);
    const auto written = !is_a_tie && brief(arrival) == brief(burns) ? detail::decimal : brief;
    return say(is_a_tie ? "{} could be reached at minute {} and burns at minute {}; the fire wins a tie."
                        : "{} could be reached at minute {} and burns at minute {}.",
               cell, written(arrival), written(burns));
  }
};

// Those nearest to a way out come first, and among them the narrowest misses.
std::vector<CutOff> find_cut_offs(const Race& race, std::span<const double> safe, const Layer& burns) {
  const Footing footing = Footing::of(race.terrain, race.moves);
  const Ground& ground = *footing.ground;
  std::vector<std::int32_t> to_go(ground.cells());
  exit_field(race.terrain.solid(), {.exits = race.emergency.exits}, to_go);
  std::vector<CutOff> found;
  for (Position cell; cell.row < ground.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < ground.columns(); ++cell.column) {
      if (safe[ground.index(cell)] == kInfinity) continue;
      footing.for_each_move(cell, [&](Position next) {
        if (safe[ground.index(next)] == kInfinity)
          found.push_back({next, cell, safe[ground.index(cell)] + footing.step(cell, next),
                           burns.at(ground.index(next))});
      });
    }
  }
  std::ranges::sort(found, {}, [](const CutOff& step) {
    return std::tuple(step.cell.row, step.cell.column, step.arrival);
  });
  found.erase(std::ranges::unique(found, {}, &CutOff::cell).begin(), found.end());
  std::ranges::stable_sort(found, {}, [&](const CutOff& step) {
    const std::int32_t steps = to_go[ground.index(step.cell)];
    return std::tuple(steps == kUnreached, steps, step.arrival - step.burns, -step.arrival);
  });
  return found;
}

void show_how_far(Scene& scene, const Race& race) {
  if (!escape(race.terrain, race.starts, {.exits = race.emergency.exits}, {race.moves}))
    return scene.notes.push_back(
        say("The start is walled in: no exit could be reached even without a fire."));
  scene.notes.push_back(say("The fire closes every way out."));
  if (scene.map.cells() > kMostCells) return;
  scene.reach = static_cast<int>(scene.layers.size());
  const std::vector<double>& safe =
      scene
          .add_real_layer(
              {say("Minute the person can get there"), say("Metres the person can get")},
              [&](auto& out) { safe_times(race.terrain, race.starts, race.emergency, out, {race.moves}); })
          .reals;
  const std::vector<CutOff> cut_offs = find_cut_offs(race, safe, scene.layers.front());
  if (cut_offs.empty()) return scene.notes.push_back(say("The start is alight before the person can move."));

  Terrain in_cells = race.terrain;  // as minutes are
  in_cells.set_cell_size(1);
  scene.path = descend(in_cells, safe, cut_offs.front().from, race.moves).value().cells;
  std::ranges::reverse(scene.path);
  for (const Position cell : scene.path) scene.minutes.push_back(safe[scene.map.index(cell)]);
  scene.notes.push_back(say(
      "Toward a way out, the person can get to {} by minute {}. Every way on is cut off:", scene.path.back(),
      brief(scene.minutes.back())));
  constexpr std::size_t kMostListed = 3;
  for (const CutOff& step : cut_offs) {
    if (scene.cut_off.size() < kMostListed) scene.notes.push_back(step.sentence());
    scene.cut_off.push_back(step.cell);
  }
  if (cut_offs.size() > kMostListed)
    scene.notes.push_back(say("Other cells that are cut off: {}.", cut_offs.size() - kMostListed));
}

std::vector<Source> sources(const std::vector<Position>& cells) {
  std::vector<Source> timed(cells.size());
  std::ranges::transform(cells, timed.begin(), [](Position cell) { return Source{cell}; });
  return timed;
}

void add_lesson(Scene& scene) {
  const double walk = scene.minutes.empty() ? 0 : scene.minutes.back();
  const double midway = std::ceil(walk / 2);
  scene.lesson = {
      {say("Start with the fire alone. Put every burning cell in one queue, at minute 0."), 0, 0},
      {say("A breadth-first search takes cells in order of time. So the first time it reaches a cell is the "
           "minute that cell burns, however many fires there are."),
       0, midway},
      {say("The same search from the start gives the person's earliest minute in each cell. Coming later "
           "never helps, since a cell that burns stays burning."),
       1, midway},
      {say("The person may enter a cell only strictly before it burns: the fire wins a tie. Point at a cell "
           "to compare its two numbers."),
       0, midway, true},
      {say("At equal speeds, one queue can run the whole race: the fires first, then the person, and each "
           "cell goes to whoever takes it first. The fire loses nothing by stopping at the person's cells, "
           "as the person is sooner everywhere beyond them."),
       0, walk, true},
      {say("The first way out that the person takes is the quickest. If the person's cells run out first, "
           "there is none."),
       0, scene.finish.value_or(kInfinity), true},
  };
}

}  // namespace

Layer burn_layer() {
  return {say("Minute it burns"), say("Metres walked when it burns"), Layer::Look::kFire};
}
Layer steps_layer() { return {say("Steps from the start"), say("Metres from the start")}; }
Layer latest_start_layer() {
  return {say("Latest start"), say("Latest start, in metres of walking"), Layer::Look::kRamp, false};
}

Scene scene(const Map& map, Speed fire, const std::optional<Escape>& escape, Tables tables,
            std::optional<double> cell_size) {
  Scene shown = opening(map, fire, escape ? std::optional<double>(escape->minutes) : std::nullopt, cell_size);
  if (tables != Tables::kNone) {
    shown.add_layer(burn_layer(), [&](auto& out) { fire_field(map, out); }).unit =
        static_cast<double>(fire.minutes()) / static_cast<double>(fire.cells());
  }
  if (tables == Tables::kAll) shown.add_layer(steps_layer(), [&](auto& out) { steps_field(map, out); });
  if (escape && std::ssize(escape->route) > kMostCells) {
    shown.routes.push_back(escape->route);
  } else if (escape) {
    shown.path.assign(escape->route.begin(), escape->route.end());
    for (std::size_t i = 0; i < shown.path.size(); ++i) shown.minutes.push_back(static_cast<double>(i));
    say_how_close(shown);
  } else if (tables != Tables::kNone) {
    show_how_far(shown, {Terrain(map),
                         sources(map.starts()),
                         {sources(map.cells() > kMostCells ? std::vector<Position>() : map.fires()),
                          map.exits(), fire}});
  }
  if (tables == Tables::kAll) add_lesson(shown);
  return shown;
}

Scene scene(const Map& map, const Race& race, const std::optional<Path>& path, Tables tables,
            std::optional<double> cell_size) {
  Scene shown =
      opening(map, race.emergency.speed, path ? std::optional(path->cost) : std::nullopt, cell_size);
  shown.terrain = &race.terrain;
  if (tables != Tables::kNone)
    shown.add_real_layer(burn_layer(),
                         [&](auto& out) { burn_times(race.terrain, race.emergency, out, {race.moves}); });
  if (tables == Tables::kAll) {
    shown.add_real_layer({say("Minutes from the start, with no fire"), say("Metres from the start")},
                         [&](auto& out) { safe_times(race.terrain, race.starts, {}, out, {race.moves}); });
    views::add_costs(shown);
  }
  if (path) {
    const Footing footing = Footing::of(race.terrain, race.moves);
    shown.path = path->cells;
    shown.minutes.assign(shown.path.size(),
                         path->cost - (shown.steps_off ? footing.cost(shown.path.back()) : 0));
    for (std::size_t i = shown.path.size() - 1; i > 0; --i)
      shown.minutes[i - 1] = shown.minutes[i] - footing.step(shown.path[i - 1], shown.path[i]);
    say_how_close(shown);
  } else if (tables != Tables::kNone) {
    show_how_far(shown, race);
  }
  const auto hidden =
      std::ranges::find_if(race.emergency.fires, [&](const Source& fire) { return map.is_wall(fire.cell); });
  if (hidden != race.emergency.fires.end())
    shown.notes.push_back(
        say("A fire starts at {}, which is drawn as a wall, as it is one to the walker.", hidden->cell));
  if (tables == Tables::kAll) add_lesson(shown);
  return shown;
}

void varied_scene(const Map& map, Speed fire, Moves moves, const std::function<void(const Scene&)>& show) {
  if (moves == Moves::kFour && !map.has_door_costs())
    return show(scene(map, fire, escape(map, fire), Tables::kAll));
  Terrain terrain(map);
  for (std::int64_t i = 0; map.has_door_costs() && i < map.cells(); ++i) {
    if (const int cost = map.door_cost(map.position(i))) terrain.set_cost(map.position(i), cost);
  }
  const std::vector<Source> starts = sources(map.starts());
  const std::vector<Source> fires = sources(map.fires());
  const Race race{terrain, starts, {fires, map.exits(), fire}, moves};
  show(scene(map, race, escape(terrain, starts, race.emergency, {moves}), Tables::kAll));
}

void add_latest_start(Scene& scene, Speed fire, std::optional<std::int64_t> latest, Tables tables) {
  if (latest)
    scene.headline +=
        "; " + (*latest == kForever ? say("can wait forever") : say("latest start minute {}", *latest));
  if (latest > 0 && latest != kForever)
    scene.notes.push_back(
        say("The route that is shown sets out at minute 0; a later start may need another."));
  if (tables != Tables::kAll) return;
  try {
    scene.add_layer(latest_start_layer(), [&](auto& out) { latest_start_field(scene.map, out, fire); });
  } catch (const InputError&) {
    scene.notes.push_back(say("There is no table of latest starts, as they are too large for one."));
  }
}

}  // namespace wayout::problems::fire
