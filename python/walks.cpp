#include "bindings.hpp"
#include "core/text/decimal.hpp"
#include "problems/fire/fire.hpp"
#include "views/formatted.hpp"
#include "views/route_scene.hpp"
#include "wayout/distance.hpp"

namespace wayout::python {
namespace {

using namespace py::literals;

/// A result keeps what it was asked, but no copy of the costs.
struct Walk {
  Path path;
  Moves moves;
  py::object costs;
  py::object radius;
  std::int64_t edits;

  [[nodiscard]] bool is_outdated_on(const Place& place) const {
    return place.edits() != edits || std::ranges::any_of(path.cells, [&](Position cell) {
             return !place.ground().contains(cell) || place.ground().is_wall(cell);
           });
  }
};

struct FoundRoute : Walk {
  double length = 0;
  /// Few callers want the waypoints, so on a Terrain they are put off until they are read or it is edited.
  std::optional<std::vector<Position>> turns = std::nullopt;
  std::shared_ptr<std::function<void()>> find_turns = nullptr;
};

struct FoundEscape : Walk {
  std::vector<Source> starts;
  Blaze blaze;
};

py::object route_result(std::optional<Path> path, const Place& place, Moves moves, Any costs, Any radius) {
  if (!path) return py::none();
  const double length = path->length() * place.terrain().cell_size();
  auto found = std::make_unique<FoundRoute>(
      FoundRoute{{std::move(*path), moves, costs, radius, place.edits()}, length});
  if (place.prepared() == nullptr || !place.is_current()) {
    found->turns = waypoints(place.terrain(), found->path, moves);
  } else {
    found->find_turns = std::make_shared<std::function<void()>>(
        [&route = *found, terrain = place.shared_terrain()]() mutable {
          if (terrain != nullptr)
            route.turns = waypoints(*std::exchange(terrain, nullptr), route.path, route.moves);
        });
    place.prepared()->put_off(found->find_turns);
  }
  return py::cast(std::move(found));
}

py::object find_route(Any costs, Any start, Any goals, Any times, Any moves, Any cut_corners, Any radius) {
  const Place place(costs, radius);
  const std::vector<Source> starts = place.sources(start, times, "start");
  const std::vector<Position> ends = place.floor_cells(goals, "goal").cells;
  const Moves ways = moves_of(moves, cut_corners);
  return route_result(
      place.search(
          ways, [&](const SearchOptions& options) { return route(place.terrain(), starts, ends, options); }),
      place, ways, costs, radius);
}

py::object find_descent(Any costs, Any field, Any start, Any moves, Any cut_corners, Any radius) {
  const Place place(costs, radius);
  const Position from = cell_of(start, place.ground(), "start");
  place.require_floor(from, "start");
  const Dense<double> values = field_of(field, place.ground(), "field");
  const Moves ways = moves_of(moves, cut_corners);
  return route_result(
      without_gil([&, span = span_of(values)] { return descend(place.terrain(), span, from, ways); }), place,
      ways, costs, radius);
}

py::object find_escape(Any costs, Any start, Any fires, Any exits, Any fire_speed, Any fire_times,
                       Any fire_costs, Any moves, Any cut_corners, Any radius) {
  const Place place(costs, radius);
  std::vector<Source> starts = place.sources(start, py::none(), "start");
  Blaze blaze(place, fires, exits, fire_speed, fire_times, fire_costs);
  const Moves ways = moves_of(moves, cut_corners);
  auto path = place.search(ways, [&](const SearchOptions& options) {
    return escape(place.terrain(), starts, blaze.emergency(), options);
  });
  if (!path) return py::none();
  return py::cast(FoundEscape{
      {std::move(*path), ways, costs, radius, place.edits()}, std::move(starts), std::move(blaze)});
}

py::object draw_route(const FoundRoute& found) {
  const Place place(found.costs, found.radius);
  if (found.is_outdated_on(place)) return py::none();
  const std::array starts{Source{found.path.cells.front()}};
  const Map map = marked_map(place.terrain(), starts, {&found.path.cells.back(), 1});
  views::Scene scene = views::route_scene(map, place.terrain(), starts, found.path, found.moves,
                                          place.is_in_metres(), views::Tables::kNone);
  if (found.find_turns != nullptr) (*found.find_turns)();
  scene.waypoints = found.turns.value();
  views::add_costs(scene);
  return png_of(scene);
}

py::object draw_escape(const FoundEscape& found) {
  const Place place(found.costs, found.radius);
  if (found.is_outdated_on(place)) return py::none();
  const auto size = place.is_in_metres() ? std::optional(place.terrain().cell_size()) : std::nullopt;
  const Map map = marked_map(place.terrain(), found.starts, found.blaze.exits, found.blaze.fires);
  views::Scene scene =
      problems::fire::scene(map, {place.terrain(), found.starts, found.blaze.emergency(), found.moves},
                            found.path, views::Tables::kForPicture, size);
  if (size) scene.measure_in_metres(*size);
  return png_of(scene);
}

std::string ends_of(const Path& path) {
  const auto pair = [](Position cell) { return formatted("({}, {})", cell.row, cell.column); };
  return formatted("{} cells from {} to {}", path.cells.size(), pair(path.cells.front()),
                   pair(path.cells.back()));
}

}  // namespace

void add_walks(py::module_& module) {
  py::class_<FoundRoute>(module, "Route", py::is_final(), "The result of `route` or `descend`.")
      .def_property_readonly(
          "cost", [](const FoundRoute& self) { return self.path.cost; }, "Of its steps, and its start time.")
      .def_readonly("length", &FoundRoute::length, "Of its steps, costs left out.")
      .def_property_readonly(
          "cells", [](const FoundRoute& self) { return array_of(self.path.cells); },
          "n by 2, from the start.")
      .def_property_readonly(
          "waypoints",
          [](const FoundRoute& self) {
            if (self.find_turns != nullptr) (*self.find_turns)();
            return array_of(self.turns.value());
          },
          "Some of the cells, n by 2. The straight lines between them keep clear of walls, and cost no more.")
      .def("__repr__",
           [](const FoundRoute& self) {
             return formatted("<Route of cost {}: {}>", detail::decimal(self.path.cost), ends_of(self.path));
           })
      .def("_repr_png_", draw_route);

  py::class_<FoundEscape>(module, "Escape", py::is_final(), "The result of `escape`.")
      .def_property_readonly(
          "minutes", [](const FoundEscape& self) { return self.path.cost; }, "When the person is out.")
      .def_property_readonly(
          "cells", [](const FoundEscape& self) { return array_of(self.path.cells); },
          "n by 2, from the start to the exit or the map's edge.")
      .def("__repr__",
           [](const FoundEscape& self) {
             return formatted("<Escape in {} minutes: {}>", detail::decimal(self.path.cost),
                              ends_of(self.path));
           })
      .def("_repr_png_", draw_escape);

  module.def("route", find_route, "costs"_a, "start"_a, "goals"_a, py::kw_only(), "times"_a = py::none(),
             "moves"_a = 8, "cut_corners"_a = false, "radius"_a = 0,
             R"(route(costs, start, goals, *, times=None, moves=8, cut_corners=False, radius=0)
--

The cheapest Route from any start to any goal, or None. It keeps further than `radius` from every wall's centre.

>>> route([[1, 9, 1], [1, 1, 1]], (0, 0), (0, 2))
<Route of cost 2.828427: 3 cells from (0, 0) to (0, 2)>
)");
  module.def("descend", find_descent, "costs"_a, "field"_a, "start"_a, py::kw_only(), "moves"_a = 8,
             "cut_corners"_a = false, "radius"_a = 0,
             R"(descend(costs, field, start, *, moves=8, cut_corners=False, radius=0)
--

The Route down a field from `distances` or `spread`, or None if it does not reach `start`.

Give the options that made the field.

>>> hall = [[1, 1, 1]]
>>> descend(hall, distances(hall, (0, 0)), (0, 2)).cells.tolist()
[[0, 2], [0, 1], [0, 0]]
)");
  module.def(
      "escape", find_escape, "costs"_a, "start"_a, "fires"_a = py::tuple(), "exits"_a = py::tuple(),
      py::kw_only(), "fire_speed"_a = 1, "fire_times"_a = py::none(), "fire_costs"_a = py::none(),
      "moves"_a = 4, "cut_corners"_a = false, "radius"_a = 0,
      R"(escape(costs, start, fires=(), exits=(), *, fire_speed=1, fire_times=None, fire_costs=None, moves=4, cut_corners=False, radius=0)
--

The quickest Escape that is in each cell strictly before it burns, or None.

With no exits, the way out is a step off the map. A minute crosses one cell of cost 1. Costs slow only the walker,
unless the fire has `fire_costs` of its own.

>>> escape([[1, 1, 1, 1]], (0, 1), fires=(0, 0), exits=(0, 3)).minutes
2.0
)");
}

}  // namespace wayout::python
