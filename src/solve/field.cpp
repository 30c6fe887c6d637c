#include "wayout/field.hpp"

#include <algorithm>

#include "solve/exits.hpp"
#include "solve/latest_start.hpp"
#include "solve/scratch.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

void check_size(const Map& map, std::span<const std::int32_t> field) {
  if (map.cells() == 0 || std::ssize(field) != map.cells()) {
    throw InputError("a field of this map has " + std::to_string(map.cells()) +
                     " entries, and the buffer has " + std::to_string(field.size()));
  }
}

// Fills the field with steps from whatever `seed` gives the wave.
template <class Seed>
void fill_steps(const Map& map, std::span<std::int32_t> out, Workspace* workspace, Seed&& seed) {
  check_size(map, out);
  const detail::ScratchLease scratch(workspace);
  std::ranges::fill(out, kUnreached);
  scratch->wave.reset(map.rows(), map.columns(), map.passable_bits(), {.field = out});
  seed([&](detail::CellRun cells) { scratch->wave.seed(detail::kRunner, cells); });
  scratch->wave.run_to_end();
}

void fill_steps_from(const Map& map, const std::vector<Position>& cells, std::span<std::int32_t> out,
                     Workspace* workspace) {
  fill_steps(map, out, workspace, [&](const auto& seed) {
    for (const Position cell : cells) seed({cell, 1});
  });
}

}  // namespace

void steps_field(const Map& map, std::span<std::int32_t> out, Workspace* workspace) {
  if (map.starts().empty()) throw InputError("a steps field needs at least one start");
  fill_steps_from(map, map.starts(), out, workspace);
}

void fire_field(const Map& map, std::span<std::int32_t> out, Speed fire, Workspace* workspace) {
  check_size(map, out);
  detail::fire_steps_field(detail::ScratchLease(workspace)->wave, map, out);
  if (!fire.is_fast() && !fire.is_slow()) return;
  // Neighbours have nearly the same steps, so a few remembered minutes save most divisions.
  std::array<std::pair<std::int32_t, std::int32_t>, 1024> known{};
  for (std::int32_t& value : out) {
    if (value == kUnreached) continue;
    auto& [steps, minute] = known[value % known.size()];
    if (steps != value) minute = detail::field_minute(fire.minute_of(steps = value));
    value = minute;
  }
}

void exit_field(const Map& map, std::span<std::int32_t> out, Workspace* workspace) {
  if (!map.exits().empty()) return fill_steps_from(map, map.exits(), out, workspace);
  fill_steps(map, out, workspace, [&](const auto& seed) { detail::for_each_doorstep_run(map, seed); });
  for (std::int32_t& steps : out) steps += steps == kUnreached ? 0 : 1;
}

void latest_start_field(const Map& map, std::span<std::int32_t> out, Speed fire, Workspace* workspace) {
  check_size(map, out);
  detail::fill_latest_starts(*detail::ScratchLease(workspace), map, fire, out);
}

void doors_field(const Map& map, std::span<std::int32_t> out, const DoorsFieldOptions& options,
                 Workspace* workspace) {
  check_size(map, out);
  if (options.from) map.require_floor(*options.from, "place to count from");
  const detail::ScratchLease scratch(workspace);
  detail::DoorWave& wave = scratch->door_wave;
  std::ranges::fill(out, kUnreached);
  wave.reset(map, options.wall_cost);
  wave.restart(options.from.value_or(detail::kOutside));
  do {
    for (const detail::BlockCells& cells : wave.fill(true)) {
      const std::uint64_t doors = wave.flood().gates(cells.block);
      wave.flood().for_each_cell(cells, [&](Position cell, detail::BlockCells alone) {
        const int is_door = (alone.cells & doors) != 0 ? 1 : 0;
        if (map.contains(cell))
          out[map.index(cell)] = wave.level() + (wave.has_costs() ? wave.cost(cell) : is_door);
      });
    }
  } while (wave.next_level());
}

std::optional<Route> descend(const Map& map, std::span<const std::int32_t> field, Position from) {
  check_size(map, field);
  const auto value_at = [&](Position cell) {
    return map.contains(cell) ? field[map.index(cell)] : kUnreached;
  };
  if (value_at(from) < 0) return std::nullopt;
  Route route(from);
  Direction heading = Direction::kUp;
  for (std::int32_t next = value_at(from) - 1; next >= 0; --next) {
    const auto descends = [&](Direction way) { return value_at(moved(route.back(), way)) == next; };
    if (!descends(heading)) {
      const auto* way = std::ranges::find_if(kDirections, descends);
      if (way == kDirections.end()) break;
      heading = *way;
    }
    route.extend(heading);
  }
  return route;
}

}  // namespace wayout
