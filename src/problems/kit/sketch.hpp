// A contest map as a byte a cell, which is easy to draw, shrink and solve wrongly.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/text/grammar.hpp"
#include "problems/kit/standalone.hpp"
#include "wayout/map.hpp"

namespace wayout::problems {

struct Sketch : Grid {
  Sketch(int height, int width, char fill) {
    rows = height;
    columns = width;
    cells.assign(static_cast<std::size_t>(height) * width, fill);
  }

  /// From rows of cells parted by '/'.
  static Sketch parse(std::string_view rows);
  /// A door that costs more than 1 is its digit.
  static Sketch of(const Map& map);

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
  [[nodiscard]] bool has(char symbol) const { return cells.contains(symbol); }
  [[nodiscard]] int count(char symbol) const { return static_cast<int>(std::ranges::count(cells, symbol)); }

  [[nodiscard]] Sketch transposed() const;
  /// Left for right.
  [[nodiscard]] Sketch mirrored() const;
  /// Just its walls.
  [[nodiscard]] Ground to_ground() const;
  [[nodiscard]] Map to_map() const;
};

/// A mark in the dropped rows moves to the nearest row that stays.
Sketch without_rows(const Sketch& sketch, int first, int count);

/// The cases of one run.
using Input = std::vector<Sketch>;

std::int64_t total_cells(const Input& input);

}  // namespace wayout::problems
