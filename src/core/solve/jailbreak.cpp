#include "wayout/jailbreak.hpp"

#include <algorithm>
#include <new>

#include "core/doors/dear_doors.hpp"
#include "core/doors/plans.hpp"
#include "core/grid/access.hpp"
#include "core/solve/scratch.hpp"
#include "core/steiner/steiner.hpp"
#include "wayout/error.hpp"

namespace wayout {
namespace {

using detail::Access;
using detail::Scratch;

void check_prisoners(const Ground& ground, std::span<const Position> prisoners) {
  if (prisoners.empty()) throw InputError("Jailbreak needs at least one prisoner");
  for (const Position prisoner : prisoners) ground.require_floor(prisoner, "prisoner");
}

// One wave from the border, through the floor and the opened doors, finds every prisoner's shortest walk.
std::vector<Route> find_walks(Scratch& scratch, const Ground& ground, std::span<const Position> prisoners,
                              std::span<const Position> opened, Walks walks) {
  detail::BitPlane& walkable = scratch.marked;
  walkable = Access::passable(ground);
  const detail::BitPlane& doors = Access::doors(ground);
  for (std::size_t i = 0; i < std::min(walkable.size(), doors.size()); ++i) walkable[i] &= ~doors[i];
  for (const Position door : opened) {
    if (!ground.contains(door)) ground.require_floor(door, "opened door");
    detail::set_bit(walkable, ground.index(door));
  }

  detail::Wave& wave = scratch.wave;
  wave.reset(ground.rows(), ground.columns(), walkable, {.trail = true});
  for (const Position prisoner : prisoners) wave.watch({prisoner, 1});
  wave.seed_border();
  scratch.levels.clear();
  std::vector<Route> routes;
  routes.reserve(prisoners.size());
  for (const Position prisoner : prisoners) {
    const std::int32_t* steps = nullptr;
    while ((steps = scratch.levels.find(ground.index(prisoner))) == nullptr) {
      const auto hit = wave.next_hit();
      if (!hit) throw InputError("these doors do not let out the prisoner at " + to_string(prisoner));
      scratch.levels.try_add(ground.index(hit->cell), static_cast<std::int32_t>(hit->level));
    }
    const detail::Hit hit{prisoner, *steps};
    routes.push_back(walks == Walks::kWhole ? wave.route_from(hit) : wave.branch_from(hit));
  }
  return routes;
}

class Planner {
 public:
  Planner(const Ground& ground, std::span<const Position> prisoners, const JailbreakOptions& options,
          Workspace* workspace)
      : ground_(ground), prisoners_(prisoners), options_(options), scratch_(workspace) {
    check_prisoners(ground, prisoners);
  }

  std::optional<std::int64_t> least_cost(std::vector<Position>* doors) {
    detail::DoorScratch& scratch = scratch_->doors;
    if (prisoners_.size() <= 2) {
      if (detail::is_mostly_dear_doors(ground_, options_.wall_cost))
        return detail::join_two_by_tiles(scratch_->parties, ground_, {prisoners_.front(), prisoners_.back()},
                                         doors);
      if (doors == nullptr && takes_the_queue())
        return scratch_->door_queue.least_cost(ground_, prisoners_.front(), prisoners_.back());
      scratch.wave.reset(ground_, useful_cells(), options_.wall_cost);
      return detail::join_two(scratch, prisoners_.front(), prisoners_.back(), doors);
    }
    detail::Budget budget(options_);
    scratch.wave.reset(ground_, detail::Access::passable(ground_), options_.wall_cost);
    const std::vector<Position> rooms = detail::occupied_rooms(scratch.wave, prisoners_);
    if (rooms.empty()) return 0;
    if (rooms.size() <= 2) return detail::join_two(scratch, rooms.front(), rooms.back(), doors);

    std::optional<detail::BestPlan> best = first_plan(rooms, budget);
    if (!best) return std::nullopt;
    if (best->lower_bound() < best->cost()) search(rooms, budget, *best);
    if (best->cost() > kMaxCost)
      throw InputError("the plans for this map cost more than the limit of 1,000,000,000");
    if (doors != nullptr) *doors = best->take_doors();
    return best->cost();
  }

