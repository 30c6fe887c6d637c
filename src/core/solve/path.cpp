#include "wayout/path.hpp"

#include <numbers>

#include "core/solve/terrain_query.hpp"

namespace wayout {

double Path::length() const {
  std::int64_t diagonals = 0;
  for (std::size_t i = 1; i < cells.size(); ++i)
    diagonals += cells[i].row != cells[i - 1].row && cells[i].column != cells[i - 1].column ? 1 : 0;
  const std::int64_t steps = std::max<std::int64_t>(std::ssize(cells) - 1, 0);
  return static_cast<double>(steps - diagonals) + static_cast<double>(diagonals) * std::numbers::sqrt2;
}

std::optional<Path> route(const Terrain& terrain, std::span<const Source> starts,
                          std::span<const Position> goals, const SearchOptions& options) {
  detail::check_starts(terrain, starts);
  if (goals.empty()) throw InputError("a route needs at least one goal");
  for (const Position goal : goals) detail::require_on_map(terrain.ground(), goal, "goal");
  if (std::ranges::all_of(goals, [&](Position goal) { return terrain.ground().is_wall(goal); }))
    return std::nullopt;

  const detail::ScratchLease scratch(options.workspace);
  detail::Watch watch(options.should_stop);
  const detail::Footing footing = detail::Footing::of(terrain, options.moves.value_or(Moves::kEight));
  if (starts.size() == 1 && goals.size() == 1 && detail::suits_jumps(terrain, footing.moves)) {
    std::optional<Path> path = detail::jump_route(terrain, starts[0].cell, goals[0], scratch->jumps, watch);
    if (path) path->cost = starts[0].time + path->cost * footing.cheapest * terrain.cell_size();
    return path;
  }
  detail::TileSearch& search = scratch->walker;
  search.reset(footing);
  search.aim_at(goals);
  starts = detail::in_cells(terrain, starts, *scratch);
  for (const Source& start : starts) search.seed(start.cell, start.time);
  search.run(kInfinity, watch);
  if (search.best().time == kInfinity) return std::nullopt;
  Path path = detail::best_path(search, starts, *scratch);
  path.cost *= terrain.cell_size();
  return path;
}

}  // namespace wayout
