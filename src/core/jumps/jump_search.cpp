#include "core/jumps/jump_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numbers>
#include <utility>

#include "core/grid/access.hpp"
#include "core/jumps/lines.hpp"

namespace wayout::detail {
namespace {

// Whole numbers, so that equal ways tie exactly. Their ratio is the square root of 2 to 13 digits.
constexpr std::int64_t kStraight = 2'744'210;
constexpr std::int64_t kDiagonal = 3'880'899;

// A bucket spans 0.38 of a step, and its points go in any order. A step raises a key by 0 or by 0.58 and
// more, so a point that is improved on goes again but starts no long chain of that.
constexpr int kBucketBits = 20;
constexpr std::size_t kNoPoint = std::numeric_limits<std::size_t>::max();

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
        earliest_(scratch.earliest),
        buckets_(scratch.buckets),
        watch_(watch) {
    points_.clear();
    earliest_.clear();
    buckets_.clear();
  }

  std::optional<Path> run(Position start) {
    first_key_ = Leg(start, goal_).time();
    reach(start, {}, 0);
    for (std::size_t bucket = 0; bucket < buckets_.size() && bucket <= bucket_of(best_time_); ++bucket) {
      while ((current_ = buckets_[bucket]) != kNoPoint) {
        const Point point = points_[current_];
        buckets_[bucket] = point.next;
        const std::int64_t key = point.time + Leg(point.cell, goal_).time();
        if (key >= best_time_ || earliest_[ground_.index(point.cell)].time < point.time) continue;
        // A scan that strays far from the best way pauses at a point of its own, so that a short route on a
        // large map reads little of it. That is after half of the way's length, or a thirty-second more time.
        longest_scan_ = static_cast<int>(std::min<std::int64_t>(key / kStraight / 2, kMaxCells));
        last_key_ = key + key / 32 + kStraight;
        go_on_from(point);
      }
      // Or a long detour would keep 21 bytes for each of its steps.
      if (constexpr std::size_t kFewBuckets = 1024; bucket > kFewBuckets && 2 * bucket > buckets_.size()) {
        buckets_.erase(buckets_.begin(), buckets_.begin() + static_cast<std::ptrdiff_t>(bucket));
        first_key_ += static_cast<std::int64_t>(std::exchange(bucket, 0)) << kBucketBits;
      }
    }
    return best_ == kNoPoint ? std::nullopt : std::optional(path_to(best_));
  }

 private:
  using Point = JumpScratch::Point;

  [[nodiscard]] std::uint64_t bucket_of(std::int64_t key) const {
    return static_cast<std::uint64_t>(key - first_key_) >> kBucketBits;
  }

  [[gnu::noinline]] void reach(Position cell, Position way, std::int64_t time) {
    std::int64_t& known = earliest_[ground_.index(cell)].time;
    if (known <= time) return;
    known = time;
    if (cell == goal_) {
      best_ = points_.size();
      best_time_ = time;
    }
    const auto bucket = static_cast<std::size_t>(bucket_of(time + Leg(cell, goal_).time()));
    if (bucket >= buckets_.size()) buckets_.resize(bucket + 64, kNoPoint);
    points_.push_back({cell, way, time, current_, std::exchange(buckets_[bucket], points_.size())});
  }

  void go_on_from(const Point& point) {
    watch_.spend(32);
    switch (3 * point.way.row + point.way.column) {
      case -4: return go_on<-1, -1>(point.cell, point.time);
      case -3: return go_on<-1, 0>(point.cell, point.time);
      case -2: return go_on<-1, 1>(point.cell, point.time);
      case -1: return go_on<0, -1>(point.cell, point.time);
      case 1: return go_on<0, 1>(point.cell, point.time);
      case 2: return go_on<1, -1>(point.cell, point.time);
      case 3: return go_on<1, 0>(point.cell, point.time);
      case 4: return go_on<1, 1>(point.cell, point.time);
      default:  // the start: the first two take the four straight ways too
        go_on<-1, -1>(point.cell, 0);
        go_on<1, 1>(point.cell, 0);
        slant<-1, 1>(point.cell, 0);
        slant<1, -1>(point.cell, 0);
    }
  }

