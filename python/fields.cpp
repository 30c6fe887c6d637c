#include "bindings.hpp"
#include "core/grid/marks.hpp"
#include "wayout/distance.hpp"

namespace wayout::python {
namespace {

std::vector<Position> exits_of(const Place& place, Any given) {
  auto [exits, are_a_mask] = place.solid().floor_cells(given, "exit");
  if (exits.empty() && are_a_mask)
    throw InputError("the mask of exits has no cell; leave it out to escape off the edge of the map");
  if (!exits.empty() &&
      std::ranges::all_of(exits, [&](Position cell) { return place.ground().is_wall(cell); }))
    place.require_floor(exits.front(), "exit");
  return std::move(exits);
}

}  // namespace

Blaze::Blaze(const Place& place, Any fires_given, Any exits_given, Any fire_speed, Any fire_times,
             Any fire_costs)
    : own(fire_costs.is_none() ? std::nullopt : std::optional(Place(fire_costs, py::none()))),
      fires(own.value_or(place.solid()).sources(fires_given, fire_times, "fire")),
      exits(exits_of(place, exits_given)),
      speed(speed_of(fire_speed)) {
  if (fires.empty()) return;
  std::vector<Position> sorted = exits;
  std::ranges::sort(sorted);
  for (const Source& fire : fires) detail::refuse_burning_exit(fire.cell, sorted);
}

namespace {

using namespace py::literals;

py::array find_distances(Any costs, Any sources, Any times, Any limit, Any out, Any moves, Any cut_corners,
                         Any radius) {
  const Place place(costs, radius, out);
  const std::vector<Source> starts = place.sources(sources, times, "source");
  py::array_t<double> field = output_for<double>(place.ground(), out);
  place.search(moves_of(moves, cut_corners),
               [&, values = span_of(field), most = real_of(limit, "limit")](const SearchOptions& options) {
                 distances(place.terrain(), starts, values, options, most);
               });
  return field;
}

py::array find_nearest(Any costs, Any sources, Any times, Any limit, Any moves, Any cut_corners, Any radius) {
  const Place place(costs, radius);
  const std::vector<Source> starts = place.sources(sources, times, "source");
  py::array_t<std::int32_t> field = output_for<std::int32_t>(place.ground());
  place.search(moves_of(moves, cut_corners),
               [&, values = span_of(field), most = real_of(limit, "limit")](const SearchOptions& options) {
                 std::vector<double> least(values.size());
                 distances(place.terrain(), starts, least, options, most);
                 nearest_sources(place.terrain(), starts, least, values, options);
               });
  return field;
}

py::array find_clearance(Any costs) {
  const Place place(costs, py::none());
  py::array_t<double> field = output_for<double>(place.ground());
  place.search({}, [&, values = span_of(field)](const SearchOptions& options) {
    clearance(place.terrain(), values, options);
  });
  return field;
}

py::array spread_field(Any costs, Any times, Any limit, Any moves, Any cut_corners, Any radius) {
  const Place place(costs, radius);
  py::array_t<double> field = field_of(times, place.ground(), "field").attr("copy")();
  place.search(moves_of(moves, cut_corners),
               [&, values = span_of(field), most = real_of(limit, "limit")](const SearchOptions& options) {
                 spread(place.terrain(), values, options, most);
               });
  return field;
}

py::tuple find_step_down(Any costs, Any field, Any start, Any moves, Any cut_corners, Any radius) {
  const Place place(costs, radius);
  const Position from = cell_of(start, place.ground(), "start");
  place.require_floor(from, "start");
  const Position next = step_down(place.terrain(), span_of(field_of(field, place.ground(), "field")), from,
                                  moves_of(moves, cut_corners));
  return py::make_tuple(next.row, next.column);
}

template <class Value,
          void (*kFill)(const Terrain&, const Emergency&, std::span<Value>, const SearchOptions&)>
py::array find_under_fire(Any costs, Any fires, Any exits, Any fire_speed, Any fire_times, Any fire_costs,
                          Any moves, Any cut_corners, Any radius) {
  const Place place(costs, radius);
  const Blaze blaze(place, fires, exits, fire_speed, fire_times, fire_costs);
  py::array_t<Value> field = output_for<Value>(place.ground());
  place.search(moves_of(moves, cut_corners), [&, values = span_of(field)](const SearchOptions& options) {
    kFill(place.terrain(), blaze.emergency(), values, options);
  });
  return field;
}

}  // namespace

void add_fields(py::module_& module) {
  const auto define = [&](const char* name, auto function, int moves, const char* doc,
                          const auto&... arguments) {
    module.def(name, function, "costs"_a, arguments..., "moves"_a = moves, "cut_corners"_a = false,
               "radius"_a = 0, doc);
  };
  define(
      "distances", find_distances, 8,
      R"(distances(costs, sources, *, times=None, limit=1e999, out=None, moves=8, cut_corners=False, radius=0)
--

The least start time plus cost from any source to each cell, as float64: inf for a wall, or unreached, or past `limit`.

A step costs its length times the mean cost of its two cells. `sources` is one (row, column), a sequence, an n by 2
array or a boolean mask. `times` has one for each, or is an array in the map's shape.

>>> distances([[1, 1, 3, 0, 1]], (0, 0)).tolist()
[[0.0, 1.0, 3.0, inf, inf]]
)",
      "sources"_a, py::kw_only(), "times"_a = py::none(), "limit"_a = kInfinity, "out"_a = py::none());

