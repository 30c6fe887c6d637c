#include "views/scene.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text/cells.hpp"
#include "views/formatted.hpp"

namespace wayout::views {

std::pair<double, double> Layer::range() const {
  std::pair<double, double> range;
  for (std::size_t i = 0; i < wholes.size() + reals.size(); ++i) {
    const double value = at(i);
    if (value < range.first && value != kNoValue) range.first = value;
    if (value > range.second && value != kInfinity) range.second = value;
  }
  return range;
}

const Text& Names::of(char cell) const {
  switch (cell) {
    case text::kFloor: return floor;
    case text::kWall: return wall;
    case text::kStart: return start;
    case text::kPrisoner: return prisoner;
    case text::kFire: return fire;
    case text::kExit: return exit;
    default: return door;
  }
}

void Scene::measure_in_metres(double size) {
  cell_size = size;
  for (Layer& layer : layers) {
    if (layer.name_in_metres.empty()) continue;
    layer.name = std::exchange(layer.name_in_metres, {});
    layer.unit *= size;
  }
  if (!is_race) return;
  clock = say("Metres walked");
  for (double& minute : minutes) minute *= size;
  for (LessonStep& step : lesson) step.time *= size;
  if (finish) *finish *= size;
  notes.push_back(say("A minute is the time to walk one cell of {} m.", formatted("{:.9g}", size)));
}

Scene corner_to_corner(Map map, Text headline) {
  if (!map.is_wall({0, 0})) map.add_start({0, 0});
  if (const Position last{map.rows() - 1, map.columns() - 1}; !map.is_wall(last)) map.add_exit(last);
  const auto own = std::make_shared<const Map>(std::move(map));
  return {.map = *own, .headline = std::move(headline), .own_map = own};
}

Scene field_scene(const Map& map, Layer field, std::optional<double> cell_size) {
  Scene scene{.map = map, .headline = {}, .has_plan = false};
  const Layer& layer = scene.layers.emplace_back(std::move(field));
  if (cell_size) scene.measure_in_metres(*cell_size);
  scene.headline = layer.name;
  std::int64_t reached = 0;
  for (std::int64_t i = 0; i < map.cells(); ++i) reached += layer.at(i) != kNoValue ? 1 : 0;
  scene.notes.push_back(say("{} of {} cells have a value; the largest is {}.", reached, map.cells(),
                            brief(layer.range().second)));
  return scene;
}

}  // namespace wayout::views
