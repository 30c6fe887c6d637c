#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wayout/bit_plane.hpp"
#include "wayout/position.hpp"

namespace wayout {

/// The most cells that a map may have, in any shape.
inline constexpr std::int64_t kMaxCells = 2'000'000'000;

namespace detail {
class MapBuilder;

/// Cells of one row: bit i stands for the cell i columns right of `first`.
struct CellRun {
  Position first;
  std::uint64_t bits = 0;
};
}  // namespace detail

/// Walls, floor and doors, and the things placed on the floor. Fire treats a door as floor; Jailbreak ignores
/// starts, fires and exits.
///
/// A map takes one bit a cell, two once it has a door, and a byte more once a door costs over 1. Members take
/// constant time unless they say otherwise. Those that change a cell throw InputError when it is off the map;
/// those that ask about one treat the outside as wall.
class Map {
 public:
  /// No cells: something to read a case into.
  Map() = default;
  /// All floor. Throws InputError unless both sides are positive and the cells are at most kMaxCells.
  Map(int rows, int columns);
  /// From one byte a cell in reading order: zero is floor and anything else is wall. Linear in the cells.
  Map(int rows, int columns, std::span<const std::uint8_t> walls);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] std::int64_t cells() const { return std::int64_t{rows_} * columns_; }
  /// Where a cell stands in reading order, and so in a field.
  [[nodiscard]] std::int64_t index(Position cell) const {
    return std::int64_t{cell.row} * columns_ + cell.column;
  }
  [[nodiscard]] Position position(std::int64_t index) const {
    return {static_cast<int>(index / columns_), static_cast<int>(index % columns_)};
  }
  [[nodiscard]] bool contains(Position cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  [[nodiscard]] bool on_border(Position cell) const {
    return cell.row == 0 || cell.column == 0 || cell.row == rows_ - 1 || cell.column == columns_ - 1;
  }

  [[nodiscard]] bool is_wall(Position cell) const { return !contains(cell) || !passable_.test(index(cell)); }
  [[nodiscard]] bool is_floor(Position cell) const { return !is_wall(cell) && door_cost(cell) == 0; }
  /// 1 to 9 for a door, otherwise 0.
  [[nodiscard]] int door_cost(Position cell) const {
    if (doors_.empty() || !contains(cell) || !doors_.test(index(cell))) return 0;
    const auto at = static_cast<std::size_t>(index(cell));
    return at < surcharges_.size() ? 1 + surcharges_[at] : 1;
  }
  /// False only when every door costs 1.
  [[nodiscard]] bool has_door_costs() const { return !surcharges_.empty(); }
  /// The floor cell fewest steps from `cell`, walls ignored; `cell` may be off the map. At worst linear.
  [[nodiscard]] std::optional<Position> nearest_floor(Position cell) const;

  void set_wall(Position cell);
  void set_floor(Position cell);
  /// `cost` is 1 to 9.
  void set_door(Position cell, int cost = 1);

  /// Each of these throws an InputError that names the nearest floor cell unless `cell` is floor.
  void add_start(Position cell);
  void add_fire(Position cell);
  /// Once a map names an exit, the outside is no longer one. An exit never burns, even under a fire.
  void add_exit(Position cell);
  void add_prisoner(Position cell);

  void clear_starts() { starts_.clear(); }
  void clear_fires() { fires_.clear(); }
  void clear_exits() { exits_.clear(); }
  void clear_prisoners() { prisoners_.clear(); }

  [[nodiscard]] const std::vector<Position>& starts() const { return starts_; }
  [[nodiscard]] const std::vector<Position>& exits() const { return exits_; }
  [[nodiscard]] const std::vector<Position>& prisoners() const { return prisoners_; }
  /// Builds the list: linear in the fires.
  [[nodiscard]] std::vector<Position> fires() const;

  /// Throws the InputError that add_start describes; `what` names the thing placed.
  void require_floor(Position cell, const char* what) const;

  /// The packed form that the solvers read. Not part of the stable interface.
  [[nodiscard]] const detail::BitPlane& passable_bits() const { return passable_; }
  [[nodiscard]] const detail::BitPlane& door_bits() const { return doors_; }
  [[nodiscard]] std::span<const detail::CellRun> fire_runs() const { return fires_; }

 private:
  friend class detail::MapBuilder;

  void set_cell(Position cell, bool passable, int cost);

  int rows_ = 0;
  int columns_ = 0;
  detail::BitPlane passable_;
  detail::BitPlane doors_;                // empty until there is a door
  std::vector<std::uint8_t> surcharges_;  // cost less 1, as far as the last door that costs more than 1
  std::vector<detail::CellRun> fires_;    // packed, since most of a map may be alight
  std::vector<Position> starts_;
  std::vector<Position> exits_;
  std::vector<Position> prisoners_;
};

}  // namespace wayout
