// Fire on a terrain is two searches. The fire's runs first, in its own units of minutes times its speed, and
// its times then bound the walker's. For latest starts the walker's search runs backwards from the exits, on
// negated minutes: a cell's is the best of its neighbours' less a step or, if that is earlier, its own
// deadline.

#include "wayout/terrain_fire.hpp"

#include "core/solve/exits.hpp"
#include "core/solve/field.hpp"
#include "core/solve/latest_start.hpp"
#include "core/solve/terrain_query.hpp"

namespace wayout {
namespace {

using detail::Footing;
using detail::TileSearch;

Moves moves_of(const SearchOptions& options) { return options.moves.value_or(Moves::kFour); }

double as_number(Speed speed) {
  return static_cast<double>(speed.cells()) / static_cast<double>(speed.minutes());
}

// Each cell's deadline under a fire's search; for a floor, minus that.
class FireBounds final : public detail::Bounds {
 public:
  FireBounds(const TileSearch& fire, const Emergency& emergency, std::span<const Source> starts,
             detail::Bound bound)
      : Bounds(bound), fire_(fire), speed_(as_number(emergency.speed)) {
    for (const auto sources : {starts, emergency.fires}) {
      for (const Source& source : sources) head_start_ = std::max(head_start_, -source.time);
    }
  }

  [[nodiscard]] double at(Position cell) const override { return bound_of(fire_.at(cell)); }
  bool fill(Position corner, Position /*size*/, detail::TileValues& out) const override {
    if (!fire_.copy_tile(corner, out)) return false;
    for (double& time : out) time = bound_of(time);
    return true;
  }

 private:
  [[nodiscard]] double bound_of(double fires_time) const {
    const double burns = std::min(fires_time / speed_, detail::kEndless);
    const double deadline = burns - kTie * std::max(std::abs(burns), head_start_);
    return kind == detail::Bound::kCap ? deadline : -deadline;
  }

