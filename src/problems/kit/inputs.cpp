#include "problems/kit/inputs.hpp"

#include <algorithm>

#include "wayout/error.hpp"

namespace wayout::problems {
namespace {

int marks_of(const ContestFormat& format) {
  return format.limits.starts + format.limits.prisoners + format.limits.exits;
}

const Family& random_family(const Problem& problem, Random& random) {
  int total = 0;
  for (const Family& family : problem.families) total += family.weight;
  int left = random.below(total);
  return *std::ranges::find_if(problem.families,
                               [&](const Family& family) { return (left -= family.weight) < 0; });
}

}  // namespace

const Family& find_family(std::string_view name, const ContestFormat& format) {
  std::string names;
  for (const Family& family : format.problem.families) {
    if (family.name == name) return family;
    names.append(names.empty() ? "" : ", ").append(family.name);
  }
  throw InputError("there is no family '" + std::string(name) + "' for this problem; there are " + names);
}

Sketch generate(const ContestFormat& format, const Family& family, int rows, int columns, Random& random) {
  Sketch sketch = family.terrain(rows, columns, random);
  if (sketch.size() < marks_of(format)) throw InputError("a map of this size has no room for its marks");
  family.place(sketch, format, random);
  return sketch;
}

Sketch random_sketch(const ContestFormat& format, int most, Random& random) {
  const InputLimits& limits = format.limits;
  most = std::clamp(most, limits.min_side, limits.max_side);
  const bool thin = random.chance(15);
  const int least = std::max(limits.min_side, most / 2);
  const int rows = thin ? random.between(limits.min_side, std::min(most, 3)) : random.between(least, most);
  const int columns = random.chance(20) ? rows : random.between(least, most);
  const Family& family = random_family(format.problem, random);
  Sketch sketch = generate(format, family, rows, std::max(columns, rows == 1 ? marks_of(format) : 1), random);
  if (random.chance(50)) std::ranges::reverse(sketch.cells);
  return random.chance(50) ? sketch.transposed() : sketch;
}

bool is_legal(const Sketch& sketch, const ContestFormat& format) {
  const InputLimits& limits = format.limits;
  return std::min(sketch.rows, sketch.columns) >= limits.min_side &&
         std::max(sketch.rows, sketch.columns) <= limits.max_side && sketch.count(kStart) == limits.starts &&
         sketch.count(kPrisoner) == limits.prisoners && sketch.count(kExit) == limits.exits &&
         (format.grammar.has(kWall) || !sketch.has(kWall)) &&
         (format.problem.broken_rule == nullptr || format.problem.broken_rule(sketch).empty());
}

std::string to_text(const Input& input, const ContestFormat& format, bool swaps_sides) {
  const bool columns_first = format.grammar.columns_first != swaps_sides;
  const Grammar& grammar = format.grammar;
  std::array<std::string_view, 128> symbols{};
  for (const Symbol& symbol : grammar.symbols) {
    symbols[symbol.cell] = grammar.symbol_of(symbol.cell);
    if (symbol.door_cost > 1) symbols['0' + symbol.door_cost] = symbol.text;
  }
  std::string text = format.counts_cases() ? std::to_string(input.size()) + '\n' : "";
  for (const Sketch& sketch : input) {
    text += std::to_string(columns_first ? sketch.columns : sketch.rows) + ' ' +
            std::to_string(columns_first ? sketch.rows : sketch.columns) + '\n';
    for (int column = 0; const char cell : sketch.cells) {
      for (const char character : symbols[cell]) text += character;
      if (++column == sketch.columns) column = 0;
      if (column == 0 || grammar.spaced) text += column == 0 ? '\n' : ' ';
    }
  }
  return text;
}

}  // namespace wayout::problems
