#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>

namespace wayout {

/// A cell, counted from 0 at the top left.
struct Position {
  int row = 0;
  int column = 0;

  /// Reading order.
  friend constexpr auto operator<=>(Position, Position) = default;
};

enum class Direction : std::uint8_t { kUp, kDown, kLeft, kRight };

inline constexpr std::array<Direction, 4> kDirections{Direction::kUp, Direction::kDown, Direction::kLeft,
                                                      Direction::kRight};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

/// The cell `steps` away from `from`. It may lie off the map.
constexpr Position moved(Position from, Direction direction, int steps = 1) {
  const int way = static_cast<int>(direction);
  const int offset = (way & 1) != 0 ? steps : -steps;
  return {from.row + (way < 2 ? offset : 0), from.column + (way < 2 ? 0 : offset)};
}

/// `row,column`, as the command reads and prints it.
inline std::string to_string(Position cell) {
  return std::to_string(cell.row) + ',' + std::to_string(cell.column);
}

}  // namespace wayout
