// Latest starts, by one search backwards in time from the exits.
//
// A cell's deadline is the last minute before it burns. Its latest start is its deadline or, if that is
// earlier, one less than the best of its neighbours'; on a doorstep it is the deadline. Deadlines of
// neighbours differ by at most 1 unless the fire is slow, so then only doorsteps' deadlines ever bind, and
// the search is a plain wave whose seeds start late. Before a slow fire any cell's deadline may bind, so
// the tile search does it, on negated minutes with each deadline as a floor.

#include "core/solve/latest_start.hpp"

#include <algorithm>
#include <cmath>

#include "core/solve/exits.hpp"
#include "core/solve/field.hpp"
#include "core/solve/minutes.hpp"
#include "wayout/error.hpp"
#include "wayout/field.hpp"
#include "wayout/fire.hpp"

namespace wayout::detail {
namespace {

constexpr std::int64_t deadline(Speed fire, std::int64_t steps) { return fire.minute_of(steps) - 1; }

// Minutes are counted back from `origin`. They are whole, so they are exact within 2^53 of it.
class Deadlines final : public Bounds {
 public:
  Deadlines(const Ground& ground, std::span<const std::int32_t> steps, Speed fire, std::int64_t origin)
      : Bounds(Bound::kFloor), ground_(ground), steps_(steps), minutes_(fire), origin_(origin) {}

  [[nodiscard]] double at(Position cell) const override { return floor_of(steps_[ground_.index(cell)]); }
  bool fill(Position corner, Position size, TileValues& out) const override {
    if (size != Position{kSweepSide, kSweepSide}) out.fill(0);
    for (int row = 0; row < size.row; ++row) {
      std::ranges::transform(steps_.subspan(ground_.index({corner.row + row, corner.column}), size.column),
                             &out[row * kSweepSide], [this](std::int32_t steps) { return floor_of(steps); });
    }
    return true;
  }

 private:
  [[nodiscard]] double floor_of(std::int32_t steps) const {
    return steps == kUnreached ? -kEndless : static_cast<double>(origin_ + 1 - minutes_.of(steps));
  }

  const Ground& ground_;
  std::span<const std::int32_t> steps_;
  mutable Minutes minutes_;
  std::int64_t origin_;
};

// Each cell's latest start, counted back as the deadlines are: all up to `limit`, or at least that of
// `start`.
std::span<const double> search_backwards(Scratch& scratch, const Ground& ground, const Question& question,
                                         const Deadlines& deadlines, std::optional<Position> start,
                                         double limit) {
  TileSearch& search = scratch.walker;
  scratch.reals.assign(ground.cells(), kInfinity);
  search.reset({.ground = &ground, .moves = Moves::kFour}, scratch.reals);
  search.bound_by(deadlines);
  if (start) search.stop_at(*start);
  for (const Position exit : question.exits) search.block(exit);
  for_each_doorstep(ground, question, [&](Position cell) { search.seed(cell, -kEndless); });
  Watch watch;
  search.run(limit, watch);
  return scratch.reals;
}

void fill_before_slow_fire(Scratch& scratch, const Ground& ground, const Question& question, Speed fire,
                           std::span<std::int32_t> field) {
  std::ranges::transform(
      search_backwards(scratch, ground, question, {ground, field, fire, 0}, std::nullopt, 0), field.begin(),
      [](double negated) {
        return negated > 0            ? kUnreached
               : negated == -kEndless ? kForeverInField
                                      : field_minute(static_cast<std::int64_t>(-negated));
      });
}

// Fire fills a region or never enters it, so the regions that hold a doorstep which never burns are safe.
bool seed_safe_doorsteps(Wave& wave, const Ground& ground, const Question& question,
                         std::span<const std::int32_t> steps) {
  for_each_doorstep(ground, question, [&](Position cell) {
    if (steps[ground.index(cell)] == kUnreached) wave.seed(kRunner, {cell, 1});
  });
  return wave.running();
}

void fill_by_late_seeds(Scratch& scratch, const Ground& ground, const Question& question, Speed fire,
                        std::span<std::int32_t> field) {
  // A second wave, set up while the field still tells which doorsteps never burn.
  Wave& safe = scratch.fire_wave;
  reset_without_exits(safe, ground, Access::passable(ground), question, {.field = field});
  const bool any_safe = seed_safe_doorsteps(safe, ground, question, field);

  std::int64_t last = 0;
  for_each_doorstep(ground, question,
                    [&](Position cell) { last = std::max(last, deadline(fire, field[ground.index(cell)])); });
  Wave& wave = scratch.wave;
  reset_without_exits(wave, ground, Access::passable(ground), question, {.field = field});
  for_each_doorstep(ground, question, [&](Position cell) {
    const std::int32_t steps = field[ground.index(cell)];
    if (steps > 0) wave.seed_later(cell, last + 1 - deadline(fire, steps));
  });
  std::ranges::fill(field, kUnreached);
  wave.run_to_end();
  // Until the end, a latest start of m is held as -2 - m, which leaves the other values free for the safe
  // wave.
  const std::int32_t first = -2 - field_minute(last);
  for (std::int32_t& level : field) level = level < 0 ? kUnreached : std::min(first + level - 1, kUnreached);
  if (any_safe) safe.run_to_end();
  for (std::int32_t& value : field) value = value >= 0 ? kForeverInField : -2 - value;
}

}  // namespace

std::int32_t field_minute(std::int64_t minute) {
  if (minute >= kForeverInField) {
    throw InputError("minute " + std::to_string(minute) +
                     " does not fit in a field, which holds up to 2,147,483,646");
  }
  return static_cast<std::int32_t>(minute);
}

std::int64_t search_back_to_start(Scratch& scratch, const Ground& ground, const Question& question,
                                  Speed fire) {
  const Position start = question.starts.front();
  const auto search_from = [&](std::int64_t origin) {
    const Deadlines deadlines(ground, scratch.field, fire, origin);
    return origin - static_cast<std::int64_t>(search_backwards(scratch, ground, question, deadlines, start,
                                                               kInfinity)[ground.index(start)]);
  };
  const std::int64_t latest = search_from(0);
  return latest < std::int64_t{1} << 52 ? latest : search_from(latest);
}

void fill_latest_starts(Scratch& scratch, const Ground& ground, const Question& question, Speed fire,
                        std::span<std::int32_t> field) {
  fill_steps(scratch, ground, question, field);
  (fire.is_slow() ? fill_before_slow_fire : fill_by_late_seeds)(scratch, ground, question, fire, field);
  for (const Position exit : question.exits) {
    if (!ground.is_wall(exit)) field[ground.index(exit)] = kForeverInField;
  }
}

}  // namespace wayout::detail
