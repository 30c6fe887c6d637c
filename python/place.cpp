#include "place.hpp"

#include <algorithm>
#include <utility>

#include "core/grid/ground_builder.hpp"
#include "core/grid/stopwatch.hpp"

namespace wayout::python {
namespace {

bool overlap(const py::array& array, const py::handle& other) {
  if (!py::isinstance<py::array>(other)) return false;
  const auto second = py::reinterpret_borrow<py::array>(other);
  const auto start = [](const py::array& of) { return reinterpret_cast<std::uintptr_t>(of.data()); };
  return start(array) < start(second) + second.nbytes() && start(second) < start(array) + array.nbytes();
}

}  // namespace

Terrain& Prepared::for_editing() {
  for (const auto& work : std::exchange(before_edit, {})) {
    if (const auto due = work.lock()) (*due)();
  }
  narrowed = nullptr;
  ++edits;
  if (terrain.use_count() > 1) terrain = std::make_shared<Terrain>(*terrain);
  return *terrain;
}

void Prepared::put_off(const std::shared_ptr<std::function<void()>>& work) {
  if (before_edit.size() == before_edit.capacity()) {
    std::erase_if(before_edit, [](const auto& earlier) { return earlier.expired(); });
    before_edit.reserve(2 * before_edit.size() + 8);
  }
  before_edit.push_back(work);
}

Terrain terrain_over(py::array& array) {
  const auto rows = static_cast<int>(array.shape(0));
  const auto columns = static_cast<int>(array.shape(1));
  if (array.dtype().kind() != 'b') {
    const Dense<double> costs(array);
    array = costs;
    return Terrain::over(rows, columns, span_of(costs));
  }
  const Dense<bool> floor(array);
  Ground ground;
  detail::GroundBuilder builder(ground, floor.size(), false);
  builder.append_range(
      {reinterpret_cast<const std::uint8_t*>(floor.data()), static_cast<std::size_t>(floor.size())}, 1, 255);
  builder.finish(rows, columns);
  return Terrain(ground);
}

// Taking the GIL may mean waiting 5 ms for another thread, so it is done seldom.
std::function<bool()> interruption_check() {
  return [since = std::optional<detail::Stopwatch>()]() mutable {
    if (!since) since.emplace();
    if (since->seconds() < 0.05) return false;
    const py::gil_scoped_acquire held;
    since.emplace();
    return PyErr_CheckSignals() != 0;
  };
}

Place::Place(const py::handle& costs, const py::handle& radius, const py::handle& out)
    : owner_(py::reinterpret_borrow<py::object>(costs)) {
  if (!py::isinstance<py::array>(costs) && py::isinstance<Prepared>(costs)) {
    prepared_ = &costs.cast<Prepared&>();
    whole_ = prepared_->terrain;
    edits_ = prepared_->edits;
  } else {
    py::array array = grid_of(costs, "costs");
    if (overlap(array, out)) array = array.attr("copy")();
    whole_ = std::make_shared<Terrain>(terrain_over(array));
    owner_ = array;
  }
  const double size = radius.is_none() ? 0 : real_of(radius, "radius");
  terrain_ = size == 0                                           ? whole_
             : prepared_ != nullptr && prepared_->radius == size ? prepared_->narrowed
                                                                 : nullptr;
  if (terrain_ != nullptr) return;
  terrain_ = without_gil([&] {
    return std::make_shared<Terrain>(with_radius(*whole_, size, {.should_stop = interruption_check()}));
  });
  if (prepared_ == nullptr || !is_current()) return;
  prepared_->narrowed = terrain_;
  prepared_->radius = size;
}

Place Place::solid() const {
  Place place = *this;
  place.terrain_ = whole_;
  return place;
}

void Place::require_floor(Position cell, const char* what) const {
  try {
    terrain_->require_floor(cell, what);
  } catch (const InputError& error) {
    if (!ground().contains(cell) || !terrain_->solid().is_wall(cell)) throw;
    throw InputError(
        std::string(error.what()) +
        " (in costs, zero means wall, as do negative, infinite, NaN and masked values)" +
        (prepared() != nullptr && prepared()->frame
             ? "; a ROS map's unexplored cells are walls too, unless it is loaded with unknown=\"floor\""
             : ""));
  }
}

Cells Place::floor_cells(const py::handle& value, const char* what) const {
  auto [cells, are_a_mask] = cells_of(value, ground(), what);
  const auto is_wall = [&](Position cell) { return ground().is_wall(cell); };
  if (are_a_mask && !std::ranges::all_of(cells, is_wall)) std::erase_if(cells, is_wall);
  for (const Position cell : cells) require_floor(cell, what);
  return {std::move(cells), are_a_mask};
}

std::vector<Source> Place::sources(const py::handle& value, const py::handle& times, const char* what) const {
  const std::vector<Position> cells = floor_cells(value, what).cells;
  std::vector<Source> timed(cells.size());
  std::ranges::transform(cells, timed.begin(), [](Position cell) { return Source{cell}; });
  if (times.is_none()) return timed;
  Dense<double> given(numbers_of(times, "times"));
  if (given.ndim() >= 2) given = field_of(given, ground(), "times");
  if (given.ndim() == 1 && given.size() != std::ssize(cells))
    throw InputError("there are " + std::to_string(given.size()) + " times for " +
                     std::to_string(cells.size()) + ' ' + what + " cells");
  for (std::int64_t i = 0; i < std::ssize(timed); ++i)
    timed[i].time = given.data()[given.ndim() == 0 ? 0 : given.ndim() == 1 ? i : ground().index(cells[i])];
  return timed;
}

// A workspace is idle when only its list holds it. Those for large arrays are not kept, as nothing would free
// them.
std::shared_ptr<Workspace> Place::borrow_workspace() const {
  constexpr std::int64_t kLargestKept = 1 << 22;
  static std::vector<std::shared_ptr<Workspace>> for_arrays;
  if (prepared_ == nullptr && ground().cells() > kLargestKept) return std::make_shared<Workspace>();
  auto& kept = prepared_ != nullptr ? prepared_->workspaces : for_arrays;
  const auto idle = std::ranges::find(kept, 1, &std::shared_ptr<Workspace>::use_count);
  return idle != kept.end() ? *idle : kept.emplace_back(std::make_shared<Workspace>());
}

}  // namespace wayout::python
