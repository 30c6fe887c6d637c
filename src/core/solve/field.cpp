#include "wayout/field.hpp"

#include <algorithm>
#include <utility>

#include "core/doors/dear_doors.hpp"
#include "core/solve/exits.hpp"
#include "core/solve/field.hpp"
#include "core/solve/latest_start.hpp"
#include "core/solve/minutes.hpp"
#include "core/solve/scratch.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

void check(const Ground& ground, const Question& question, std::span<const std::int32_t> field) {
  detail::check_question(ground, question);
  detail::check_field_size(ground, field.size());
}

// `sow` is given a function that takes each run of sources.
template <class Sow>
void count_steps(detail::Scratch& scratch, const Ground& ground, const Question& question,
                 std::span<std::int32_t> out, Sow sow) {
  using detail::StepSearch;
  std::ranges::fill(out, kUnreached);
  detail::Steering& steering = scratch.steering;
  if (steering.allows(detail::kSweeps) && StepSearch::can_search(ground) &&
      (steering.forced || StepSearch::suits(ground))) {
    ++steering.uses[detail::kSweeps];
    scratch.steps.reset(ground, question.exits, out);
    sow([&](detail::CellRun run) { scratch.steps.seed(run); });
    return scratch.steps.run_to_end();
  }
  detail::Wave& wave = scratch.fire_wave;
  reset_without_exits(wave, ground, detail::Access::passable(ground), question, {.field = out});
  sow([&](detail::CellRun run) { wave.seed(detail::kRunner, run); });
  wave.run_to_end();
}

}  // namespace

void detail::check_field_size(const Ground& ground, std::size_t entries) {
  if (ground.cells() == 0) throw InputError("a map with no cells has no field");
  if (std::cmp_not_equal(entries, ground.cells())) {
    throw InputError("a field of this map has " + std::to_string(ground.cells()) +
                     " entries, and the buffer has " + std::to_string(entries));
  }
}

void detail::fill_steps(Scratch& scratch, const Ground& ground, const Question& question,
                        std::span<std::int32_t> out) {
  count_steps(scratch, ground, question, out,
              [&](const auto& seed) { for_each_fire_run(ground, question, seed); });
}

void steps_field(const Ground& ground, const Question& question, std::span<std::int32_t> out,
                 Workspace* workspace) {
  check(ground, question, out);
  if (question.starts.empty()) throw InputError("a steps field needs at least one start");
  detail::fill_steps(*detail::ScratchLease(workspace), ground, {.fires = question.starts}, out);
}

void fire_field(const Ground& ground, const Question& question, std::span<std::int32_t> out, Speed fire,
                Workspace* workspace) {
  check(ground, question, out);
  detail::fill_steps(*detail::ScratchLease(workspace), ground, question, out);
  if (fire.is_walking_pace()) return;
  detail::Minutes minutes(fire);
  for (std::int32_t& value : out)
    value = value == kUnreached ? kUnreached : detail::field_minute(minutes.of(value));
}

std::optional<std::int64_t> last_to_burn(const Ground& ground, const Question& question,
                                         Workspace* workspace) {
  detail::check_question(ground, question);
  const detail::ScratchLease scratch(workspace);
  detail::Wave& wave = scratch->wave;
  detail::reset_without_exits(wave, ground, detail::Access::passable(ground), {}, {.stops_on_time = true});
  detail::seed_fires(wave, detail::kRunner, ground,
                     {.fires = question.fires, .fire_mask = question.fire_mask});
  wave.run_to_end();
  return wave.has_open_cells() ? std::nullopt : std::optional(wave.last_level());
}

void exit_field(const Ground& ground, const Question& question, std::span<std::int32_t> out,
                Workspace* workspace) {
  check(ground, question, out);
  const detail::ScratchLease scratch(workspace);
  if (!question.exits.empty()) return detail::fill_steps(*scratch, ground, {.fires = question.exits}, out);
  count_steps(*scratch, ground, {}, out, [&](const auto& seed) {
    detail::for_each_doorstep(ground, {}, [&](Position cell) { seed({cell, 1}); });
  });
  for (std::int32_t& steps : out) steps += steps == kUnreached ? 0 : 1;
}

void latest_start_field(const Ground& ground, const Question& question, std::span<std::int32_t> out,
                        Speed fire, Workspace* workspace) {
  check(ground, question, out);
  detail::fill_latest_starts(*detail::ScratchLease(workspace), ground, question, fire, out);
}

void doors_field(const Ground& ground, std::span<std::int32_t> out, const DoorsFieldOptions& options,
                 Workspace* workspace) {
  check(ground, {}, out);
  if (options.from) detail::require_no_wall(ground, *options.from, "place to count from");
  const detail::ScratchLease scratch(workspace);
  detail::DoorWave& wave = scratch->doors.wave;
  std::ranges::fill(out, kUnreached);
  if (detail::is_mostly_dear_doors(ground, options.wall_cost))
    return detail::fill_doors_by_tiles(scratch->walker, ground, options.from, out);
  wave.reset(ground, detail::Access::passable(ground), options.wall_cost);
  wave.restart(options.from.value_or(detail::kOutside));
  do {
    for (const detail::BlockCells& cells : wave.fill(true)) {
      const std::uint64_t doors = wave.flood().gates(cells.block);
      wave.flood().for_each_cell(cells, [&](Position cell, detail::BlockCells alone) {
        const int is_door = (alone.cells & doors) != 0 ? 1 : 0;
        if (ground.contains(cell))
          out[ground.index(cell)] = wave.level() + (wave.has_costs() ? wave.cost(cell) : is_door);
      });
    }
  } while (wave.next_level());
}

std::optional<Route> descend(const Ground& ground, std::span<const std::int32_t> field, Position from) {
  check(ground, {}, field);
  const auto value_at = [&](Position cell) {
    return ground.contains(cell) ? field[ground.index(cell)] : kUnreached;
  };
  if (value_at(from) < 0) return std::nullopt;
  detail::require_no_wall(ground, from, "start of the descent");
  Route route(from);
  Direction heading = Direction::kUp;
  for (std::int32_t here = value_at(from); here > 0; here = value_at(route.back())) {
    const Position cell = route.back();
    std::int32_t lowest = here;
    bool blocked = false;
    // Straight on comes first, so that it wins a tie and the route has few legs.
    for (const Direction way :
         {heading, Direction::kUp, Direction::kDown, Direction::kLeft, Direction::kRight}) {
      const std::int32_t value = value_at(moved(cell, way));
      if (value < 0 || value >= lowest) continue;
      if (ground.is_wall(moved(cell, way))) {
        blocked = true;
      } else {
        lowest = value;
        heading = way;
      }
    }
    if (lowest == here && here == 1 && !blocked && ground.on_border(cell)) break;
    if (lowest == here) {
      throw InputError("the descent is stuck at " + to_string(cell) +
                       (blocked
                            ? ": the way down is a wall, so the field is out of date or lets walls be broken"
                            : ": no neighbour is lower, so this field does not lead to its source"));
    }
    route.extend(heading);
  }
  return route;
}

}  // namespace wayout
