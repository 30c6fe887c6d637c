#include "judge/sketch.hpp"

#include <algorithm>

#include "wayout/jailbreak.hpp"

namespace wayout::judge {

std::vector<Position> Sketch::find_all(char symbol) const {
  std::vector<Position> found;
  for (std::size_t at = cells.find(symbol); at != std::string::npos; at = cells.find(symbol, at + 1)) {
    found.push_back(position(static_cast<int>(at)));
  }
  return found;
}

Sketch Sketch::transposed() const {
  Sketch turned(columns, rows, kFloor);
  for (Position cell; cell.row < rows; ++cell.row) {
    for (cell.column = 0; cell.column < columns; ++cell.column) turned[{cell.column, cell.row}] = at(cell);
  }
  return turned;
}

Map Sketch::to_map() const {
  std::vector<std::uint8_t> walls(cells.size());
  std::ranges::transform(cells, walls.begin(), [](char cell) { return cell == kWall; });
  Map map(rows, columns, walls);
  for (const Position cell : find_all(kDoor)) map.set_door(cell);
  for (const Position cell : find_all(kFire)) map.add_fire(cell);
  for (const Position cell : find_all(kExit)) map.add_exit(cell);
  for (const Position cell : find_all(kPerson)) {
    map.add_start(cell);
    map.add_prisoner(cell);
  }
  // One person is a start, and more are prisoners.
  if (map.starts().size() == 1) {
    map.clear_prisoners();
  } else {
    map.clear_starts();
  }
  return map;
}

std::int64_t total_cells(const Input& input) {
  std::int64_t cells = 0;
  for (const Sketch& sketch : input) cells += sketch.size();
  return cells;
}

std::string to_text(const Input& input, const ContestFormat& format) {
  std::array<char, 128> symbols{};
  symbols[kFloor] = '.';
  symbols[kWall] = format.wall;
  symbols[kDoor] = symbols[kFire] = format.third;
  symbols[kPerson] = format.person;
  symbols[kExit] = format.exit;
  std::string text = format.counts_cases ? std::to_string(input.size()) + '\n' : "";
  for (const Sketch& sketch : input) {
    text += std::to_string(format.columns_first ? sketch.columns : sketch.rows) + ' ' +
            std::to_string(format.columns_first ? sketch.rows : sketch.columns) + '\n';
    for (std::size_t start = 0; start < sketch.cells.size(); start += sketch.columns) {
      text.append(sketch.cells, start, sketch.columns);
      std::for_each(text.end() - sketch.columns, text.end(), [&](char& cell) { cell = symbols[cell]; });
      text += '\n';
    }
  }
  return text;
}

bool is_legal(const Sketch& sketch, const ContestFormat& format) {
  return std::min(sketch.rows, sketch.columns) >= format.min_side &&
         std::max(sketch.rows, sketch.columns) <= format.max_side &&
         std::ranges::count(sketch.cells, kPerson) == format.people() &&
         std::ranges::count(sketch.cells, kExit) == format.exits() &&
         (!format.is_jailbreak() || jailbreak_cost(sketch.to_map()).has_value());
}

}  // namespace wayout::judge
