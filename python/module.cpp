#include "bindings.hpp"
#include "views/formatted.hpp"
#include "wayout/kernel.hpp"

PYBIND11_MODULE(_wayout, module) {
  using namespace wayout::python;
  py::register_local_exception_translator(
      [](std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param)
        try {
          if (thrown) std::rethrow_exception(thrown);
        } catch (const wayout::InputError& error) {
          const std::string text =
              (error.line() > 0 ? wayout::formatted("line {}, column {}: ", error.line(), error.column())
                                : "") +
              error.what();
          const auto message = py::reinterpret_steal<py::object>(
              PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
          PyErr_SetObject(PyExc_ValueError, message.ptr());
        }
      });
  py::options options;
  options
      .disable_function_signatures();  // each docstring starts with its own, in the form that inspect reads
  module.attr("__version__") = WAYOUT_VERSION;
  module.attr("FOREVER") = wayout::kForeverInField;
  module.attr("KERNEL") = wayout::active_kernel();
  add_terrain_type(module);
  add_fields(module);
  add_walks(module);
  add_contests(module);
  add_pictures(module);
}
