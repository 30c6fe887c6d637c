// A whole field of steps, into a buffer that the caller already holds.

#include <format>
#include <print>

#include "boost_search.hpp"
#include "measure.hpp"
#include "wayout/wayout.hpp"

namespace wayout::bench {
namespace {

constexpr int kMostCellsForBoost = 1'100'000;

class FieldRace {
 public:
  // One table cell: nanoseconds a cell, and the ratios.
  std::string run(const std::vector<Sketch>& batch, std::string_view name) {
    std::vector<Map> maps;
    std::ranges::transform(batch, std::back_inserter(maps), &Sketch::to_map);
    std::vector fields(batch[0].size() <= kMostCellsForBoost ? 3 : 2,
                       std::vector<std::int32_t>(batch[0].size()));
    Workspace workspace;
    PlainSearch plain;
    const auto on_each = [&](auto fill) {
      return [&batch, fill] {
        for (std::size_t i = 0; i < batch.size(); ++i) fill(i);
      };
    };
    std::vector<std::function<void()>> jobs{
        on_each([&](std::size_t i) { steps_field(maps[i], fields[0], &workspace); }),
        on_each([&](std::size_t i) {
          plain.steps(grid_of(batch[i], problems::kFire), batch[i].index(maps[i].starts()[0]), fields[1]);
        }),
        on_each([&](std::size_t i) { boost_steps(batch[i], maps[i].starts(), fields[2]); })};
    jobs.resize(fields.size());
    const std::vector<double> times = race(jobs);
    require_equal(std::ranges::count(fields, fields[0]) == std::ssize(fields), name);
    return std::format(
        " {:.2f} ({:.1f}x{}) |", times[0] * 1e9 / static_cast<double>(problems::total_cells(batch)),
        over_plain_.add(times[1] / times[0]),
        times.size() > 2 ? std::format(", {:.0f}x", over_boost_.add(times[2] / times[0])) : "");
  }

  void print_summary() const {
    std::println("\nOver the plain search: {}. Over Boost.Graph: {}.", over_plain_.summary(),
                 over_boost_.summary());
  }

 private:
  Ratios over_plain_;
  Ratios over_boost_;
};

// A map file, with a start in its largest region, as far as a few tries can tell.
Sketch sketch_of_file(const std::string& path) {
  Map map = load_map(path).map;
  Sketch sketch(map.rows(), map.columns(), problems::kFloor);
  for (int i = 0; i < sketch.size(); ++i)
    sketch.cells[i] = map.is_wall(sketch.position(i)) ? problems::kWall : problems::kFloor;
  std::vector<std::int32_t> steps(sketch.size());
  std::pair<std::ptrdiff_t, int> best{sketch.size(), 0};
  for (int eighth = 1; eighth < 8; ++eighth) {
    map.clear_starts();
    map.add_start(map.nearest_floor({map.rows() * eighth / 8, map.columns() / 2}).value_or(Position{}));
    steps_field(map, steps);
    best = std::min(best, {std::ranges::count(steps, kUnreached), sketch.index(map.starts()[0])});
  }
  sketch.cells[best.second] = problems::kStart;
  return sketch;
}

}  // namespace

void field_section(const Settings& settings) {
  const std::string title = "nanoseconds a cell (times faster than the plain search, and than Boost.Graph)";
  print_header("Step fields: " + title, {"Map", "100x100", "1000x1000", "4000x4000"});
  FieldRace generated;
  for (const std::string_view family :
       {"open", "scatter", "rooms", "wide-maze", "maze", "snake", "upright-snake", "spiral", "diagonal"}) {
    std::print("| {} |", family);
    for (const int side : {100, 1000, 4000})
      std::print("{}", generated.run(sketches(kFire, family, side, settings.seed), family));
    std::println();
  }
  generated.print_summary();
  if (settings.map_files.empty()) return;
  print_header("Step fields on map files", {"Map", "Size", "Nanoseconds a cell"});
  FieldRace given;
  for (const std::string& path : settings.map_files) {
    const Sketch sketch = sketch_of_file(path);
    std::println("| {} | {}x{} |{}", path.substr(path.rfind('/') + 1), sketch.rows, sketch.columns,
                 given.run({sketch}, path));
  }
  given.print_summary();
}

}  // namespace wayout::bench
