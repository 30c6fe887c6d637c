// A result as data, in the one form that every view draws. A view knows nothing of the problem behind it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "views/text.hpp"
#include "wayout/field.hpp"
#include "wayout/map.hpp"
#include "wayout/terrain.hpp"

namespace wayout::views {

/// What a layer shows for a cell that has no value. kInfinity is forever.
inline constexpr double kNoValue = -kInfinity;

/// A field, and what its numbers mean.
struct Layer {
  enum class Look : std::uint8_t { kRamp, kFire, kRegions };

  Text name;
  /// Its name once its numbers are in metres; empty if they cannot be.
  Text name_in_metres = {};
  Look look = Look::kRamp;
  /// Whether a replay shows only the values up to its clock.
  bool follows_clock = true;
  /// One of these two is filled, as the library's fields are.
  std::vector<std::int32_t> wholes = {};
  std::vector<double> reals = {};
  /// What each is multiplied by.
  double unit = 1;

  [[nodiscard]] double at(std::int64_t index) const {
    if (wholes.empty()) return reals[index] == kInfinity ? kNoValue : reals[index] * unit;
    return wholes[index] == kUnreached        ? kNoValue
           : wholes[index] == kForeverInField ? kInfinity
                                              : wholes[index] * unit;
  }
  /// The least and the largest of its numbers and 0.
  [[nodiscard]] std::pair<double, double> range() const;
};

/// What a problem calls the things on its maps.
struct Names {
  Text floor = say("floor");
  Text wall = say("wall");
  Text door = say("door");
  Text start = say("start");
  Text prisoner = say("prisoner");
  Text fire = say("fire");
  Text exit = say("exit");
  Text opened = say("opened");
  Text to_open = say("Doors to open:");

  /// For a cell of cells.hpp.
  [[nodiscard]] const Text& of(char cell) const;
};

/// A sentence, and what the viewer shows with it.
struct LessonStep {
  Text text;
  int layer = 0;
  /// kInfinity is the end.
  double time = kInfinity;
  bool shows_answer = false;
};

struct Scene {
  const Map& map;
  Text headline;
  /// What a replay counts as it runs.
  Text clock = say("Up to");
  Names names = {};
  /// Whether the map is worth drawing with its routes and marks, apart from the layers.
  bool has_plan = true;
  /// Sentences that say why.
  std::vector<Text> notes = {};
  std::vector<LessonStep> lesson = {};

  /// A picture is coloured by the first, and a page opens on `first_shown`, or on the bare map for -1.
  std::vector<Layer> layers = {};
  int first_shown = 0;

  /// Whether it is a race. The first layer, if any, is then when each cell burns.
  bool is_race = false;
  /// The minute at which the person is out.
  std::optional<double> finish = {};
  /// With no way out: the layer of the minutes at which the person can be in each cell, and the cells next to
  /// those.
  std::optional<int> reach = {};
  std::vector<Position> cut_off = {};

  std::vector<Route> routes = {};
  /// A walk whose steps may be diagonal; in a race, with the minute of each.
  std::vector<Position> path = {};
  std::vector<double> minutes = {};
  std::vector<Position> waypoints = {};
  /// Whether a walk that ends on the border goes on off the map.
  bool steps_off = false;

  std::vector<Position> opened = {};
  /// 0 if walls are solid.
  int wall_cost = 0;
  std::optional<Position> meeting = {};
  /// A cell to draw the eye to.
  std::optional<Position> marked = {};

  /// The same walls with costs and perhaps a radius, if there are any.
  const Terrain* terrain = nullptr;
  /// Metres, if the map has a scale.
  std::optional<double> cell_size = {};

  /// Keeps `map` alive, if the scene made it.
  std::shared_ptr<const Map> own_map = nullptr;

  /// Adds a layer whose wholes `fill` writes.
  template <class Fill>
  Layer& add_layer(Layer layer, Fill&& fill) {
    layer.wholes.resize(map.cells());
    fill(layer.wholes);
    return layers.emplace_back(std::move(layer));
  }
  template <class Fill>
  Layer& add_real_layer(Layer layer, Fill&& fill) {
    layer.reals.resize(map.cells());
    fill(layer.reals);
    return layers.emplace_back(std::move(layer));
  }

  /// How a walk that ends in this cell leaves the map, if it does.
  [[nodiscard]] std::optional<Direction> way_off(Position last) const {
    for (const Direction way : kDirections) {
      if (steps_off && !map.contains(moved(last, way))) return way;
    }
    return std::nullopt;
  }

  /// Whether a cell is floor that the walker's radius closes.
  [[nodiscard]] bool is_narrow(Position cell) const {
    return terrain != nullptr && terrain->ground().is_wall(cell) && !map.is_wall(cell);
  }
  [[nodiscard]] bool has_radius() const {
    return terrain != nullptr && &terrain->solid() != &terrain->ground();
  }
  /// Gives it a scale, and turns its steps and minutes into metres walked.
  void measure_in_metres(double size);
};

/// Tables cost up to eight bytes a cell each, so a view says what it needs them for.
enum class Tables : std::uint8_t { kNone, kForPicture, kForNotes, kAll };

/// On a copy of the map, with a start at its top left and an exit at its bottom right unless they are walls.
Scene corner_to_corner(Map map, Text headline);

/// `cell_size` is in metres.
Scene field_scene(const Map& map, Layer field, std::optional<double> cell_size);

}  // namespace wayout::views
