// The things that a question places on a ground.
#pragma once

#include <algorithm>
#include <span>

#include "core/grid/bit_plane.hpp"
#include "wayout/error.hpp"
#include "wayout/ground.hpp"
#include "wayout/question.hpp"

namespace wayout::detail {

/// As Ground::require_floor, but a door will do.
inline void require_no_wall(const Ground& ground, Position cell, const char* what) {
  if (ground.is_wall(cell)) ground.require_floor(cell, what);
}

/// Throws InputError if a question has a cell off the map.
void check_question(const Ground& ground, const Question& question);

/// Throws InputError if the cell, which is a fire or an exit, is among the cells of the other kind.
inline void refuse_burning_exit(Position cell, std::span<const Position> sorted_others) {
  if (std::ranges::binary_search(sorted_others, cell))
    throw InputError(to_string(cell) +
                     " is both a fire and an exit, but an exit never burns; move one of them");
}

/// Calls `visit` with runs that cover the fires.
template <class Visit>
void for_each_fire_run(const Ground& ground, const Question& question, Visit&& visit) {
  for (const Position fire : question.fires) visit(CellRun{fire, 1});
  const auto words = std::min<std::int64_t>(std::ssize(question.fire_mask), (ground.cells() + 63) / 64);
  for (std::int64_t word = 0; word < words; ++word) {
    std::uint64_t bits = question.fire_mask[word] & low_bits(ground.cells() - 64 * word);
    if (bits == 0) continue;
    for (Position first = ground.position(64 * word); bits != 0; first = {first.row + 1, 0}) {
      const int in_row = ground.columns() - first.column;
      visit(CellRun{first, bits & low_bits(in_row)});
      bits = in_row < 64 ? bits >> in_row : 0;
    }
  }
}

template <class Visit>
void for_each_fire(const Ground& ground, const Question& question, Visit&& visit) {
  for_each_fire_run(ground, question, [&](CellRun run) { for_each_cell(run, visit); });
}

}  // namespace wayout::detail
