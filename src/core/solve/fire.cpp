// Fire, as a race for cells between the person (the wave's runner) and the fire (its rival).
//
// While the fire is no faster, it loses nothing by stopping at the person's cells: whatever it could reach
// through one, the person reaches sooner. So each cell is visited once, and the first doorstep that the
// person takes is the way out. A faster fire can overtake, but if it does so anywhere on a route it also wins
// at the end of it. So the race is run at equal speeds, and each doorstep won is checked against a wave of
// fire alone.

#include "wayout/fire.hpp"

#include <algorithm>

#include "core/grid/texture.hpp"
#include "core/solve/exits.hpp"
#include "core/solve/field.hpp"
#include "core/solve/latest_start.hpp"
#include "core/solve/scratch.hpp"
#include "core/wave/byte_race.hpp"
#include "core/wave/pocket.hpp"
#include "wayout/error.hpp"
#include "wayout/field.hpp"

namespace wayout {
namespace {

using detail::Hit;
using detail::Scratch;
using detail::Wave;

class FireRace {
 public:
  FireRace(const Ground& ground, const Question& question, Speed fire)
      : ground_(ground), question_(question), fire_(fire) {
    if (question.starts.size() != 1) {
      throw InputError("Fire needs exactly one start, and this map has " +
                       std::to_string(question.starts.size()));
    }
    detail::check_question(ground, question);
    detail::require_no_wall(ground, start(), "start");
  }

  [[nodiscard]] Position start() const { return question_.starts.front(); }
  [[nodiscard]] bool is_named_exit(Position cell) const {
    return std::ranges::contains(question_.exits, cell) && !ground_.is_wall(cell);
  }

  /// A strategy that needs no wave, if one can run and is either `forced` or likely to be quicker.
  [[nodiscard]] std::optional<detail::Strategy> small_strategy(std::optional<detail::Strategy> forced) const {
    if (!fire_.is_walking_pace() || !detail::ByteRace::fits(ground_.rows(), ground_.columns()))
      return std::nullopt;
    if (forced == detail::kBytes || (forced == detail::kPocket && fits_in_pocket(4))) return forced;
    if (forced) return std::nullopt;
    constexpr int kSamples = 6;
    // Up to here, setting a wave up takes longer than it saves.
    constexpr int kFewCells = 3600;
    if (fits_in_pocket(2) || (fits_in_pocket(4) && !detail::Texture(ground_, kSamples).is_narrow()))
      return detail::kPocket;
    if (ground_.cells() <= kFewCells || detail::Texture(ground_, kSamples).is_winding())
      return detail::kBytes;
    return std::nullopt;
  }

  [[nodiscard]] bool fits_in_pocket(int words) const {
    return detail::fits_in_pocket(ground_.rows(), ground_.columns(), words);
  }

  template <class SmallRace>
  [[nodiscard]] std::optional<std::int64_t> minutes_by() const {
    SmallRace race(ground_.rows(), ground_.columns(), detail::Access::passable(ground_));
    for (const Position exit : question_.exits) race.close(exit);
    line_up(race);
    const auto level = race.first_hit();
    return level ? std::optional(*level + 1) : std::nullopt;
  }

  std::optional<Hit> first_safe_doorstep(Scratch& scratch, bool trail) const {
    const detail::BitPlane& passable = useful_cells(scratch);
    start_race(scratch.wave, passable, trail);
    std::optional<Hit> hit = scratch.wave.next_hit();
    if (!hit || !fire_.is_fast()) return hit;
    start_fire_alone(scratch.fire_wave, passable);
    detail::BitPlane& burnt = scratch.marked;
    burnt.assign(detail::words_for(ground_.cells()), 0);
    for (; hit; hit = scratch.wave.next_hit()) {
      while (const auto caught = scratch.fire_wave.next_hit(fire_.steps_by(hit->level)))
        detail::set_bit(burnt, ground_.index(caught->cell));
      if (!detail::test_bit(burnt, ground_.index(hit->cell))) break;
    }
    return hit;
  }

  /// For a fire that is not slow. Only the end of a route can then be too late, so each doorstep allows its
  /// own spare minutes.
  std::optional<std::int64_t> most_spare_minutes(Scratch& scratch) const {
    const detail::BitPlane& passable = useful_cells(scratch);
    start_race(scratch.wave, passable, false);
    std::optional<Hit> hit = scratch.wave.next_hit();
    if (!hit) return std::nullopt;
    const bool in_field = has_many_doorsteps();
    if (in_field) {
      scratch.field.resize(ground_.cells());
      detail::fill_steps(scratch, ground_, question_, scratch.field);
    } else {
      scratch.levels.clear();
      start_fire_alone(scratch.fire_wave, passable);
    }
    std::int64_t latest = -1;
    for (; hit; hit = scratch.wave.next_hit()) {
      const std::int32_t steps =
          in_field ? scratch.field[ground_.index(hit->cell)] : spread_fire_to(hit->cell, scratch);
      if (steps == kUnreached) return kForever;
      latest = std::max(latest, fire_.minute_of(steps) - 1 - hit->level);
    }
    return latest < 0 ? std::nullopt : std::optional(latest);
  }

