// The usual Jailbreak solution, three searches on a padded map, with a switch for each mistake.

#include <algorithm>
#include <bit>
#include <deque>
#include <optional>
#include <set>

#include "core/grid/bit_plane.hpp"
#include "problems/jailbreak/jailbreak.hpp"
#include "problems/jailbreak/mistakes.hpp"

namespace wayout::problems::jailbreak {
namespace {

constexpr int kFar = 1'000'000;
constexpr Position kCorner{0, 0};
constexpr Prediction kUnknown{Prediction::Kind::kAnything};
constexpr Prediction kNoAnswer{Prediction::Kind::kNoAnswer};

/// A bit for each door, in reading order.
using DoorSet = std::uint64_t;

class JailbreakModel {
 public:
  JailbreakModel(const Model& model, Sketch padded)
      : model_(model),
        map_(std::move(padded)),
        prisoners_(map_.find_all(kPrisoner)),
        doors_(map_.find_all(kDoor)) {}

  Prediction run() {
    if (prisoners_.size() != 2) return kUnknown;
    if (is(kUnionOfPaths) || is(kOneThenOther)) return combine_paths();
    const std::array tables{doors_from(kCorner), doors_from(prisoners_[0]), doors_from(prisoners_[1])};
    const int first = tables[0][map_.index(prisoners_[0])];
    const int second = tables[0][map_.index(prisoners_[1])];
    if (is(kAddsOptima)) return Prediction::exactly(first + second);
    if (is(kLargerOptimum)) return Prediction::exactly(std::max(first, second));

    std::optional<Answer> best;
    for (int i = 0; i < map_.size(); ++i) {
      const auto sum = meeting_cost(map_.position(i), {tables[0][i], tables[1][i], tables[2][i]});
      if (sum && (!best || *sum < *best)) best = sum;
    }
    if (!best) return kNoAnswer;
    // What an overflow prints depends on the program's infinity.
    return *best < -kFar / 2 ? Prediction{.high = -1000} : Prediction::exactly(*best);
  }

 private:
  [[nodiscard]] bool is(Slip slip) const { return model_.is(slip); }

  [[nodiscard]] bool is_border_door(Position cell) const {
    return cell.row == 1 || cell.column == 1 || cell.row == map_.rows - 2 || cell.column == map_.columns - 2;
  }

  [[nodiscard]] int cost(Position cell, bool for_helper) const {
    const bool is_free =
        is(kBorderDoorFree) && is_border_door(cell) && (model_.form(kBorderDoorFree) == 0 || for_helper);
    return map_.at(cell) == kDoor && !is_free ? 1 : 0;
  }

  [[nodiscard]] bool may_enter(Position cell, bool for_helper) const {
    const bool stays_inside = is(kNoWayRound) || model_.form(kBorderDoorFree) == 2;
    return map_.at(cell) != kWall && !(is(kPrisonerBlocks) && map_.at(cell) == kPrisoner) &&
           !(stays_inside && !for_helper && map_.on_border(cell));
  }

  [[nodiscard]] std::vector<int> doors_from(Position start) const {
    std::vector<int> doors(map_.size(), kFar);
    doors[map_.index(start)] = 0;
    for (std::deque<Position> queue{start}; !queue.empty();) {
      const Position here = queue.front();
      queue.pop_front();
      for (const Direction way : model_.order) {
        const Position next = moved(here, way);
        if (!may_enter(next, start == kCorner)) continue;
        const int step = cost(next, start == kCorner);
        int& known = doors[map_.index(next)];
        if (is(kPlainQueue) ? known != kFar : known <= doors[map_.index(here)] + step) continue;
        known = doors[map_.index(here)] + step;
        if (step == 0 && !is(kPlainQueue)) {
          queue.push_front(next);
        } else {
          queue.push_back(next);
        }
      }
      if (is(kReturnsInTheLoop)) break;
    }
    return doors;
  }

