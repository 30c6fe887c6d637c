// Puts the starts, fires, exits and prisoners of the options on a case that was read.

#include "core/grid/marks.hpp"

#include <algorithm>
#include <numeric>

#include "cases.hpp"
#include "core/text/cells.hpp"
#include "views/formatted.hpp"

namespace wayout::cli {
namespace {

// A text has one mark a cell, so a clash must involve a mark that was placed.
void refuse_burning_exits(const Map& map, std::vector<Position> fires, std::vector<Position> exits) {
  for (auto* cells : {&fires, &exits}) std::ranges::sort(*cells);
  for (const Position exit : map.exits()) detail::refuse_burning_exit(exit, fires);
  if (!exits.empty())
    detail::for_each_fire(map, map.question(),
                          [&](Position fire) { detail::refuse_burning_exit(fire, exits); });
}

}  // namespace

// A fire with costs of its own may start where no walker can stand.
std::vector<Position> CaseSource::cells_of(const Placement& placement, const Map& map) const {
  if (placement.option != "fire" || !fire_terrain_) return placement.cells(map, world_);
  try {
    return placement.cells(fire_terrain_->ground(), world_);
  } catch (const InputError& error) {
    throw InputError(formatted("in {}, {}", arguments_.all("fire-costs").front(), error.what()));
  }
}

void CaseSource::place(Case& next, const Placement& placement, std::vector<Position>& placed) const {
  Map& map = next.map;
  const bool is_start = placement.option == "start";
  const bool is_fire = placement.option == "fire";
  const auto add = is_start                         ? &Map::add_start
                   : is_fire                        ? &Map::add_fire
                   : placement.option == "prisoner" ? &Map::add_prisoner
                                                    : &Map::add_exit;
  const std::int32_t number = next.start_numbers.empty() ? 0 : next.start_numbers.back() + 1;
  const std::vector<Position> cells = cells_of(placement, map);
  const auto is_narrow = [&](Position cell) {
    return radius_ > 0 && !is_fire && next.terrain.ground().is_wall(cell);
  };
  if (std::ranges::all_of(cells, is_narrow))
    placement.require_floor(next.terrain, cells[cells.size() / 2], world_);
  for (const Position cell : cells) {
    if (is_start && is_narrow(cell)) continue;
    if (!map.is_wall(cell)) (map.*add)(cell);
    placed.push_back(cell);
    if (!next.is_on_terrain || !(is_start || is_fire)) continue;
    (is_start ? next.starts : next.fires).push_back({cell, placement.time.value_or(0)});
    if (is_start) next.start_numbers.push_back(number);
  }
}

void CaseSource::place_marks(Case& next) const {
  Map& map = next.map;
  if (std::ranges::contains(placements_, "start", &Placement::option)) map.clear_starts();
  const Ground& burning = fire_terrain_ ? fire_terrain_->ground() : map;
  if (burning.rows() != map.rows() || burning.columns() != map.columns()) {
    throw InputError(formatted("the map is {}x{}, but {} is {}x{}", map.rows(), map.columns(),
                               arguments_.all("fire-costs").front(), burning.rows(), burning.columns()));
  }
  if (arguments_.measures_distance()) {
    map.clear_fires();
    map.clear_exits();
  }
  if (next.is_on_terrain) {
    next.starts.clear();
    next.fires.clear();
    for (const Position cell : map.starts()) next.starts.push_back({cell});
    for (const Position cell : map.fires()) next.fires.push_back({cell});
    next.start_numbers.resize(next.starts.size());
    std::ranges::iota(next.start_numbers, 0);
  }
  std::vector<Position> fires;
  std::vector<Position> exits;
  std::vector<Position> others;
  for (const Placement& placement : placements_)
    place(next, placement, placement.option == "fire" ? fires : placement.option == "exit" ? exits : others);
  const char* missing =
      needs_ == Needs::kPrisoners && map.prisoners().empty()                                ? "prisoner"
      : (needs_ == Needs::kOneStart || needs_ == Needs::kStarts) && map.starts().empty()    ? "start"
      : format_.grammar.has(text::kExit) && arguments_.takes("exit") && map.exits().empty() ? "exit"
                                                                                            : nullptr;
  if (missing != nullptr) {
    throw InputError(
        formatted("this map has no {0}; place one with --{0} {1}", missing, world_ ? "X,Y" : "ROW,COLUMN"));
  }
  if (!placements_.empty() && !map.exits().empty())
    refuse_burning_exits(map, std::move(fires), std::move(exits));
}

}  // namespace wayout::cli
