// What the wider questions about a fire cost, beside the bare answer.

#include <print>

#include "measure.hpp"
#include "wayout/wayout.hpp"

namespace wayout::bench {
namespace {

constexpr int kSide = 2000;
const Speed kSlow{1, 2};
const Speed kFast{2, 1};

// The plain answer for a map with one fire and no named exit, whose steps from that fire are given.
std::optional<std::int64_t> walk_out(const Map& map, std::span<const std::int32_t> steps, Speed fire,
                                     std::int64_t wait) {
  std::vector<bool> seen(map.cells());
  std::vector<std::pair<Position, std::int64_t>> queue{{map.starts()[0], wait}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [cell, minute] = queue[head];
    if (minute * fire.cells() >= steps[map.index(cell)] * fire.minutes()) continue;
    if (map.on_border(cell)) return minute + 1 - wait;
    for (const Direction way : kDirections) {
      const Position next = moved(cell, way);
      if (map.is_wall(next) || seen[map.index(next)]) continue;
      seen[map.index(next)] = true;
      queue.emplace_back(next, minute + 1);
    }
  }
  return std::nullopt;
}

void time_row(std::string_view family, std::uint64_t seed) {
  const Sketch sketch = sketches(kFire, family, kSide, seed).front();
  const Map map = sketch.to_map();
  Workspace workspace;
  PlainSearch plain;
  std::vector<std::int32_t> steps(map.cells());
  std::array<std::optional<std::int64_t>, 6> got;
  const std::vector<double> times = race({
      [&] { got[0] = escape_minutes(map, {}, &workspace); },
      [&] { got[1] = std::ssize(escape(map, {}, &workspace).value().route); },
      [&] { got[2] = escape_minutes(map, kSlow, &workspace); },
      [&] { got[3] = escape_minutes(map, kFast, &workspace); },
      [&] { got[4] = latest_start(map, {}, &workspace); },
      [&] { got[5] = latest_start(map, kSlow, &workspace); },
      [&] { plain.steps(grid_of(sketch, problems::kFire), sketch.index(map.fires()[0]), steps); },
  });
  const auto is_latest = [&](std::optional<std::int64_t> wait, Speed fire) {
    return wait && walk_out(map, steps, fire, *wait) && !walk_out(map, steps, fire, *wait + 1);
  };
  require_equal(got[0] == walk_out(map, steps, {}, 0) && got[1] == got[0] &&
                    got[2] == walk_out(map, steps, kSlow, 0) && got[3] == walk_out(map, steps, kFast, 0) &&
                    is_latest(got[4], {}) && is_latest(got[5], kSlow),
                family);
  std::print("| {} | {:.2f} |", family, times[0] * 1e3);
  for (const double time : std::span(times).subspan(1)) std::print(" {:.1f} |", time / times[0]);
  std::println();
}

}  // namespace

void options_section(const Settings& settings) {
  print_header("Other questions, as multiples of the bare answer's time, 2000x2000",
               {"Map", "Answer, ms", "Route", "Speed 1/2", "Speed 2", "Latest start", "Latest start at 1/2",
                "One plain search"});
  for (const std::string_view family : {"open", "scatter", "rooms", "wide-maze", "maze", "snake"})
    time_row(family, settings.seed);
}

}  // namespace wayout::bench
