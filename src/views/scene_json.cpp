#include "views/scene_json.hpp"

#include <algorithm>

#include "core/grid/access.hpp"
#include "views/palette.hpp"

namespace wayout::views {
namespace {

using nlohmann::json;

// Floor is 0, and a door is its cost.
constexpr int kWallCode = 10;
constexpr int kNarrowCode = 11;
constexpr int kSlowCode = 12;

std::vector<double> ground_codes(const Scene& scene) {
  const Map& map = scene.map;
  const bool has_costs = scene.terrain != nullptr && detail::Access::costs(*scene.terrain) != nullptr;
  std::vector<double> codes;
  codes.reserve(map.cells());
  for (Position cell; cell.row < map.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < map.columns(); ++cell.column) {
      codes.push_back(map.is_wall(cell)       ? kWallCode
                      : scene.is_narrow(cell) ? kNarrowCode
                      : has_costs && scene.terrain->cost(cell) >
                                         std::max(detail::Access::cheapest(*scene.terrain), 1.0)
                          ? kSlowCode
                          : map.door_cost(cell));
    }
  }
  return codes;
}

json layer_json(const Layer& layer, std::int64_t cells, const NumberStore& store) {
  std::vector<double> numbers(cells);
  for (std::int64_t i = 0; i < cells; ++i) numbers[i] = layer.at(i);
  const auto grain = layer.wholes.empty() ? std::nullopt : std::optional(layer.unit);
  const auto [least, largest] = layer.range();
  return {{"name", layer.name},
          {"look", layer.look},
          {"followsClock", layer.follows_clock && layer.look != Layer::Look::kRegions},
          {"least", least},
          {"largest", largest},
          {"values", store(std::move(numbers), grain)}};
}

}  // namespace

void to_json(json& out, const Text& text) {
  out = {{"en", text.in(Tongue::kEnglish)}, {"ko", text.in(Tongue::kKorean)}};
}

json scene_json(const Scene& scene, const NumberStore& store) {
  const Map& map = scene.map;
  const auto stored = [&](const auto& cells) {
    std::vector<double> numbers;
    numbers.reserve(cells.size());
    for (const Position cell : cells) numbers.push_back(static_cast<double>(map.index(cell)));
    return store(std::move(numbers), 1);
  };
  const Names& names = scene.names;
  json data;
  data["headline"] = scene.headline;
  data["clock"] = scene.clock;
  data["notes"] = scene.notes;
  data["names"] = {{"floor", names.floor},
                   {"wall", names.wall},
                   {"door", names.door},
                   {"fire", names.fire},
                   {"exit", names.exit},
                   {"opened", names.opened},
                   {"person", map.prisoners().empty() ? names.start : names.prisoner}};
  data["rows"] = map.rows();
  data["columns"] = map.columns();
  data["cellSize"] = scene.cell_size.value_or(0);
  data["wallCost"] = scene.wall_cost;
  data["isRace"] = scene.is_race;
  data["finish"] = scene.finish ? json(*scene.finish) : json();
  data["stepsOff"] = scene.steps_off;
  data["firstShown"] = scene.first_shown;
  data["reach"] = scene.reach.value_or(-1);
  data["meeting"] = scene.meeting ? map.index(*scene.meeting) : -1;
  data["marked"] = scene.marked ? map.index(*scene.marked) : -1;
  data["ground"] = store(ground_codes(scene), 1);
  data["people"] = stored(map.prisoners().empty() ? map.starts() : map.prisoners());
  data["fires"] = stored(map.fires());
  data["exits"] = stored(map.exits());
  data["opened"] = stored(scene.opened);
  data["cutOff"] = stored(scene.cut_off);
  data["waypoints"] = stored(scene.waypoints);
  data["minutes"] = store(scene.minutes, std::nullopt);
  data["routes"] = data["layers"] = data["lesson"] = json::array();
  if (!scene.path.empty()) data["routes"].push_back(stored(scene.path));
  for (const Route& route : scene.routes) data["routes"].push_back(stored(route));
  for (const Layer& layer : scene.layers) data["layers"].push_back(layer_json(layer, map.cells(), store));
  for (const LessonStep& step : scene.lesson)
    data["lesson"].push_back({{"text", step.text},
                              {"layer", step.layer},
                              {"time", step.time},
                              {"showsAnswer", step.shows_answer}});
  return data;
}

json style_json() {
  json palette{{"door", kDoor},           {"opened", kOpened}, {"route", kRoute}, {"marked", kMarked},
               {"forever", kForeverSafe}, {"narrow", kNarrow}, {"slow", kSlow},   {"reach", kReach}};
  for (int step = 0; step < kRampSteps; ++step) {
    for (const bool is_fire : {false, true}) palette["looks"][is_fire ? 1 : 0].push_back(ramp(is_fire, step));
  }
  palette["looks"][2] = kRegionColours;
  json korean;
  for (const auto& [english, translated] : entries_under("In the browser"))
    korean[std::string(english)] = translated;
  return {{"palette", palette}, {"korean", korean}};
}

}  // namespace wayout::views
