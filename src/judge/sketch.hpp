// A contest map as a byte a cell, which is easy to draw, shrink and solve wrongly.
#pragma once

#include <string>
#include <vector>

#include "formats/contest_table.hpp"
#include "wayout/map.hpp"

namespace wayout::judge {

using detail::ContestFormat;

/// The same in every format.
inline constexpr char kFloor = '.';
inline constexpr char kWall = '#';
inline constexpr char kDoor = '+';
inline constexpr char kFire = 'F';
inline constexpr char kPerson = 'P';  // the start, or a prisoner
inline constexpr char kExit = 'D';

struct Sketch {
  int rows = 0;
  int columns = 0;
  std::string cells;

  Sketch(int height, int width, char fill)
      : rows(height), columns(width), cells(static_cast<std::size_t>(height) * width, fill) {}

  [[nodiscard]] int size() const { return rows * columns; }
  [[nodiscard]] int index(Position cell) const { return cell.row * columns + cell.column; }
  [[nodiscard]] Position position(int index) const { return {index / columns, index % columns}; }
  [[nodiscard]] bool contains(Position cell) const {
    return cell.row >= 0 && cell.column >= 0 && cell.row < rows && cell.column < columns;
  }
  [[nodiscard]] bool on_border(Position cell) const {
    return cell.row == 0 || cell.column == 0 || cell.row == rows - 1 || cell.column == columns - 1;
  }
  /// The outside is wall.
  [[nodiscard]] char at(Position cell) const { return contains(cell) ? cells[index(cell)] : kWall; }
  char& operator[](Position cell) { return cells[index(cell)]; }
  [[nodiscard]] std::vector<Position> find_all(char symbol) const;

  [[nodiscard]] Sketch transposed() const;
  [[nodiscard]] Map to_map() const;

  friend bool operator==(const Sketch&, const Sketch&) = default;
};

/// The cases of one run.
using Input = std::vector<Sketch>;

std::int64_t total_cells(const Input& input);

/// Exactly as the judge would give it.
std::string to_text(const Input& input, const ContestFormat& format);

/// Whether the judge could give this map: its sides, its marks, and prisoners who can be reached.
bool is_legal(const Sketch& sketch, const ContestFormat& format);

}  // namespace wayout::judge
