#include "arrays.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/grid/size.hpp"

namespace wayout::python {
namespace {

std::string shown(const py::handle& value) {
  return py::module_::import("reprlib").attr("repr")(value).cast<std::string>();
}

std::string shape_of(const py::array& array) { return py::str(array.attr("shape")); }

bool has_shape_of(const py::array& array, const Ground& ground) {
  return array.ndim() == 2 && array.shape(0) == ground.rows() && array.shape(1) == ground.columns();
}

[[noreturn]] void refuse_shape(const py::array& array, const Ground& ground, const std::string& what) {
  throw InputError(what + " has the shape " + shape_of(array) + ", but the map's is (" +
                   std::to_string(ground.rows()) + ", " + std::to_string(ground.columns()) + ')');
}

// Runs Python code whose complaints about a value are all bad input.
template <class Convert>
auto converted(const py::handle& value, const std::string& wanted, Convert&& convert) {
  try {
    return convert();
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_TypeError) && !error.matches(PyExc_ValueError) &&
        !error.matches(PyExc_ArithmeticError))
      throw;
    throw InputError(wanted + ", not " + shown(value));
  }
}

int coordinate(double value) { return static_cast<int>(std::clamp<double>(value, -kMaxCells, kMaxCells)); }

// A tuple or list of two ints needs no array, which would take longer than a small search.
bool add_plain_pair(PyObject* value, std::vector<Position>& cells) {
  if ((!PyTuple_CheckExact(value) && !PyList_CheckExact(value)) || PySequence_Fast_GET_SIZE(value) != 2)
    return false;
  std::array<int, 2> pair{};
  for (int i = 0; i < 2; ++i) {
    PyObject* item = PySequence_Fast_GET_ITEM(value, i);
    int overflow = 0;
    if (!PyLong_CheckExact(item)) return false;
    pair[i] = coordinate(static_cast<double>(PyLong_AsLongLongAndOverflow(item, &overflow)));
    if (overflow != 0) return false;
  }
  cells.push_back({pair[0], pair[1]});
  return true;
}

bool add_plain_pairs(PyObject* value, std::vector<Position>& cells) {
  if (!PyTuple_CheckExact(value) && !PyList_CheckExact(value)) return false;
  for (Py_ssize_t i = 0; i < PySequence_Fast_GET_SIZE(value); ++i) {
    if (!add_plain_pair(PySequence_Fast_GET_ITEM(value, i), cells)) return false;
  }
  return true;
}

}  // namespace

py::array numbers_of(const py::handle& value, const char* what) {
  const auto is_real = [](const py::array& array) {
    return std::string_view("biuf").contains(array.dtype().kind());
  };
  if (Py_TYPE(value.ptr()) == py::detail::npy_api::get().PyArray_Type_ &&
      is_real(py::reinterpret_borrow<py::array>(value)))
    return py::reinterpret_borrow<py::array>(value);
  const std::string wanted = std::string(what) + " must be real numbers in rows of equal length";
  const py::module_ numpy = py::module_::import("numpy");
  return converted(value, wanted, [&]() -> py::array {
    const auto is_masked = [ask = py::object(numpy.attr("ma").attr("is_masked"))](py::handle part) {
      return py::isinstance<py::array>(part) && ask(part).cast<bool>();
    };
    if (py::isinstance<py::list>(value) || py::isinstance<py::tuple>(value)) {
      // NOLINTNEXTLINE(modernize-use-ranges): a Python object is no C++ range
      if (std::any_of(value.begin(), value.end(), is_masked))
        return numbers_of(numpy.attr("ma").attr("asarray")(value), what);
    }
    py::array array = numpy.attr("asarray")(value);
    if (array.dtype().kind() == 'O' && array.ndim() > 0) array = array.attr("astype")("float64");
    if (!is_real(array)) throw InputError(wanted + ", not " + shown(value));
    if (!is_masked(value)) return array;
    const py::object nothing = array.dtype().kind() == 'b' ? py::object(py::bool_(false)) : numpy.attr("nan");
    return numpy.attr("where")(value.attr("mask"), nothing, array);
  });
}

py::array grid_of(const py::handle& value, const char* what) {
  py::array array = numbers_of(value, what);
  if (array.ndim() != 2)
    throw InputError(std::string(what) + " must have two dimensions, and its shape is " + shape_of(array));
  if (const auto fault = detail::size_fault(array.shape(0), array.shape(1))) throw InputError(*fault);
  return array;
}

Dense<double> field_of(const py::handle& value, const Ground& ground, const char* what) {
  const py::array array = numbers_of(value, what);
  if (!has_shape_of(array, ground)) refuse_shape(array, ground, what);
  return array;
}

double real_of(const py::handle& value, const char* what) {
  const double real = PyFloat_AsDouble(value.ptr());
  if (PyErr_Occurred() == nullptr) return real;
  return converted(value, std::string(what) + " must be a number",
                   []() -> double { throw py::error_already_set(); });
}

