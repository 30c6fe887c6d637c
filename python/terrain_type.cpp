#include <pybind11/stl.h>

#include "bindings.hpp"
#include "views/formatted.hpp"

namespace wayout::python {
namespace {

using namespace py::literals;

Prepared prepare(Any costs, Any cell_size) {
  const Place place(costs, py::none());
  Prepared prepared{std::make_shared<Terrain>(place.terrain())};
  prepared.terrain->own_costs();
  if (place.prepared() != nullptr) prepared.frame = place.prepared()->frame;
  if (!cell_size.is_none()) prepared.terrain->set_cell_size(real_of(cell_size, "cell_size"));
  prepared.is_in_metres = place.is_in_metres() || prepared.terrain->cell_size() != 1;
  return prepared;
}

Prepared load(Any path, Any cell_size, Any unknown, Any floor_above) {
  MapOptions options;
  if (!unknown.is_none()) {
    if (!unknown.equal(py::str("wall")) && !unknown.equal(py::str("floor")))
      throw InputError("unknown must be 'wall' or 'floor'");
    options.unknown = unknown.equal(py::str("floor")) ? Unknown::kFloor : Unknown::kWall;
  }
  if (!floor_above.is_none())
    options.floor_above =
        static_cast<int>(std::fmin(std::fmax(std::floor(real_of(floor_above, "floor_above")), -1), 255));
  if (!py::isinstance<py::str>(path) && !py::isinstance<py::bytes>(path) && !py::hasattr(path, "__fspath__"))
    throw InputError("path must be a file's name");
  const auto name = py::module_::import("os").attr("fsencode")(path).cast<std::string>();
  Prepared prepared;
  try {
    without_gil([&] {
      MapFile file = load_map(name, options);
      prepared.frame = file.frame;
      prepared.terrain = std::make_shared<Terrain>(terrain_of(std::move(file)));
    });
  } catch (const InputError& error) {
    throw InputError(name + ": " + error.what(), error.line(), error.column());
  }
  if (!cell_size.is_none()) prepared.terrain->set_cell_size(real_of(cell_size, "cell_size"));
  prepared.is_in_metres = prepared.frame || !cell_size.is_none();
  return prepared;
}

py::array costs_of(const Prepared& prepared) {
  const Terrain& terrain = *prepared.terrain;
  py::array_t<double> costs = output_for<double>(terrain.ground());
  double* at = costs.mutable_data();
  for (Position cell; cell.row < terrain.ground().rows(); ++cell.row) {
    for (cell.column = 0; cell.column < terrain.ground().columns(); ++cell.column) *at++ = terrain.cost(cell);
  }
  costs.attr("setflags")("write"_a = false);
  return costs;
}

py::tuple shape_of(const Prepared& prepared) {
  return py::make_tuple(prepared.terrain->ground().rows(), prepared.terrain->ground().columns());
}

// The cells that an index picks, and the shape that they come in. A list or an array holds positions, as in
// every call.
std::pair<std::vector<Position>, py::object> picked(const Prepared& prepared, Any key) {
  const Ground& ground = prepared.terrain->ground();
  const auto is_plain = [&](int i) { return PyLong_CheckExact(PyTuple_GET_ITEM(key.ptr(), i)); };
  if (PyTuple_CheckExact(key.ptr()) && py::len(key) == 2 && is_plain(0) && is_plain(1)) {
    if (const Position cell = cell_of(key, ground, "cell"); ground.contains(cell))
      return {{cell}, py::tuple()};
  }
  if (py::isinstance<py::bool_>(key))
    throw InputError(
        "a Terrain is not compared cell by cell; compare its .costs, in which walls are infinite");
  const auto is_pair = [](py::handle part) { return py::isinstance<py::tuple>(part) && py::len(part) == 2; };
  const bool holds_pairs =
      // NOLINTNEXTLINE(modernize-use-ranges): a Python object is no C++ range
      py::isinstance<py::tuple>(key) && py::len(key) > 0 && std::all_of(key.begin(), key.end(), is_pair);
  if (holds_pairs && py::len(key) == 2)
    throw InputError(
        "a tuple of two pairs may be two positions, or their rows and columns; give a list of positions");
  if (holds_pairs || py::isinstance<py::list>(key) || py::isinstance<py::set>(key) ||
      py::isinstance<py::array>(key)) {
    const std::vector<Position> cells = cells_of(key, ground, "cell").cells;
    for (const Position cell : cells) {
      if (!ground.contains(cell)) throw InputError("the cell at " + to_string(cell) + " is off the map");
    }
    return {cells, py::make_tuple(cells.size())};
  }
  const py::module_ numpy = py::module_::import("numpy");
  const py::tuple lines = numpy.attr("indices")(shape_of(prepared), "sparse"_a = true);
  try {
    const Dense<int> rows(py::object(numpy.attr("broadcast_to")(lines[0], shape_of(prepared))[key]));
    const Dense<int> columns(py::object(numpy.attr("broadcast_to")(lines[1], shape_of(prepared))[key]));
    std::vector<Position> cells(rows.size());
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = {rows.data()[i], columns.data()[i]};
    return {cells, rows.attr("shape")};
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_IndexError) && !error.matches(PyExc_OverflowError)) throw;
    throw InputError("this is no index into the terrain: " + std::string(py::str(error.value())));
  }
}

