// The terrain of one call, and how a call runs without the GIL.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "arrays.hpp"
#include "wayout/map_file.hpp"

namespace wayout::python {

/// What the Python class Terrain holds. It is touched only under the GIL. A search shares `terrain` while it
/// runs, so an edit that finds it shared works on a copy.
struct Prepared {
  std::shared_ptr<Terrain> terrain;
  std::optional<WorldFrame> frame = std::nullopt;
  bool is_in_metres = false;
  std::int64_t edits = 0;

  /// For the radius last asked for, until an edit.
  std::shared_ptr<Terrain> narrowed = nullptr;
  double radius = 0;
  /// Work that results have put off, and that needs the terrain as it is now.
  std::vector<std::weak_ptr<std::function<void()>>> before_edit = {};
  std::vector<std::shared_ptr<Workspace>> workspaces = {};

  Terrain& for_editing();
  void put_off(const std::shared_ptr<std::function<void()>>& work);
};

/// Its costs may point into `array`.
Terrain terrain_over(py::array& array);

/// Called without the GIL, it runs Python's signal handlers now and then. True if one has raised.
std::function<bool()> interruption_check();

template <class Work>
auto without_gil(Work&& work) {
  try {
    const py::gil_scoped_release released;
    return work();
  } catch (const Cancelled&) {
    throw py::error_already_set();
  }
}

class Place {
 public:
  /// `costs` is a Terrain or an array. It is copied if `out` lies in it.
  Place(const py::handle& costs, const py::handle& radius, const py::handle& out = py::none());

  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
  [[nodiscard]] const Ground& ground() const { return terrain_->ground(); }
  /// Null for an array.
  [[nodiscard]] Prepared* prepared() const { return prepared_; }
  /// Whether its Terrain has not been edited since the call began.
  [[nodiscard]] bool is_current() const { return prepared_->terrain == whole_; }
  [[nodiscard]] const std::shared_ptr<Terrain>& shared_terrain() const { return terrain_; }
  [[nodiscard]] std::int64_t edits() const { return edits_; }
  [[nodiscard]] bool is_in_metres() const { return prepared_ != nullptr && prepared_->is_in_metres; }

  /// Positions where the walker can stand. A mask's walls are left out; any other wall is an error.
  [[nodiscard]] Cells floor_cells(const py::handle& value, const char* what) const;
  /// The same with `times`: None, one for all, one each, or an array in the map's shape.
  [[nodiscard]] std::vector<Source> sources(const py::handle& value, const py::handle& times,
                                            const char* what) const;
  void require_floor(Position cell, const char* what) const;
  /// The same place to a fire, which has no radius.
  [[nodiscard]] Place solid() const;

  /// Calls `work` with the options, and without the GIL.
  template <class Work>
  auto search(Moves moves, Work&& work) const {
    const std::shared_ptr<Workspace> workspace = borrow_workspace();
    return without_gil([&] { return work(SearchOptions{moves, workspace.get(), interruption_check()}); });
  }

 private:
  [[nodiscard]] std::shared_ptr<Workspace> borrow_workspace() const;

  py::object owner_;
  Prepared* prepared_ = nullptr;
  std::int64_t edits_ = 0;  // of its Terrain, when the call began
  std::shared_ptr<Terrain> whole_;
  std::shared_ptr<Terrain> terrain_;
};

}  // namespace wayout::python