Moves moves_of(const py::handle& moves, const py::handle& cut_corners) {
  const double ways = real_of(moves, "moves");
  const bool cuts = real_of(cut_corners, "cut_corners") != 0;
  if (ways != 4 && ways != 8) throw InputError("moves must be 4 or 8, not " + shown(moves));
  if (ways == 4 && cuts) throw InputError("cut_corners has no effect on 4 moves; give moves=8");
  return ways == 4 ? Moves::kFour : cuts ? Moves::kEightCuttingCorners : Moves::kEight;
}

// A float such as 1/3 stands for the nearest fraction within the limit.
Speed speed_of(const py::handle& value) {
  if (py::isinstance<py::str>(value))
    return Speed::parse(py::str(value).attr("encode")("utf-8", "replace").cast<std::string>());
  const double real = real_of(value, "fire_speed");
  if (real == 1) return {};
  if (!(real >= 1.0 / Speed::kMaxTerm && real <= Speed::kMaxTerm))
    throw InputError("fire_speed must be from 1e-9 to 1e9, not " + shown(value));
  const py::object exact = py::module_::import("fractions").attr("Fraction")(real);
  const py::object near = (real > 1 ? py::int_(1) / exact : exact).attr("limit_denominator")(Speed::kMaxTerm);
  const auto less = near.attr("numerator").cast<std::int64_t>();
  const auto more = near.attr("denominator").cast<std::int64_t>();
  return real > 1 ? Speed(more, less) : Speed(less, more);
}

Cells cells_of(const py::handle& value, const Ground& ground, const char* what) {
  Cells found;
  if (add_plain_pair(value.ptr(), found.cells) || add_plain_pairs(value.ptr(), found.cells)) return found;
  found.cells.clear();
  const bool needs_listing = py::isinstance<py::iterable>(value) && !py::isinstance<py::sequence>(value);
  const std::string name = std::string("the ") + what + " positions";
  const py::array array =
      numbers_of(needs_listing ? py::list(py::reinterpret_borrow<py::object>(value)) : value, name.c_str());
  if (array.dtype().kind() == 'b') {
    if (!has_shape_of(array, ground)) refuse_shape(array, ground, "the mask of " + name);
    const Dense<bool> mask(array);
    const auto* flags = reinterpret_cast<const std::uint8_t*>(mask.data());
    for (std::int64_t i = 0; i < ground.cells(); ++i) {
      if (flags[i] != 0) found.cells.push_back(ground.position(i));
    }
    found.are_a_mask = true;
    return found;
  }
  if (py::isinstance<py::tuple>(value) && py::len(value) == 2 && (array.size() == 4 || array.size() == 0) &&
      py::isinstance<py::array>(value[py::int_(0)])) {
    throw InputError(name +
                     " are a tuple of two arrays, which may be two positions or the rows and columns from "
                     "numpy.where; give a list of positions, or the mask");
  }
  if (array.size() > 0 && (array.ndim() == 0 || array.ndim() > 2 || array.shape(array.ndim() - 1) != 2)) {
    throw InputError(name +
                     " must be (row, column), a sequence of those, an n by 2 array as from numpy.argwhere, "
                     "or a boolean mask; their shape is " +
                     shape_of(array));
  }
  const Dense<double> pairs(array);
  const std::span<const double> numbers = span_of(pairs);
  if (!std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); }))
    throw InputError(name +
                     " must be whole rows and columns; Terrain.to_cell finds the cell of a point in metres");
  for (std::size_t i = 0; i < numbers.size(); i += 2)
    found.cells.push_back({coordinate(numbers[i]), coordinate(numbers[i + 1])});
  return found;
}

Position cell_of(const py::handle& value, const Ground& ground, const char* what) {
  const std::vector<Position> cells = cells_of(value, ground, what).cells;
  if (cells.size() != 1) throw InputError(std::string("give one ") + what + ", as (row, column)");
  return cells.front();
}

py::array_t<std::int64_t> array_of(std::span<const Position> cells) {
  py::array_t<std::int64_t> array({std::ssize(cells), std::ptrdiff_t{2}});
  std::int64_t* at = array.mutable_data();
  for (const Position cell : cells) {
    *at++ = cell.row;
    *at++ = cell.column;
  }
  return array;
}

template <class Value>
py::array_t<Value> output_for(const Ground& ground, const py::handle& out) {
  if (out.is_none()) return py::array_t<Value>({ground.rows(), ground.columns()});
  constexpr int kAligned = py::detail::npy_api::NPY_ARRAY_ALIGNED_;
  auto array = py::reinterpret_borrow<py::array_t<Value>>(out);
  if (!py::isinstance<Dense<Value>>(out) || !array.writeable() || (array.flags() & kAligned) == 0)
    throw InputError("out must be a writeable, C-contiguous array of " +
                     std::string(py::str(py::dtype::of<Value>())));
  if (!has_shape_of(array, ground)) refuse_shape(array, ground, "out");
  return array;
}

template py::array_t<double> output_for(const Ground&, const py::handle&);
template py::array_t<std::int32_t> output_for(const Ground&, const py::handle&);

}  // namespace wayout::python