  const TileSearch& fire_;
  double speed_;
  /// A time near 0 that was summed from a negative start has the rounding of that start.
  double head_start_ = 0;
};

void light(TileSearch& fire, const Terrain& terrain, const Emergency& emergency, Moves moves,
           std::span<double> field = {}) {
  const Ground& ground = terrain.ground();
  const Terrain* own = emergency.fire_terrain;
  if (own != nullptr &&
      (own->ground().rows() != ground.rows() || own->ground().columns() != ground.columns())) {
    const auto size = [](const Ground& of) {
      return std::to_string(of.rows()) + 'x' + std::to_string(of.columns());
    };
    throw InputError("the fire's costs are " + size(own->ground()) + ", but the map is " + size(ground));
  }
  detail::check_sources(ground, emergency.fires, "fire");
  for (const Position exit : emergency.exits) detail::require_on_map(ground, exit, "exit");
  fire.reset(own != nullptr ? Footing::of(*own, moves) : Footing{.ground = &terrain.solid(), .moves = moves},
             field);
  for (const Position exit : emergency.exits) fire.block(exit);
  for (const Source& source : emergency.fires)
    fire.seed(source.cell, source.time * as_number(emergency.speed));
}

// Whether the bit engine can answer instead. If so, the fires are left in `scratch.cells`.
bool is_a_plain_race(const Terrain& terrain, const Emergency& emergency, const SearchOptions& options,
                     detail::Scratch& scratch) {
  const Footing footing = Footing::of(terrain, moves_of(options));
  if (&terrain.solid() != &terrain.ground() || footing.moves != Moves::kFour || footing.costs != nullptr ||
      footing.cheapest != 1 || emergency.fire_terrain != nullptr ||
      std::ranges::count(emergency.fires, 0, &Source::time) != std::ssize(emergency.fires))
    return false;
  scratch.cells.clear();
  for (const Source& fire : emergency.fires) scratch.cells.push_back(fire.cell);
  return true;
}

// Leaves the walker's search with minus the time before which each cell must be left.
void search_backwards(const Terrain& terrain, const Emergency& emergency, std::optional<Position> start,
                      const SearchOptions& options, detail::Scratch& scratch) {
  detail::Watch watch(options.should_stop);
  light(scratch.fire, terrain, emergency, moves_of(options));
  scratch.fire.run(kInfinity, watch);
  TileSearch& walker = scratch.walker;
  walker.reset(Footing::of(terrain, moves_of(options)));
  const FireBounds floors(scratch.fire, emergency, {}, detail::Bound::kFloor);
  walker.bound_by(floors);
  if (start) walker.stop_at(*start);
  for (const Position exit : emergency.exits) walker.seed(exit, -detail::kEndless);
  if (emergency.exits.empty())
    detail::for_each_doorstep(terrain.ground(), {},
                              [&](Position cell) { walker.seed(cell, -detail::kEndless); });
  walker.run(0, watch);
}

std::optional<std::int64_t> last_whole_minute(double negated) {
  if (negated >= 0) return std::nullopt;
  if (negated < -detail::kEndless / 2) return kForever;
  if (-negated >= 0x1p53) throw InputError("the latest start is past the limit of 2^53 minutes");
  return static_cast<std::int64_t>(std::ceil(-negated)) - 1;
}

}  // namespace

std::optional<Path> escape(const Terrain& terrain, std::span<const Source> starts, const Emergency& emergency,
                           const SearchOptions& options) {
  detail::check_starts(terrain, starts);
  const detail::ScratchLease scratch(options.workspace);
  detail::Watch watch(options.should_stop);
  const Footing footing = Footing::of(terrain, moves_of(options));
  const double speed = as_number(emergency.speed);
  TileSearch& fire = scratch->fire;
  TileSearch& walker = scratch->walker;
  light(fire, terrain, emergency, moves_of(options));
  const FireBounds caps(fire, emergency, starts, detail::Bound::kCap);

  // The fire need only be known for as long as the walk lasts, so ever longer walks are tried.
  const double first = std::ranges::min(starts, {}, &Source::time).time;
  const bool is_plain =
      starts.size() == 1 && first == 0 && is_a_plain_race(terrain, emergency, options, *scratch);
  for (double span = detail::kSweepSide * footing.cheapest;; span *= 2) {
    // The bit engine reads the whole map, which takes about as long as searching a hundredth of it here.
    if (is_plain && 400 * span * span > static_cast<double>(terrain.ground().cells())) {
      const auto found =
          escape(terrain.ground(), {{&starts.front().cell, 1}, scratch->cells, emergency.exits},
                 emergency.speed, options.workspace);
      if (!found) return std::nullopt;
      return Path{{found->route.begin(), found->route.end()}, static_cast<double>(found->minutes)};
    }
    fire.run((first + span + 1e-8 * (std::abs(first) + span)) * speed, watch);
    const double limit = fire.is_exhausted() ? detail::kEndless : first + span;
    walker.reset(footing);
    walker.aim_at(emergency.exits);
    walker.bound_by(caps);
    for (const Source& start : starts) walker.seed(start.cell, start.time);
    walker.run(limit, watch);
    if (walker.best().time <= limit) break;
    if (walker.best().time == kInfinity && walker.is_exhausted()) return std::nullopt;
  }
  Path path = detail::best_path(walker, starts, *scratch);
  if (emergency.exits.empty()) path.cost += footing.cost(path.cells.back());
  return path;
}

std::optional<std::int64_t> latest_start(const Terrain& terrain, Position start, const Emergency& emergency,
                                         const SearchOptions& options) {
  const Source source{start};
  detail::check_starts(terrain, {&source, 1});
  const detail::ScratchLease scratch(options.workspace);
  if (is_a_plain_race(terrain, emergency, options, *scratch))
    return latest_start(terrain.ground(), {{&start, 1}, scratch->cells, emergency.exits}, emergency.speed,
                        options.workspace);
  search_backwards(terrain, emergency, start, options, *scratch);
  return last_whole_minute(scratch->walker.at(start));
}

void latest_start_field(const Terrain& terrain, const Emergency& emergency, std::span<std::int32_t> out,
                        const SearchOptions& options) {
  const Ground& ground = terrain.ground();
  detail::check_field_size(ground, out.size());
  const detail::ScratchLease scratch(options.workspace);
  if (is_a_plain_race(terrain, emergency, options, *scratch))
    return latest_start_field(ground, {{}, scratch->cells, emergency.exits}, out, emergency.speed,
                              options.workspace);
  search_backwards(terrain, emergency, std::nullopt, options, *scratch);
  for (Position cell; cell.row < ground.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < ground.columns(); ++cell.column) {
      const auto minute = last_whole_minute(scratch->walker.at(cell));
      out[ground.index(cell)] = !minute               ? kUnreached
                                : *minute == kForever ? kForeverInField
                                                      : detail::field_minute(*minute);
    }
  }
}

void safe_times(const Terrain& terrain, std::span<const Source> starts, const Emergency& emergency,
                std::span<double> out, const SearchOptions& options) {
  detail::check_field_size(terrain.ground(), out.size());
  detail::check_starts(terrain, starts);
  const detail::ScratchLease scratch(options.workspace);
  detail::Watch watch(options.should_stop);
  light(scratch->fire, terrain, emergency, moves_of(options));
  scratch->fire.run(kInfinity, watch);
  const FireBounds caps(scratch->fire, emergency, starts, detail::Bound::kCap);
  std::ranges::fill(out, kInfinity);
  scratch->walker.reset(Footing::of(terrain, moves_of(options)), out);
  scratch->walker.bound_by(caps);
  for (const Source& start : starts) scratch->walker.seed(start.cell, start.time);
  scratch->walker.run(kInfinity, watch);
}

void burn_times(const Terrain& terrain, const Emergency& emergency, std::span<double> out,
                const SearchOptions& options) {
  detail::check_field_size(terrain.ground(), out.size());
  const detail::ScratchLease scratch(options.workspace);
  detail::Watch watch(options.should_stop);
  std::ranges::fill(out, kInfinity);
  light(scratch->fire, terrain, emergency, moves_of(options), out);
  scratch->fire.run(kInfinity, watch);
  if (emergency.speed.is_walking_pace()) return;
  for (const double speed = as_number(emergency.speed); double& time : out) time /= speed;
}

}  // namespace wayout
