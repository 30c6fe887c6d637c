// One cell's latest start before a slow fire.
//
// Any way out gives a lower bound: the least that it has to spare in any cell. The start's own deadline is an
// upper one. Such a fire falls behind, so what lies between them is usually decided near the start, and a few
// short searches settle it. If they run long, the search backwards from the exits takes over.

#include <algorithm>

#include "core/solve/exits.hpp"
#include "core/solve/field.hpp"
#include "core/solve/latest_start.hpp"
#include "core/solve/minutes.hpp"
#include "wayout/field.hpp"
#include "wayout/fire.hpp"

namespace wayout::detail {
namespace {

class LateWalks {
 public:
  LateWalks(Scratch& scratch, const Ground& ground, const Question& question, Speed fire)
      : scratch_(scratch),
        ground_(ground),
        question_(question),
        minutes_(fire),
        cells_left_(ground.cells()) {}

  std::int64_t deadline(Position cell) { return minutes_.of(scratch_.field[ground_.index(cell)]) - 1; }

  /// Notes how late the cells near the start of a way out can be left, and returns that of the start. The way
  /// runs from its doorstep.
  std::int64_t follow(const Route& way_back) {
    constexpr std::size_t kMostNoted = 2000;
    scratch_.latest.clear();
    std::int64_t latest = deadline(way_back.front()) + 1;
    std::size_t left = way_back.size();
    for (const Position cell : way_back) {
      latest = std::min(latest - 1, deadline(cell));
      if (left-- <= kMostNoted) scratch_.latest.try_add(ground_.index(cell), latest);
    }
    return latest;
  }

  /// Whether one who sets out at this minute gets away. Nothing if the searches have run too long.
  std::optional<bool> escapes(std::int64_t minute) {
    BitPlane& seen = scratch_.marked;
    seen.assign(words_for(ground_.cells()), 0);
    cells_left_ -= std::ssize(seen) / 8;
    std::vector<Position>& front = scratch_.cells;
    std::vector<Position>& next_front = scratch_.more_cells;
    front.assign(1, question_.starts.front());
    set_bit(seen, ground_.index(front[0]));
    for (; !front.empty(); ++minute, std::swap(front, next_front)) {
      if ((cells_left_ -= std::ssize(front)) < 0) return std::nullopt;
      next_front.clear();
      for (const Position cell : front) {
        const std::int64_t* const latest = scratch_.latest.find(ground_.index(cell));
        if (latest != nullptr && minute <= *latest) return true;
        if (question_.exits.empty() && ground_.on_border(cell)) return true;
        for (const Direction way : kDirections) {
          const Position next = moved(cell, way);
          if (ground_.is_wall(next) || test_bit(seen, ground_.index(next))) continue;
          // The fire reaches all of the start's region but the exits.
          if (scratch_.field[ground_.index(next)] == kUnreached) return true;
          set_bit(seen, ground_.index(next));
          if (minute < deadline(next)) next_front.push_back(next);
        }
      }
    }
    return false;
  }

 private:
  Scratch& scratch_;
  const Ground& ground_;
  const Question& question_;
  Minutes minutes_;
  std::int64_t cells_left_;
};

}  // namespace

std::int64_t latest_start_before_slow_fire(Scratch& scratch, const Ground& ground, const Question& question,
                                           Speed fire, const Route& way_back) {
  const Position start = question.starts.front();
  scratch.field.resize(ground.cells());
  fill_steps(scratch, ground, question, scratch.field);
  if (scratch.field[ground.index(start)] == kUnreached) return kForever;
  LateWalks walks(scratch, ground, question, fire);
  std::int64_t low = walks.follow(way_back);
  std::int64_t high = walks.deadline(start);
  for (std::int64_t minute = low + 1; low < high; minute = low + (high - low + 1) / 2) {
    const std::optional<bool> escapes = walks.escapes(minute);
    if (!escapes) return search_back_to_start(scratch, ground, question, fire);
    if (*escapes) {
      low = minute;
    } else {
      high = minute - 1;
    }
  }
  return low;
}

}  // namespace wayout::detail