 private:
  template <class AnyWave>
  void line_up(AnyWave& wave) const {
    detail::watch_doorsteps(wave, ground_, question_);
    detail::seed_fires(wave, detail::kRival, ground_, question_);
    wave.seed(detail::kRunner, {start(), 1});
  }

  const detail::BitPlane& useful_cells(Scratch& scratch) const {
    return scratch.dead_ends.trimmed(ground_, 1, [&](const auto& keep) {
      keep({start(), 1});
      for (const Position exit : question_.exits) keep({exit, 1});
      detail::for_each_fire_run(ground_, question_, keep);
    });
  }

  void start_race(Wave& wave, const detail::BitPlane& passable, bool trail) const {
    detail::reset_without_exits(wave, ground_, passable, question_,
                                {.rival_pace = fire_.is_fast() ? Speed{} : fire_, .trail = trail});
    line_up(wave);
  }

  void start_fire_alone(Wave& wave, const detail::BitPlane& passable) const {
    detail::reset_without_exits(wave, ground_, passable, question_, {});
    detail::watch_doorsteps(wave, ground_, question_);
    detail::seed_fires(wave, detail::kRunner, ground_, question_);
  }

  // Whether a table of the doorsteps' steps, at up to 128 bytes each, could be larger than a whole field.
  [[nodiscard]] bool has_many_doorsteps() const {
    const std::int64_t doorsteps = question_.exits.empty()
                                       ? 2 * (std::int64_t{ground_.rows()} + ground_.columns())
                                       : 4 * std::int64_t{std::ssize(question_.exits)};
    return 128 * doorsteps > 4 * ground_.cells();
  }

  // The fire's steps to a doorstep, or kUnreached. It spreads only as far as the questions need.
  std::int32_t spread_fire_to(Position doorstep, Scratch& scratch) const {
    if (const std::int32_t* steps = scratch.levels.find(ground_.index(doorstep))) return *steps;
    while (const auto caught = scratch.fire_wave.next_hit()) {
      const auto steps = static_cast<std::int32_t>(caught->level);
      if (caught->cell == doorstep) return steps;
      scratch.levels.try_add(ground_.index(caught->cell), steps);
    }
    return kUnreached;
  }

  const Ground& ground_;
  const Question& question_;
  Speed fire_;
};

}  // namespace

std::optional<std::int64_t> escape_minutes(const Ground& ground, const Question& question, Speed fire,
                                           Workspace* workspace) {
  const FireRace race(ground, question, fire);
  if (race.is_named_exit(race.start())) return 0;
  // Without a workspace there is no steering, and making one would take longer than a small map's whole
  // search.
  detail::Steering* const steering =
      workspace != nullptr ? &detail::ScratchLease(workspace)->steering : nullptr;
  if (const auto small = race.small_strategy(steering != nullptr ? steering->forced : std::nullopt)) {
    if (steering != nullptr) ++steering->uses[*small];
    return small == detail::kBytes  ? race.minutes_by<detail::ByteRace>()
           : race.fits_in_pocket(2) ? race.minutes_by<detail::Pocket<2>>()
                                    : race.minutes_by<detail::Pocket<4>>();
  }
  const auto doorstep = race.first_safe_doorstep(*detail::ScratchLease(workspace), false);
  return doorstep ? std::optional(doorstep->level + 1) : std::nullopt;
}

std::optional<Escape> escape(const Ground& ground, const Question& question, Speed fire,
                             Workspace* workspace) {
  const FireRace race(ground, question, fire);
  if (race.is_named_exit(race.start())) return Escape{0, Route(race.start())};
  const detail::ScratchLease scratch(workspace);
  const auto doorstep = race.first_safe_doorstep(*scratch, true);
  if (!doorstep) return std::nullopt;
  Escape found{doorstep->level + 1, scratch->wave.route_from(*doorstep)};
  found.route.reverse();
  const auto last_step = std::ranges::find_if(
      kDirections, [&](Direction way) { return race.is_named_exit(moved(doorstep->cell, way)); });
  if (last_step != kDirections.end()) found.route.extend(*last_step);
  return found;
}

std::optional<std::int64_t> latest_start(const Ground& ground, const Question& question, Speed fire,
                                         Workspace* workspace) {
  const FireRace race(ground, question, fire);
  if (race.is_named_exit(race.start())) return kForever;
  const detail::ScratchLease scratch(workspace);
  if (!fire.is_slow()) return race.most_spare_minutes(*scratch);
  const auto doorstep = race.first_safe_doorstep(*scratch, true);
  if (!doorstep) return std::nullopt;
  return detail::latest_start_before_slow_fire(*scratch, ground, question, fire,
                                               scratch->wave.route_from(*doorstep));
}

}  // namespace wayout