  define("nearest", find_nearest, 8,
         R"(nearest(costs, sources, *, times=None, limit=1e999, moves=8, cut_corners=False, radius=0)
--

Which source reaches each cell first, as int32 from 0: the lowest in a tie, and -1 for none.

A mask's sources are numbered in reading order, its walls left out.

>>> nearest([[1, 1, 1, 1, 0]], [(0, 0), (0, 3)]).tolist()
[[0, 0, 1, 1, -1]]
)",
         "sources"_a, py::kw_only(), "times"_a = py::none(), "limit"_a = kInfinity);

  module.def("clearance", find_clearance, "costs"_a, R"(clearance(costs)
--

The exact straight distance from each cell's centre to the nearest wall's. The outside is no wall.

>>> clearance(Terrain([[0, 1, 1]], cell_size=0.5)).tolist()
[[0.0, 0.5, 1.0]]
)");

  define("spread", spread_field, 8,
         R"(spread(costs, field, *, limit=1e999, moves=8, cut_corners=False, radius=0)
--

Distances with every finite value of `field` as a source's time.

To flee, spread about -1.2 times a field of distances, and step down the result.

>>> hall = [[1, 1, 1]]
>>> spread(hall, -2 * distances(hall, (0, 0))).tolist()
[[-2.0, -3.0, -4.0]]
)",
         "field"_a, py::kw_only(), "limit"_a = kInfinity);

  define("step_down", find_step_down, 8,
         R"(step_down(costs, field, start, *, moves=8, cut_corners=False, radius=0)
--

The next cell on the way down a field from `distances` or `spread`, or `start` if there is none.

Give the options that made the field.

>>> hall = [[1, 1, 1]]
>>> step_down(hall, distances(hall, (0, 0)), (0, 2))
(0, 1)
)",
         "field"_a, "start"_a, py::kw_only());

  const auto define_under_fire = [&](const char* name, auto function, const char* doc) {
    define(name, function, 4, doc, "fires"_a, "exits"_a = py::tuple(), py::kw_only(), "fire_speed"_a = 1,
           "fire_times"_a = py::none(), "fire_costs"_a = py::none());
  };
  define_under_fire(
      "latest_start", find_under_fire<std::int32_t, latest_start_field>,
      R"(latest_start(costs, fires, exits=(), *, fire_speed=1, fire_times=None, fire_costs=None, moves=4, cut_corners=False, radius=0)
--

The last whole minute at which one can set out from each cell and escape, as int32: -1 for never, or FOREVER.

>>> latest_start([[1, 1, 1, 1]], (0, 0), (0, 3), fire_speed=1/4)[0, :3].tolist()
[-1, 3, 7]
)");
  define_under_fire(
      "burn_times", find_under_fire<double, burn_times>,
      R"(burn_times(costs, fires, exits=(), *, fire_speed=1, fire_times=None, fire_costs=None, moves=4, cut_corners=False, radius=0)
--

The minute at which each cell burns, or inf.

>>> burn_times([[1, 1, 1]], (0, 0), fire_speed=2, fire_times=10).tolist()
[[10.0, 10.5, 11.0]]
)");
}

}  // namespace wayout::python
