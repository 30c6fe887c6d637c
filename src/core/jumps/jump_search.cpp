#include "core/jumps/jump_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <numbers>

#include "core/grid/access.hpp"
#include "core/jumps/lines.hpp"

namespace wayout::detail {
namespace {

// Whole numbers, so that equal ways tie exactly. Their ratio is the square root of 2 to 13 digits.
constexpr std::int64_t kStraight = 2'744'210;
constexpr std::int64_t kDiagonal = 3'880'899;

constexpr auto kLaterFirst = [](const auto& a, const auto& b) { return a.key > b.key; };

constexpr int sign(int number) { return int{number > 0} - int{number < 0}; }

/// The fewest steps between two cells on open ground.
struct Leg {
  int diagonal;
  int straight;

  Leg(Position from, Position to)
      : diagonal(std::min(std::abs(to.row - from.row), std::abs(to.column - from.column))),
        straight(std::abs(std::abs(to.row - from.row) - std::abs(to.column - from.column))) {}
  [[nodiscard]] std::int64_t time() const { return diagonal * kDiagonal + straight * kStraight; }
};

class JumpSearch {
 public:
  JumpSearch(const Terrain& terrain, Position goal, JumpScratch& scratch, Watch& watch)
      : ground_(terrain.ground()),
        rows_(Access::lines(terrain).rows, ground_.columns()),
        columns_(Access::lines(terrain).columns, ground_.rows()),
        goal_(goal),
        points_(scratch.points),
        times_(scratch.times),
        heap_(scratch.heap),
        watch_(watch) {
    points_.clear();
    times_.clear();
    heap_.clear();
  }

  std::optional<Path> run(Position start) {
    reach(start, {}, 0);
    while (!heap_.empty()) {
      const std::int64_t key = heap_.front().key;
      current_ = heap_.front().point;
      std::ranges::pop_heap(heap_, kLaterFirst);
      heap_.pop_back();
      const Point point = points_[current_];
      if (point.cell == goal_) return path();
      if (*times_.find(ground_.index(point.cell)) < point.time) continue;
      // A scan that strays far from the best way pauses at a point of its own, so that a short route on a
      // large map reads little of it.
      longest_scan_ = static_cast<int>(std::min<std::int64_t>(key / kStraight / 2, kMaxCells));
      last_key_ = key + key / 32 + kStraight;
      go_on_from(point);
    }
    return std::nullopt;
  }

 private:
  using Point = JumpScratch::Point;

  [[nodiscard]] bool is_open(int row, int column) const { return rows_.is_open(row, column); }

  void reach(Position cell, Position way, std::int64_t time) {
    const auto [known, is_new] = times_.try_add(ground_.index(cell), time);
    if (!is_new && known <= time) return;
    known = time;
    heap_.push_back({time + Leg(cell, goal_).time(), points_.size()});
    std::ranges::push_heap(heap_, kLaterFirst);
    points_.push_back({cell, way, time, current_});
  }

  void go_on_from(const Point& point) {
    const auto [row, column] = point.cell;
    const auto [down, right] = point.way;
    watch_.spend(16);
    if (down == 0 && right == 0) {
      for (const int way : {-1, 1}) {
        scan(point.cell, way, 0, 0);
        scan(point.cell, 0, way, 0);
        for (const int other : {-1, 1}) slant(point.cell, way, other, 0);
      }
    } else if (down != 0 && right != 0) {
      scan(point.cell, down, 0, point.time);
      scan(point.cell, 0, right, point.time);
      slant(point.cell, down, right, point.time);
    } else {
      scan(point.cell, down, right, point.time);
      for (const int side : {-1, 1}) {
        const Position aside{side * right, side * down};
        if (!is_open(row + aside.row, column + aside.column) ||
            is_open(row + aside.row - down, column + aside.column - right))
          continue;
        scan(point.cell, aside.row, aside.column, point.time);
        slant(point.cell, down + aside.row, right + aside.column, point.time);
      }
    }
  }

  // One of `down` and `right` is 0.
  [[gnu::always_inline]] void scan(Position from, int down, int right, std::int64_t time) {
    const auto along = [&](const Lines& lines, int line, int place, int way, int goal_line, int goal_place) {
      const int steps = way > 0 ? lines.steps_to_a_stop<1>(line, place, longest_scan_)
                                : lines.steps_to_a_stop<-1>(line, place, longest_scan_);
      const int to_goal = (goal_place - place) * way;
      if (line == goal_line && to_goal > 0 && to_goal <= steps) return to_goal;
      return lines.is_open(line, place + way * steps) ? steps : 0;
    };
    const int steps = down == 0 ? along(rows_, from.row, from.column, right, goal_.row, goal_.column)
                                : along(columns_, from.column, from.row, down, goal_.column, goal_.row);
    if (steps > 0)
      reach({from.row + down * steps, from.column + right * steps}, {down, right}, time + steps * kStraight);
  }

  void slant(Position cell, int down, int right, std::int64_t time) {
    while (is_open(cell.row + down, cell.column) && is_open(cell.row, cell.column + right) &&
           is_open(cell.row + down, cell.column + right)) {
      cell = {cell.row + down, cell.column + right};
      time += kDiagonal;
      if (cell == goal_ || time + Leg(cell, goal_).time() > last_key_)
        return reach(cell, {down, right}, time);
      scan(cell, down, 0, time);
      scan(cell, 0, right, time);
      watch_.spend(4);
    }
  }

  [[nodiscard]] Path path() const {
    std::int64_t diagonal = 0;
    std::int64_t straight = 0;
    for (std::size_t at = current_; at != 0; at = points_[at].parent) {
      const Leg leg(points_[points_[at].parent].cell, points_[at].cell);
      diagonal += leg.diagonal;
      straight += leg.straight;
    }
    Path found{std::vector(static_cast<std::size_t>(diagonal + straight + 1), points_.front().cell),
               static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2};
    auto out = found.cells.rbegin();
    for (std::size_t at = current_; at != 0; at = points_[at].parent) {
      const Position from = points_[points_[at].parent].cell;
      Position cell = points_[at].cell;
      const Leg leg(from, cell);
      const auto walk_back = [&](int steps, Position way) {
        for (; steps > 0; --steps, cell = {cell.row - way.row, cell.column - way.column}) *out++ = cell;
      };
      walk_back(leg.straight, points_[at].way);
      walk_back(leg.diagonal, {sign(cell.row - from.row), sign(cell.column - from.column)});
    }
    return found;
  }

  const Ground& ground_;
  const Lines rows_;
  const Lines columns_;
  const Position goal_;
  std::vector<Point>& points_;
  FlatTable<std::int64_t>& times_;
  std::vector<JumpScratch::Waiting>& heap_;
  Watch& watch_;
  std::size_t current_ = 0;
  int longest_scan_ = 0;
  std::int64_t last_key_ = 0;
};

}  // namespace

bool suits_jumps(const Terrain& terrain, Moves moves) {
  return moves == Moves::kEight && Access::lines(terrain).openness > 0;
}

std::optional<Path> jump_route(const Terrain& terrain, Position start, Position goal, JumpScratch& scratch,
                               Watch& watch) {
  return JumpSearch(terrain, goal, scratch, watch).run(start);
}

}  // namespace wayout::detail
