#include "placement.hpp"

#include <algorithm>

#include "views/formatted.hpp"
#include "wayout/error.hpp"

namespace wayout::cli {
namespace {

std::optional<Point> parse_position(std::string_view text, bool in_metres) {
  if (in_metres) {
    const auto metres = parse_pair(text, ',', parse_real);
    return metres ? std::optional(Point{metres->first, metres->second}) : std::nullopt;
  }
  const auto cell = parse_pair(text, ',', parse_whole);
  const auto bounded = [](std::int64_t number) {
    return static_cast<double>(std::clamp(number, -kMaxCells, kMaxCells));
  };
  return cell ? std::optional(Point{bounded(cell->first), bounded(cell->second)}) : std::nullopt;
}

Placement parse_placement(const Arguments& arguments, std::string_view option, const std::string& text) {
  const bool in_metres = arguments.has("world");
  const bool takes_time = arguments.takes("moves") && (option == "start" || option == "fire");
  const std::size_t at = text.find('@');
  const std::string_view place = std::string_view(text).substr(0, at);
  const std::size_t colon = place.find(':');
  const auto first = parse_position(place.substr(0, colon), in_metres);
  const auto last =
      colon == std::string::npos ? std::nullopt : parse_position(place.substr(colon + 1), in_metres);
  const auto time = at == std::string::npos || !takes_time
                        ? std::nullopt
                        : parse_real(std::string_view(text).substr(at + 1));
  if (!first || (colon != std::string::npos && !last) || (at != std::string::npos && !time)) {
    arguments.refuse(
        formatted("--{} takes {}, or a rectangle like {}, {}; not '{}'", option,
                  in_metres ? "X,Y in metres, like 1.5,-2" : "ROW,COLUMN, like 3,14 (or metres with --world)",
                  in_metres ? "1.5,-2:3,0" : "3,14:5,20",
                  takes_time ? "and perhaps a start time, like 3,14@2.5" : "and no start time here", text));
  }
  return {option, text, *first, last, time};
}

}  // namespace

void Placement::require_floor(const Terrain& terrain, Position cell,
                              const std::optional<WorldFrame>& world) const {
  try {
    terrain.require_floor(cell, std::string(option).c_str());
  } catch (const InputError& error) {
    const auto nearest = world ? terrain.ground().nearest_floor(cell) : std::nullopt;
    if (!nearest) throw;
    const Point metres = world->centre_of(*nearest);
    throw InputError(formatted("--{} {}: {}, which is {:.9g},{:.9g} in metres", option, text, error.what(),
                               metres.x, metres.y));
  }
}

std::vector<Position> Placement::cells(const Ground& ground, const std::optional<WorldFrame>& world) const {
  const auto cell_at = [&](Point point) {
    const Position cell =
        world ? world->cell_at(point) : Position{static_cast<int>(point.x), static_cast<int>(point.y)};
    if (last ? !ground.contains(cell) : ground.is_wall(cell)) require_floor(Terrain(ground), cell, world);
    return cell;
  };
  const Position one = cell_at(first);
  if (!last) return {one};
  const Position other = cell_at(*last);
  std::vector<Position> floor;
  for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
    for (int column = std::min(one.column, other.column); column <= std::max(one.column, other.column);
         ++column) {
      if (option == "prisoner" ? ground.is_floor({row, column}) : !ground.is_wall({row, column}))
        floor.push_back({row, column});
    }
  }
  if (floor.empty())
    throw InputError(formatted("--{} {}: there is no floor in this rectangle", option, text));
  return floor;
}

std::vector<Placement> parse_placements(const Arguments& arguments) {
  std::vector<Placement> placements;
  for (const std::string_view option : {"exit", "goal", "start", "fire", "prisoner"}) {
    for (const std::string& text : arguments.all(option))
      placements.push_back(parse_placement(arguments, option, text));
  }
  return placements;
}

}  // namespace wayout::cli