py::object get_costs(const Prepared& prepared, Any key) {
  const auto [cells, shape] = picked(prepared, key);
  if (py::len(shape) == 0) return py::float_(prepared.terrain->cost(cells.front()));
  py::array_t<double> costs(std::ssize(cells));
  std::ranges::transform(cells, costs.mutable_data(),
                         [&](Position cell) { return prepared.terrain->cost(cell); });
  // Or else ground[row][column] = 0 would edit a copy.
  if (PyIndex_Check(key.ptr()) != 0 && !py::isinstance<py::array>(key))
    costs.attr("setflags")("write"_a = false);
  return costs.attr("reshape")(shape);
}

void set_costs(Prepared& prepared, Any key, Any value) {
  const auto [cells, shape] = picked(prepared, key);
  if (py::len(shape) == 0) {
    const double cost = real_of(value, "a cost");
    return prepared.for_editing().set_cost(cells.front(), cost);
  }
  const Dense<double> costs(
      py::object(py::module_::import("numpy").attr("broadcast_to")(numbers_of(value, "costs"), shape)));
  if (!cells.empty())
    Terrain::over(1, static_cast<int>(cells.size()), span_of(costs));  // refuses before any edit
  Terrain& terrain = prepared.for_editing();
  for (std::size_t i = 0; i < cells.size(); ++i) terrain.set_cost(cells[i], costs.data()[i]);
}

WorldFrame frame_of(const Prepared& prepared) {
  return prepared.frame.value_or(
      WorldFrame{prepared.terrain->cell_size(), {}, 0, prepared.terrain->ground().rows()});
}

py::tuple state_of(const Prepared& prepared) {
  const WorldFrame frame = frame_of(prepared);
  return py::make_tuple(costs_of(prepared), prepared.terrain->cell_size(), prepared.is_in_metres,
                        prepared.frame.has_value(),
                        std::array{frame.resolution, frame.origin.x, frame.origin.y, frame.yaw});
}

Prepared from_state(const py::tuple& state) {
  Prepared prepared = prepare(state[0], state[1]);
  const auto [resolution, x, y, yaw] = state[4].cast<std::array<double, 4>>();
  if (state[3].cast<bool>()) prepared.frame = {resolution, {x, y}, yaw, prepared.terrain->ground().rows()};
  prepared.is_in_metres = state[2].cast<bool>();
  return prepared;
}

}  // namespace

void add_terrain_type(py::module_& module) {
  py::class_<Prepared>(module, "Terrain", py::is_final(),
                       R"(Costs that are prepared once, for many calls and edits.

Zero, negative, infinite, NaN and masked costs are walls. It keeps its own copy. `cell_size` scales routes, distances,
clearances and radii. Any number of threads may search it, even while one edits it.

>>> ground = Terrain([[1, 0, 1]])
>>> ground[0, 1] = 5  # or slices, a mask, or a list of positions
>>> route(ground, (0, 0), (0, 2)).cost
6.0
)")
      .def(py::init(&prepare), "costs"_a, "cell_size"_a = py::none())
      .def_property_readonly("costs", costs_of, "A read-only copy, with infinity for a wall.")
      .def_property_readonly("shape", shape_of, "Rows and columns.")
      .def_property_readonly(
          "cell_size", [](const Prepared& self) { return self.terrain->cell_size(); }, "The side of a cell.")
      .def(
          "__array__",
          [](const Prepared& self, Any /*dtype*/, Any /*copy*/) { return costs_of(self).attr("copy")(); },
          "dtype"_a = py::none(), "copy"_a = py::none())
      .def("__getitem__", get_costs)
      .def("__setitem__", set_costs)
      .def(
          "to_cell",
          [](const Prepared& self, Any x, Any y) {
            const Point point{real_of(x, "x"), real_of(y, "y")};
            if (!std::isfinite(point.x + point.y)) throw InputError("x and y must be finite");
            const Position cell = frame_of(self).cell_at(point);
            return py::make_tuple(cell.row, cell.column);
          },
          "x"_a, "y"_a,
          "The (row, column) that holds a point in metres. Without a ROS origin, 0, 0 is the bottom left "
          "corner.")
      .def(
          "to_world",
          [](const Prepared& self, Any row, Any column) {
            const Point point = frame_of(self).centre_of(
                cell_of(py::make_tuple(row, column), self.terrain->ground(), "cell"));
            return py::make_tuple(point.x, point.y);
          },
          "row"_a, "column"_a, "The (x, y) of a cell's centre, in metres.")
      .def("__repr__",
           [](const Prepared& self) {
             return formatted("<Terrain of {}x{} cells of size {:.15g}>", self.terrain->ground().rows(),
                              self.terrain->ground().columns(), self.terrain->cell_size());
           })
      .def("_repr_png_",
           [](Any self) -> py::object {
             return py::module_::import("wayout").attr("picture")(self).attr("png");
           })
      .def(py::pickle(&state_of, &from_state));

  module.def("load_map", load, "path"_a, py::kw_only(), "cell_size"_a = py::none(), "unknown"_a = py::none(),
             "floor_above"_a = py::none(),
             R"(load_map(path, *, cell_size=None, unknown=None, floor_above=None)
--

Reads a ROS map's YAML, an image, a Moving AI map, a .npy or a .csv as a Terrain.

`cell_size` defaults to a ROS map's resolution. It scales lengths, and not a ROS map's world coordinates.
`unknown` is "wall" or "floor", for a ROS map's unexplored cells. In a
bare image, `floor_above` makes floor of every pixel whose luma is higher.

>>> load_map("examples/office.yaml")
<Terrain of 30x48 cells of size 0.5>
)");
}

}  // namespace wayout::python