  template <int kDown, int kRight>
  void go_on(Position cell, std::int64_t time) {
    if constexpr (kDown != 0) scan<kDown, 0>(cell, time);
    if constexpr (kRight != 0) scan<0, kRight>(cell, time);
    if constexpr (kDown != 0 && kRight != 0) {
      slant<kDown, kRight>(cell, time);
    } else {
      turn_past_a_corner<kDown, kRight, kRight, kDown>(cell, time);
      turn_past_a_corner<kDown, kRight, -kRight, -kDown>(cell, time);
    }
  }

  //   # A a      Going right to P, A is open and the cell behind it is not.
  //   . P .      So the way up to A, and the diagonal to a, start here.
  template <int kDown, int kRight, int kAsideDown, int kAsideRight>
  void turn_past_a_corner(Position cell, std::int64_t time) {
    const std::int64_t aside = rows_.index(cell.row + kAsideDown, cell.column + kAsideRight);
    if ((rows_.bits_from(aside) & ~rows_.bits_from(aside - kDown * rows_.stride() - kRight) & 1) == 0) return;
    scan<kAsideDown, kAsideRight>(cell, time);
    slant<kDown + kAsideDown, kRight + kAsideRight>(cell, time);
  }

  // One of kDown and kRight is 0.
  template <int kDown, int kRight>
  [[gnu::always_inline]] void scan(Position from, std::int64_t time) {
    auto [steps, is_open] =
        kDown == 0 ? rows_.next_stop<kDown + kRight>(rows_.index(from.row, from.column), longest_scan_)
                   : columns_.next_stop<kDown + kRight>(columns_.index(from.column, from.row), longest_scan_);
    if (kDown == 0 ? from.row == goal_.row : from.column == goal_.column) [[unlikely]] {
      const int to_goal = (goal_.row - from.row) * kDown + (goal_.column - from.column) * kRight;
      if (to_goal >= 0 && to_goal <= steps) {  // 0 is a diagonal that has come to the goal
        steps = to_goal;
        is_open = true;
      }
    }
    if (is_open)
      reach({from.row + kDown * steps, from.column + kRight * steps}, {kDown, kRight},
            time + steps * kStraight);
  }

  template <int kDown, int kRight>
  [[gnu::noinline]] void slant(Position cell, std::int64_t time) {
    constexpr int kStepsBetweenLooks = 4;
    for (unsigned steps = 1;; ++steps) {
      // Two cells of this row and two of the next: all four must be open.
      const std::int64_t square = rows_.index(cell.row, cell.column + std::min(kRight, 0));
      if ((rows_.bits_from(square) & rows_.bits_from(square + kDown * rows_.stride()) & 3) != 3) return;
      cell = {cell.row + kDown, cell.column + kRight};
      time += kDiagonal;
      if (steps % kStepsBetweenLooks == 1) {
        if (time + Leg(cell, goal_).time() > last_key_) return reach(cell, {kDown, kRight}, time);
        watch_.spend(4 * kStepsBetweenLooks);
      }
      scan<kDown, 0>(cell, time);
      scan<0, kRight>(cell, time);
    }
  }

  [[nodiscard]] Path path_to(std::size_t last) const {
    std::int64_t diagonal = 0;
    std::int64_t straight = 0;
    for (std::size_t at = last; at != 0; at = points_[at].parent) {
      const Leg leg(points_[points_[at].parent].cell, points_[at].cell);
      diagonal += leg.diagonal;
      straight += leg.straight;
    }
    Path found{std::vector(static_cast<std::size_t>(diagonal + straight + 1), points_.front().cell),
               static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2};
    auto out = found.cells.rbegin();
    for (std::size_t at = last; at != 0; at = points_[at].parent) {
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
  FlatTable<JumpScratch::Earliest>& earliest_;
  std::vector<std::size_t>& buckets_;
  Watch& watch_;
  std::size_t current_ = 0;
  std::int64_t first_key_ = 0;   // of bucket 0
  std::size_t best_ = kNoPoint;  // at the goal
  std::int64_t best_time_ = std::numeric_limits<std::int64_t>::max();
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
