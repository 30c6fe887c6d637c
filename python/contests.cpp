#include <pybind11/stl.h>

#include "bindings.hpp"
#include "core/text/contest_reader.hpp"
#include "problems/jailbreak/jailbreak.hpp"
#include "views/formatted.hpp"

namespace wayout::python {
namespace {

using namespace py::literals;

struct Plan {
  Jailbreak found;
  std::shared_ptr<const Map> map;
  int wall_cost;
};

Map prison_of(Any doors, Any prisoners) {
  const py::array given = grid_of(doors, "doors");
  if (given.dtype().kind() == 'b')
    throw InputError(
        "doors must be numbers, as True could be floor or a door; 0 is floor, 1 to 9 a door, and -1 a wall");
  const Dense<double> cells(given);
  Map map(static_cast<int>(cells.shape(0)), static_cast<int>(cells.shape(1)));
  for (std::int64_t i = 0; i < map.cells(); ++i) {
    const double value = cells.data()[i];
    if (value > 9 || value > std::max(std::floor(value), 0.0))
      throw InputError(
          formatted("doors has {} at {}; 0 is floor, 1 to 9 a door, and a negative number a wall", value,
                    to_string(map.position(i))));
    if (value > 0) map.set_door(map.position(i), static_cast<int>(value));
    if (!(value >= 0)) map.set_wall(map.position(i));
  }
  for (const Position cell : cells_of(prisoners, map, "prisoner").cells) map.add_prisoner(cell);
  return map;
}

std::optional<Plan> find_plan(Any doors, Any prisoners, Any wall_cost, Any max_seconds) {
  const auto map = std::make_shared<const Map>(prison_of(doors, prisoners));
  const double cost = wall_cost.is_none() ? 0 : real_of(wall_cost, "wall_cost");
  if (!wall_cost.is_none() && !(cost >= 1 && cost <= kMaxWallCost && cost == std::floor(cost)))
    throw InputError("wall_cost must be a whole number from 1 to 1,000,000, or None");
  const JailbreakOptions options{.wall_cost = static_cast<int>(cost),
                                 .max_seconds = real_of(max_seconds, "max_seconds"),
                                 .should_stop = interruption_check()};
  if (!(options.max_seconds > 0)) throw InputError("max_seconds must be above 0");
  try {
    const auto found = without_gil([&] { return jailbreak(*map, options); });
    return found ? std::optional(Plan{*found, map, options.wall_cost}) : std::nullopt;
  } catch (const GaveUp& ended) {
    const py::object kind = py::module_::import("wayout").attr("GaveUp");
    PyErr_SetObject(
        kind.ptr(),
        kind(ended.what(), ended.lower_bound(), Plan{ended.best().value(), map, options.wall_cost}).ptr());
    throw py::error_already_set();
  }
}

std::vector<std::optional<std::int64_t>> solve_text(Any text, Any format_name) {
  const problems::ContestFormat* format =
      problems::find_format(py::str(format_name).attr("encode")("utf-8", "replace").cast<std::string>());
  if (format == nullptr) {
    std::string names;
    for (const problems::ContestFormat* each : problems::all_formats())
      names.append(" ").append(each->name());
    throw InputError("format must be one of" + names);
  }
  if (!py::isinstance<py::str>(text) && !py::isinstance<py::bytes>(text))
    throw InputError("text must be a str or bytes");
  const py::bytes bytes = py::isinstance<py::str>(text) ? text.attr("encode")("utf-8", "replace") : text;
  return without_gil(
      [format, source = text_source(std::string_view(bytes)), should_stop = interruption_check()] {
        detail::ContestReader reader(source, format->grammar, Marks::kRequired);
        std::vector<std::optional<std::int64_t>> answers;
        Workspace workspace;
        for (Map map; reader.next(map);) {
          const problems::Answer answer = format->problem.solve(*format, map, &workspace).answer;
          answers.push_back(answer == problems::kNoEscape ? std::nullopt : std::optional(answer));
          if (should_stop()) throw Cancelled();
        }
        return answers;
      });
}

}  // namespace

void add_contests(py::module_& module) {
  py::class_<Plan>(module, "Jailbreak", py::is_final(), "The result of `jailbreak`.")
      .def_property_readonly(
          "cost", [](const Plan& self) { return self.found.cost; }, "Of the doors.")
      .def_property_readonly(
          "doors", [](const Plan& self) { return array_of(self.found.doors); }, "To open or break, n by 2.")
      .def_property_readonly(
          "routes",
          [](const Plan& self) {
            py::list routes;
            for (const Route& route : self.found.routes)
              routes.append(array_of(std::vector(route.begin(), route.end())));
            return routes;
          },
          "Each prisoner's shortest walk to the border, n by 2.")
      .def("__repr__",
           [](const Plan& self) {
             return formatted("<Jailbreak of cost {}: {} doors>", self.found.cost, self.found.doors.size());
           })
      .def("_repr_png_", [](const Plan& self) {
        return png_of(
            problems::jailbreak::scene(*self.map, self.wall_cost, self.found, views::Tables::kForPicture));
      });

  module.def("jailbreak", find_plan, "doors"_a, "prisoners"_a, py::kw_only(), "wall_cost"_a = py::none(),
             "max_seconds"_a = 60,
             R"(jailbreak(doors, prisoners, *, wall_cost=None, max_seconds=60)
--

The cheapest doors that join every prisoner to the outside, or None.

In `doors`, 0 is floor, 1 to 9 a door of that cost, and a negative number a wall. With prisoners in three or more rooms
it may raise GaveUp.

>>> jailbreak([[-1, 2, -1], [5, 0, -1], [-1, -1, -1]], (1, 1)).doors.tolist()
[[0, 1]]
)");
  module.def("solve", solve_text, "text"_a, "format"_a = "fire", R"(solve(text, format='fire')
--

The answer to each case of a contest's input, with None where there is no way.

>>> solve("3 3\n###\n#J.\n###")
[2]
)");
}

}  // namespace wayout::python