  [[nodiscard]] std::optional<Answer> meeting_cost(Position cell, std::array<int, 3> doors) const {
    const int door = cost(cell, false);
    const int refund = door * std::array{2, 0, 1, 3}[model_.form(kWrongRefund) + 1];
    if (is(door == 0 ? kMeetsInDoorsOnly : kMeetsOnFloorOnly)) return std::nullopt;
    if (model_.form(kMeetsOnFloorOnly) == 1 && map_.at(cell) == kPrisoner) return std::nullopt;
    if (is(kMeetsAtPartiesOnly) && cell != kCorner && map_.at(cell) != kPrisoner) return std::nullopt;
    if (std::ranges::max(doors) < kFar) return doors[0] + doors[1] + doors[2] - refund;
    // What the program's sum is in a cell that it never reached.
    constexpr std::array kSums{-3, 0, -kFar};
    if (is(kWallsCount)) return kSums[model_.form(kWallsCount)] - refund;
    if (map_.at(cell) == kWall) return std::nullopt;
    if (is(kSumOverflows)) return -kFar;
    if (!is(kSealedCounts) || model_.form(kSealedCounts) / 2 == (door > 0 ? 1 : 2)) return std::nullopt;
    return kSums[model_.form(kSealedCounts) % 2] - refund;
  }

  // The doors of every cheapest way out for a prisoner, or nothing if there are too many to list.
  [[nodiscard]] std::optional<std::set<DoorSet>> cheapest_ways(Position prisoner) const {
    constexpr std::size_t kMostStates = 4000;
    const std::vector<int> doors = doors_from(kCorner);
    if (doors[map_.index(prisoner)] == kFar) return std::nullopt;  // another mistake walls the prisoner in
    std::set<std::pair<int, DoorSet>> seen;
    std::set<DoorSet> ways;
    for (std::vector<std::pair<Position, DoorSet>> stack{{prisoner, 0}}; !stack.empty();) {
      auto [here, opened] = stack.back();
      stack.pop_back();
      if (map_.at(here) == kDoor) opened |= DoorSet{1} << (std::ranges::find(doors_, here) - doors_.begin());
      if (!seen.emplace(map_.index(here), opened).second) continue;
      if (seen.size() > kMostStates) return std::nullopt;
      if (doors[map_.index(here)] == 0) {
        ways.insert(opened);
        continue;
      }
      for (const Direction way : kDirections) {
        const Position next = moved(here, way);
        if (map_.contains(next) && doors[map_.index(next)] + cost(here, false) == doors[map_.index(here)])
          stack.emplace_back(next, opened);
      }
    }
    return ways;
  }

  [[nodiscard]] int cost_after(DoorSet opened, Position prisoner) const {
    Sketch rest = map_;
    detail::for_each_bit(opened, [&](int door) { rest[doors_[door]] = kFloor; });
    return std::popcount(opened) + JailbreakModel(model_, rest).doors_from(kCorner)[map_.index(prisoner)];
  }

  // Which of equally cheap ways a program takes is unknown, so the prediction covers them all.
  [[nodiscard]] Prediction combine_paths() const {
    if (doors_.size() > 64) return kUnknown;
    const std::array ways{cheapest_ways(prisoners_[0]), cheapest_ways(prisoners_[1])};
    if (!ways[0] || !ways[1] || ways[0]->empty() || ways[1]->empty()) return kUnknown;
    std::array<Prediction, 2> by_first{};
    for (int first = 0; first < 2; ++first) {
      std::vector<int> costs;
      for (const DoorSet own : *ways[first]) {
        if (is(kOneThenOther)) {
          costs.push_back(cost_after(own, prisoners_[1 - first]));
          continue;
        }
        for (const DoorSet other : *ways[1 - first]) costs.push_back(std::popcount(own | other));
      }
      by_first[first] = {.low = std::ranges::min(costs), .high = std::ranges::max(costs)};
    }
    if (const int form = model_.form(kOneThenOther); form > 0) return by_first[form - 1];
    return {.low = std::min(by_first[0].low, by_first[1].low),
            .high = std::min(by_first[0].high, by_first[1].high)};
  }

  const Model& model_;
  Sketch map_;
  std::vector<Position> prisoners_;
  std::vector<Position> doors_;
};

}  // namespace

std::vector<Prediction> predict(const Model& model, const Input& input) {
  int side = 0;
  for (const Sketch& sketch : input) side = std::max({side, sketch.rows + 2, sketch.columns + 2});
  Sketch array(side, side, kFloor);
  std::vector<Prediction> predictions;
  for (const Sketch& sketch : input) {
    Sketch padded(sketch.rows + 2, sketch.columns + 2, kFloor);
    for (int i = 0; i < padded.size(); ++i) {
      const Position cell = padded.position(i);
      if (!padded.on_border(cell)) array[cell] = sketch.at({cell.row - 1, cell.column - 1});
      if (!padded.on_border(cell) || model.is(kStalePadding)) padded[cell] = array[cell];
    }
    predictions.push_back(JailbreakModel(model, std::move(padded)).run());
  }
  return predictions;
}

}  // namespace wayout::problems::jailbreak