  Jailbreak plan_of(std::int64_t cost, std::vector<Position> doors) {
    std::ranges::sort(doors);
    Jailbreak plan{cost, std::move(doors), {}};
    if (options_.with_routes)
      plan.routes = find_walks(*scratch_, ground_, prisoners_, plan.doors, Walks::kWhole);
    return plan;
  }

 private:
  bool takes_the_queue() {
    detail::Steering& steering = scratch_->steering;
    const bool takes = options_.wall_cost == 0 && steering.allows(detail::kBytes) &&
                       detail::DoorQueue::can_search(ground_) &&
                       (steering.forced || detail::DoorQueue::suits(ground_));
    steering.uses[detail::kBytes] += takes ? 1 : 0;
    return takes;
  }

  // Null if all are: a dead end is none where walls can be broken.
  const detail::BitPlane& useful_cells() {
    if (options_.wall_cost != 0) return detail::Access::passable(ground_);
    return scratch_->dead_ends.trimmed(ground_, 2, [&](const auto& keep) {
      for (const Position prisoner : prisoners_) keep({prisoner, 1});
    });
  }

  // If a budget ends before there is one, the ways with the fewest doors will do.
  std::optional<detail::BestPlan> first_plan(std::span<const Position> rooms, detail::Budget& budget) {
    try {
      return detail::first_plan(scratch_->doors, rooms, options_, budget);
    } catch (const detail::OutOfBudget& ended) {
      gave_up_ = ended.what();
      scratch_->doors.wave.ignore_costs();
      return detail::first_plan(scratch_->doors, rooms, options_, budget);
    }
  }

  // Makes one attempt within the budget, and returns whether it came to its end.
  template <class Attempt>
  bool finishes(Attempt&& attempt) {
    try {
      attempt();
      return true;
    } catch (const detail::OutOfBudget& ended) {
      if (gave_up_.empty()) gave_up_ = ended.what();
    } catch (const std::bad_alloc&) {
      scratch_->doors = {};
      gave_up_ = "memory ran out";
    }
    return false;
  }

  void search(std::span<const Position> rooms, detail::Budget& budget, detail::BestPlan& best) {
    detail::DoorScratch& scratch = scratch_->doors;
    const std::int64_t first_cost = best.cost();
    if (gave_up_.empty()) {
      const bool is_optimal = finishes([&] {
        budget.check_clock();
        if (rooms.size() < detail::kMostParties) return detail::join_few_rooms(scratch, rooms, budget, best);
        steiner::join_rooms(ground_, rooms, options_.wall_cost, budget, best);
      });
      if (is_optimal) return;
    }
    if (best.cost() == first_cost) {
      finishes([&] {
        budget.check_clock();
        scratch.wave.reset(ground_, detail::Access::passable(ground_), options_.wall_cost);
        detail::improve_greedily(scratch, rooms, budget, best);
      });
    }
    if (best.lower_bound() < best.cost())
      throw GaveUp(gave_up_, best.lower_bound(), plan_of(best.cost(), best.take_doors()));
  }

  const Ground& ground_;
  std::span<const Position> prisoners_;
  const JailbreakOptions& options_;
  detail::ScratchLease scratch_;
  std::string gave_up_;  // why, once a budget has ended
};

}  // namespace

std::optional<std::int64_t> jailbreak_cost(const Ground& ground, std::span<const Position> prisoners,
                                           const JailbreakOptions& options, Workspace* workspace) {
  return Planner(ground, prisoners, options, workspace).least_cost(nullptr);
}

std::optional<Jailbreak> jailbreak(const Ground& ground, std::span<const Position> prisoners,
                                   const JailbreakOptions& options, Workspace* workspace) {
  Planner planner(ground, prisoners, options, workspace);
  std::vector<Position> doors;
  const auto cost = planner.least_cost(&doors);
  if (!cost) return std::nullopt;
  return planner.plan_of(*cost, std::move(doors));
}

std::vector<Route> walks_out(const Ground& ground, std::span<const Position> prisoners,
                             std::span<const Position> opened, Walks walks, Workspace* workspace) {
  check_prisoners(ground, prisoners);
  return find_walks(*detail::ScratchLease(workspace), ground, prisoners, opened, walks);
}

}  // namespace wayout
