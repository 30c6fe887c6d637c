#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "core/text/cells.hpp"

namespace wayout::text {

struct Symbol {
  /// Upper case. Longer than one character only in a spaced grammar.
  std::string_view text;
  char cell;
  int door_cost = cell == kDoor ? 1 : 0;
};

/// How a format writes a map: a size line, then a line a row.
struct Grammar {
  std::string_view name;
  /// Floor and wall are among them. The first symbol of each kind is the judge's own; a reader takes the rest
  /// too. A map needs one start, and at least one prisoner and exit, if the grammar has a symbol for them.
  std::span<const Symbol> symbols;
  /// Whether the size line gives the columns before the rows.
  bool columns_first = false;
  /// Whether the judge parts a row's cells with spaces.
  bool spaced = false;

  /// Empty if there is none.
  [[nodiscard]] constexpr std::string_view symbol_of(char cell) const {
    const auto found = std::ranges::find(symbols, cell, &Symbol::cell);
    return found == symbols.end() ? std::string_view() : found->text;
  }
  [[nodiscard]] constexpr bool has(char cell) const { return !symbol_of(cell).empty(); }
  /// Whether this upper-case character is a symbol or part of one.
  [[nodiscard]] constexpr bool knows(int character) const {
    return std::ranges::any_of(symbols, [character](const Symbol& symbol) {
      return symbol.text.contains(static_cast<char>(character));
    });
  }
};

}  // namespace wayout::text
