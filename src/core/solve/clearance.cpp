// The exact Euclidean distance transform of Meijster, Roerdink and Hesselink. The first pass finds each
// cell's nearest wall in its own column. In a row, each column then offers a parabola, (x - column)^2 +
// that^2, and the least of them is the squared clearance.

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/grid/access.hpp"
#include "core/grid/watch.hpp"
#include "core/jumps/lines.hpp"
#include "core/solve/field.hpp"
#include "wayout/distance.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

constexpr std::int32_t kNoWall = kMaxCells + 1;

template <class Number>
void find_walls_in_columns(const Ground& ground, std::span<Number> rows_away, detail::Watch& watch) {
  const detail::BitPlane& passable = detail::Access::passable(ground);
  const std::int64_t columns = ground.columns();
  const auto one_more = [](Number rows) { return std::min<Number>(rows + 1, kNoWall); };
  for (std::int64_t first = 0; first < ground.cells(); first += columns, watch.spend(columns / 4 + 1)) {
    for (std::int64_t i = first; i < first + columns; ++i)
      rows_away[i] = !detail::test_bit(passable, i) ? 0
                     : first == 0                   ? kNoWall
                                                    : one_more(rows_away[i - columns]);
  }
  for (std::int64_t i = ground.cells() - columns; i-- > 0;)
    rows_away[i] = std::min(rows_away[i], one_more(rows_away[i + columns]));
}

struct Parabola {
  std::int64_t column;
  std::int64_t lift;
  /// The first column at which it is the least.
  std::int64_t from;

  [[nodiscard]] std::int64_t at(std::int64_t x) const { return (x - column) * (x - column) + lift; }
};

// `visit` gets each cell's index and squared clearance, and may overwrite that entry of `scratch`.
template <class Number, class Visit>
void for_each_clearance(const Ground& ground, std::span<Number> scratch,
                        const std::function<bool()>& should_stop, Visit&& visit) {
  detail::Watch watch(should_stop);
  find_walls_in_columns(ground, scratch, watch);
  const std::int64_t columns = ground.columns();
  std::vector<Parabola> lowest;
  for (std::int64_t first = 0; first < ground.cells(); first += columns, watch.spend(columns)) {
    for (std::int64_t column = 0; column < columns; ++column) {
      const auto rows = static_cast<std::int64_t>(scratch[first + column]);
      if (rows == kNoWall) continue;
      Parabola next{column, rows * rows, 0};
      while (!lowest.empty() && lowest.back().at(lowest.back().from) > next.at(lowest.back().from))
        lowest.pop_back();
      if (!lowest.empty())
        next.from = 1 + (next.at(0) - lowest.back().at(0)) / (2 * (column - lowest.back().column));
      if (next.from < columns) lowest.push_back(next);
    }
    for (std::int64_t column = columns; column-- > 0;) {
      visit(first + column, lowest.empty() ? kInfinity : static_cast<double>(lowest.back().at(column)));
      if (!lowest.empty() && lowest.back().from == column) lowest.pop_back();
    }
  }
}

}  // namespace

void clearance(const Terrain& terrain, std::span<double> out, const SearchOptions& options) {
  detail::check_field_size(terrain.ground(), out.size());
  for_each_clearance(terrain.solid(), out, options.should_stop,
                     [out, size = terrain.cell_size()](std::int64_t i, double squared) {
                       out[i] = size * std::sqrt(squared);
                     });
}

Terrain with_radius(Terrain terrain, double radius, const SearchOptions& options) {
  if (!(radius >= 0 && radius <= kMaxTerrainValue))
    throw InputError("a radius must be a number from 0 to 1e100");
  if (radius == 0 && !terrain.solid_) return terrain;
  if (terrain.solid_) terrain.ground_ = *terrain.solid_;
  terrain.solid_ = terrain.ground_;
  // 0.15 m is three cells of 0.05 m, whatever the rounding.
  terrain.radius_in_cells_ = std::min(radius / terrain.cell_size() * (1 + 1e-9), 2.0 * kMaxCells);
  detail::BitPlane& passable = detail::Access::passable(terrain.ground_);
  std::vector<std::int32_t> scratch(terrain.ground_.cells());
  for_each_clearance(
      *terrain.solid_, std::span(scratch), options.should_stop,
      [&passable, most = std::pow(terrain.radius_in_cells_, 2)](std::int64_t i, double squared) {
        if (squared <= most) detail::set_bit(passable, i, false);
      });
  if (radius == 0) terrain.solid_.reset();
  if (terrain.costs() == nullptr) detail::draw_lines(terrain.ground_, terrain.lines_);
  return terrain;
}

}  // namespace wayout
