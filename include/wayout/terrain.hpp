#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "wayout/error.hpp"
#include "wayout/ground.hpp"
#include "wayout/workspace.hpp"

namespace wayout {

/// The cost of a wall, and the distance of a cell that is not reached.
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// The largest finite cost, and the largest start time of either sign. It keeps every sum finite.
inline constexpr double kMaxTerrainValue = 1e100;

struct SearchOptions;

namespace detail {
/// The walls of a terrain with one cost, as routes scan them. It may be empty.
struct WallLines {
  std::vector<std::uint64_t> rows;
  std::vector<std::uint64_t> columns;
  /// Positive if the walls have few corners for the ground between them.
  std::int64_t openness = 0;
};
}  // namespace detail

/// A grid whose cells are walls or have a positive cost. Zero, negative, infinite and NaN costs are walls.
///
/// Prepare it once and edit it a cell at a time. No search changes or copies it, so any number of threads may
/// search one while none edits it. It takes about 3 bits a cell while every cost is the same, and otherwise 8
/// bytes more. Making one is linear in the cells, and throws InputError as Ground does, if there is not a
/// cost for each cell, or if one is past kMaxTerrainValue.
class Terrain {
 public:
  /// Floor and doors cost 1.
  explicit Terrain(Ground ground = {});
  /// Costs in reading order.
  Terrain(int rows, int columns, std::vector<double> costs);
  /// The same with no copy: `costs` must outlive the terrain, and not change.
  static Terrain over(int rows, int columns, std::span<const double> costs);

  /// Its size, and its walls as the walker meets them.
  [[nodiscard]] const Ground& ground() const { return ground_; }
  /// The same, but without the walls that with_radius added.
  [[nodiscard]] const Ground& solid() const { return solid_ ? *solid_ : ground_; }
  /// Throws an InputError that names the nearest cell where the walker can stand, unless it can in `cell`.
  /// `what` names the thing placed there.
  void require_floor(Position cell, const char* what) const;

  /// The side of a cell, 1 at first. It scales routes, distances, clearances and radii, with their start
  /// times and limits. Fire's minutes never depend on it.
  [[nodiscard]] double cell_size() const { return cell_size_; }
  /// Throws InputError unless it is from 1e-100 to 1e100.
  void set_cell_size(double size);

  /// kInfinity for a wall, and off the map. Constant time.
  [[nodiscard]] double cost(Position cell) const {
    return ground_.is_wall(cell) ? kInfinity : costs() != nullptr ? costs()[ground_.index(cell)] : cheapest_;
  }
  /// Constant time, but the first edit that needs a table of the terrain's own makes one. Throws InputError
  /// for a cell off the map, and on a terrain from with_radius. Routes are searched toward their goal as if
  /// every cell had the least cost that was ever set, so one very cheap cell makes them slower.
  void set_cost(Position cell, double cost);
  /// Copies costs that it borrows, so that they may change or go.
  void own_costs();

 private:
  friend struct detail::Access;
  friend Terrain with_radius(Terrain terrain, double radius, const SearchOptions& options);

  void prepare(std::span<const double> costs);
  [[nodiscard]] const double* costs() const { return owned_.empty() ? borrowed_ : owned_.data(); }

  Ground ground_;
  detail::WallLines lines_;  // of `ground_`
  // With neither table, every cell that is no wall costs `cheapest_`. With one, none costs less.
  std::vector<double> owned_;
  const double* borrowed_ = nullptr;
  double cheapest_ = 1;
  double cell_size_ = 1;
  double radius_in_cells_ = 0;
  std::optional<Ground> solid_;  // only with a radius
};

/// A step takes its length, 1 or the square root of 2, times the mean cost of its two cells.
enum class Moves : std::uint8_t {
  kFour,
  /// A diagonal step needs both cells beside it to be no wall.
  kEight,
  kEightCuttingCorners
};

/// Where a search starts, and when. It is reached at the lesser of its own time and any way to it.
struct Source {
  Position cell;
  /// May be negative.
  double time = 0;
};

struct SearchOptions {
  /// Unless they are given, Fire has four, and routes and distances have eight.
  std::optional<Moves> moves = std::nullopt;
  /// With one, a repeated call allocates nothing but its result. Without, each call also clears 4 bytes for
  /// every 225 cells of the terrain.
  Workspace* workspace = nullptr;
  /// Asked about every millisecond, on the caller's thread. True ends the search with Cancelled.
  std::function<bool()> should_stop = nullptr;
};

/// The terrain for a round walker: cells whose clearance is at most `radius` become walls, but not to a fire.
/// Linear in the cells, and needs 4 bytes for each. Throws InputError if `radius` is negative or NaN.
Terrain with_radius(Terrain terrain, double radius, const SearchOptions& options = {});

}  // namespace wayout
