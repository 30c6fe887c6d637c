#pragma once

#include <algorithm>
#include <optional>

#include "judge/verdict.hpp"

namespace wayout::judge {

/// The input with one small change: a case dropped, a cell changed, or a mark moved. Nothing if that is not
/// legal.
inline std::optional<Input> random_edit(Input input, const ContestFormat& format, Random& random) {
  if (input.size() > 1 && random.chance(30)) {
    input.erase(input.begin() + random.below(std::ssize(input)));
    return input;
  }
  Sketch& sketch = input[random.below(std::ssize(input))];
  const Position cell = sketch.position(random.below(sketch.size()));
  const char before = sketch[cell];
  const Position next = moved(cell, random.pick(kDirections));
  if (before != kFloor && before != kWall && sketch.contains(next) && random.chance(60)) {
    sketch[cell] = sketch[next] == kWall ? kFloor : sketch[next];
    sketch[next] = before;
  } else {
    sketch[cell] = random.pick(std::array{kFloor, kFloor, kWall, kWall, kFire, kDoor});
  }
  if (sketch[cell] == before || !format.grammar.has(sketch[cell]) || !is_legal(sketch, format))
    return std::nullopt;
  return input;
}

/// With copies of its shorter lines put in at random, which hold only floor, walls and doors.
inline Sketch squared(Sketch sketch, Random& random) {
  if (sketch.rows > sketch.columns) return squared(sketch.transposed(), random).transposed();
  for (; sketch.rows < sketch.columns; ++sketch.rows) {
    const std::size_t at = static_cast<std::size_t>(random.below(sketch.rows)) * sketch.columns;
    std::string row = sketch.cells.substr(at, sketch.columns);
    std::ranges::replace_if(row, [](char cell) { return cell != kWall && cell != kDoor; }, kFloor);
    sketch.cells.insert(at + (random.chance(50) ? 0 : row.size()), row);
  }
  return sketch;
}

}  // namespace wayout::judge
