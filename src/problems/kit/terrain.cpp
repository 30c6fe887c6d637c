#include "problems/kit/terrain.hpp"

#include <algorithm>

namespace wayout::problems {
namespace {

template <class CellAt>
Sketch drawn(int rows, int columns, CellAt&& cell_at) {
  Sketch sketch(rows, columns, kFloor);
  for (Position cell; cell.row < rows; ++cell.row) {
    for (cell.column = 0; cell.column < columns; ++cell.column) sketch[cell] = cell_at(cell);
  }
  return sketch;
}

Sketch speckled(int rows, int columns, int wall_percent, int door_percent, Random& random) {
  return drawn(rows, columns, [&](Position) {
    const int roll = random.below(100);
    return roll < wall_percent ? kWall : roll < wall_percent + door_percent ? kDoor : kFloor;
  });
}

bool is_inner(const Sketch& sketch, Position cell) {
  return sketch.contains(cell) && !sketch.on_border(cell);
}

}  // namespace

Sketch open_terrain(int rows, int columns, Random& /*random*/) { return {rows, columns, kFloor}; }

Sketch scattered_terrain(int rows, int columns, Random& random) {
  return speckled(rows, columns, random.between(10, 35), 0, random);
}

Sketch mixed_terrain(int rows, int columns, Random& random) {
  const int walls = random.between(15, 38);
  return speckled(rows, columns, walls, random.between(25, 55), random);
}

Sketch door_terrain(int rows, int columns, Random& /*random*/) { return {rows, columns, kDoor}; }

Sketch room_terrain(int rows, int columns, Random& random) {
  const int side =
      random.between(std::min(rows, columns) < 10 ? 2 : 4, std::clamp(std::min(rows, columns) / 3, 4, 18));
  Sketch sketch = drawn(rows, columns, [side](Position cell) {
    return cell.row % side == 0 || cell.column % side == 0 ? kWall : kFloor;
  });
  for (Position corner; corner.row < rows; corner.row += side) {
    for (corner.column = 0; corner.column < columns; corner.column += side) {
      for (const Direction along : {Direction::kRight, Direction::kDown}) {
        const Position doorway = moved(corner, along, random.between(1, side - 1));
        if (random.chance(80) && sketch.contains(doorway)) sketch[doorway] = kDoor;
      }
    }
  }
  return sketch;
}

Sketch maze_terrain(int rows, int columns, Random& random) {
  Sketch sketch(rows, columns, kWall);
  std::vector<Position> path{{std::min(rows - 1, 1), std::min(columns - 1, 1)}};
  sketch[path.back()] = kFloor;
  std::vector<Direction> ways;
  while (!path.empty()) {
    ways.clear();
    for (const Direction way : kDirections) {
      const Position next = moved(path.back(), way, 2);
      if (is_inner(sketch, next) && sketch[next] == kWall) ways.push_back(way);
    }
    if (ways.empty()) {
      path.pop_back();
      continue;
    }
    const Direction way = random.pick(ways);
    sketch[moved(path.back(), way)] = random.chance(25) ? kDoor : kFloor;
    path.push_back(moved(path.back(), way, 2));
    sketch[path.back()] = kFloor;
  }
  return sketch;
}

Sketch wide_maze_terrain(int rows, int columns, Random& random) {
  const int pitch = random.between(3, std::clamp(std::min(rows, columns) / 8, 3, 9));
  const Sketch maze = maze_terrain((rows - 1) / pitch * 2 + 1, (columns - 1) / pitch * 2 + 1, random);
  const auto shrunk = [pitch](int at) { return at / pitch * 2 + (at % pitch != 0 ? 1 : 0); };
  return drawn(rows, columns,
               [&](Position cell) { return maze.at({shrunk(cell.row), shrunk(cell.column)}); });
}

Sketch snake_terrain(int rows, int columns, Random& /*random*/) {
  return drawn(rows, columns, [=](Position cell) {
    if (cell.row % 2 == 1) return kFloor;
    return cell.row > 0 && cell.column == (cell.row % 4 == 2 ? columns - 2 : 1) ? kDoor : kWall;
  });
}

Sketch upright_snake_terrain(int rows, int columns, Random& random) {
  const int length = columns;
  const int breadth = rows;
  return snake_terrain(length, breadth, random).transposed();
}

Sketch spiral_terrain(int rows, int columns, Random& /*random*/) {
  constexpr std::array kTurns{Direction::kRight, Direction::kDown, Direction::kLeft, Direction::kUp};
  Sketch sketch(rows, columns, kWall);
  Position cell{std::min(rows - 1, 1), std::min(columns - 1, 1)};
  sketch[cell] = kFloor;
  for (int turn = 0, steps = 2; steps > 1; ++turn) {
    const Direction way = kTurns[turn % 4];
    for (steps = 0; is_inner(sketch, moved(cell, way)) && sketch.at(moved(cell, way, 2)) == kWall; ++steps) {
      sketch[cell = moved(cell, way)] = steps == 0 ? kDoor : kFloor;
    }
  }
  return sketch;
}

Sketch diagonal_terrain(int rows, int columns, Random& /*random*/) {
  return drawn(rows, columns, [=](Position cell) {
    const int diagonal = cell.row + cell.column;
    if (diagonal % 3 != 0) return kFloor;
    const bool at_gap = diagonal % 2 == 0 ? cell.row == 1 || cell.column == columns - 2
                                          : cell.column == 1 || cell.row == rows - 2;
    return at_gap ? kDoor : kWall;
  });
}

Sketch any_terrain(int rows, int columns, Random& random) {
  constexpr std::array kTerrains{open_terrain,  scattered_terrain, scattered_terrain, mixed_terrain,
                                 mixed_terrain, room_terrain,      maze_terrain};
  return random.pick(kTerrains)(rows, columns, random);
}

}  // namespace wayout::problems
