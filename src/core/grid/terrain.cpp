#include "wayout/terrain.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/grid/access.hpp"
#include "core/jumps/lines.hpp"
#include "core/kernel/kernels.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

[[noreturn]] void refuse_cost_at(Position cell) {
  throw InputError("the cost at " + to_string(cell) +
                   " is past the limit of 1e100; for a wall, use 0 or infinity");
}

constexpr bool is_passable(double cost) { return cost > 0 && cost < kInfinity; }

}  // namespace

Terrain::Terrain(Ground ground) : ground_(std::move(ground)) { detail::draw_lines(ground_, lines_); }

Terrain::Terrain(int rows, int columns, std::vector<double> costs) : Terrain(over(rows, columns, costs)) {
  if (std::exchange(borrowed_, nullptr) != nullptr) owned_ = std::move(costs);
}

Terrain Terrain::over(int rows, int columns, std::span<const double> costs) {
  if (rows > 0 && columns > 0 && std::ssize(costs) != std::int64_t{rows} * columns) {
    throw InputError("a terrain of " + std::to_string(rows) + 'x' + std::to_string(columns) +
                     " needs a cost for each cell, and there are " + std::to_string(costs.size()));
  }
  Terrain terrain;
  terrain.ground_ = Ground(rows, columns);
  terrain.prepare(costs);
  return terrain;
}

void Terrain::prepare(std::span<const double> costs) {
  std::uint64_t* passable = detail::Access::passable(ground_).data();
  const std::size_t words = costs.size() / 64;
  const detail::CostRange most_cells = detail::kernels().pack_costs(costs.data(), words, passable);
  std::array<double, 64> rest{};
  std::ranges::copy(costs.subspan(64 * words), rest.begin());
  const detail::CostRange last_cells =
      detail::kernels().pack_costs(rest.data(), costs.size() % 64 == 0 ? 0 : 1, passable + words);

  const double least = std::min(most_cells.least, last_cells.least);
  const double most = std::max(most_cells.most, last_cells.most);
  if (most > kMaxTerrainValue)
    refuse_cost_at(ground_.position(std::ranges::find(costs, most) - costs.begin()));
  if (least <= most) cheapest_ = least;
  if (least < most) {
    borrowed_ = costs.data();
  } else {
    detail::draw_lines(ground_, lines_);
  }
}

void Terrain::require_floor(Position cell, const char* what) const {
  if (!ground_.is_wall(cell)) return;
  if (solid().is_wall(cell)) ground_.require_floor(cell, what);
  const auto nearest = ground_.nearest_floor(cell);
  throw InputError(std::string("the ") + what + " at " + to_string(cell) +
                   " is within the radius of a wall; " +
                   (nearest ? "the nearest clear cell is " + to_string(*nearest) : "so is every cell"));
}

void Terrain::set_cell_size(double size) {
  if (!(size >= 1 / kMaxTerrainValue && size <= kMaxTerrainValue))
    throw InputError("a cell size must be a number from 1e-100 to 1e100");
  cell_size_ = size;
}

void Terrain::own_costs() {
  if (const double* costs = std::exchange(borrowed_, nullptr)) owned_.assign(costs, costs + ground_.cells());
}

void Terrain::set_cost(Position cell, double cost) {
  if (solid_)
    throw InputError("a terrain with a radius cannot be edited; edit the one that it was made from");
  if (!is_passable(cost)) {
    ground_.set_wall(cell);
    return detail::redraw_cell(ground_, cell, lines_);
  }
  if (cost > kMaxTerrainValue) refuse_cost_at(cell);
  if (ground_.contains(cell) && (costs() != nullptr || cost != cheapest_)) {
    own_costs();
    if (owned_.empty()) owned_.assign(ground_.cells(), cheapest_);
    owned_[ground_.index(cell)] = cost;
    cheapest_ = std::min(cheapest_, cost);
    lines_ = {};
  }
  ground_.set_floor(cell);
  detail::redraw_cell(ground_, cell, lines_);
}

}  // namespace wayout
