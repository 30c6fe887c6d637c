// A step takes the mean of its two cells' costs, so a search's time in a door has half of that door in it.

#include "core/doors/dear_doors.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "core/grid/bit_plane.hpp"
#include "core/solve/exits.hpp"
#include "core/tiles/descent.hpp"
#include "wayout/jailbreak.hpp"

namespace wayout::detail {
namespace {

constexpr int kDearestDoor = 9;

void start(TileSearch& search, const Ground& ground) {
  search.reset({.ground = &ground, .cheapest = 0, .moves = Moves::kFour, .counts_doors = true});
}

double half_cost(const TileSearch& search, Position cell) { return search.footing().cost(cell) / 2; }

void seed_outside(TileSearch& search, double time) {
  for_each_doorstep(*search.footing().ground, {},
                    [&](Position cell) { search.seed(cell, time + half_cost(search, cell)); });
}

// The last cell of the best way out that is known, and the time outside.
Source way_out(const TileSearch& search) {
  Source best{{}, kInfinity};
  for_each_doorstep(*search.footing().ground, {}, [&](Position cell) {
    if (const double time = search.at(cell) + half_cost(search, cell); time < best.time) best = {cell, time};
  });
  return best;
}

// `visit` gets each cell that all the searches came near, and the sum of their times there.
template <class Visit>
void for_each_sum(std::span<const TileSearch> searches, Visit&& visit) {
  const Ground& ground = *searches.front().footing().ground;
  for (int top = 0; top < ground.rows(); top += kSweepPitch) {
    for (int left = 0; left < ground.columns(); left += kSweepPitch) {
      TileValues sums{};
      const auto add = [&](const TileSearch& search) {
        TileValues times;
        if (!search.copy_tile({top, left}, times)) return false;
        std::ranges::transform(sums, times, sums.begin(), std::plus{});
        return true;
      };
      if (!std::ranges::all_of(searches, add)) continue;
      for (int row = 0; row < kSweepPitch; ++row) {
        for (int column = 0; column < kSweepPitch; ++column)
          visit(Position{top + row, left + column}, sums[row * kSweepSide + column]);
      }
    }
  }
}

void add_doors_on_the_way(const TileSearch& search, Position from, std::vector<Position>& doors) {
  const auto time_at = [&](Position cell) { return search.at(cell); };
  std::vector<Position> walk{from};
  while (time_at(walk.back()) > half_cost(search, walk.back()) &&
         step_lower(search.footing(), time_at, {}, walk)) {
  }
  std::ranges::copy_if(walk, std::back_inserter(doors),
                       [&](Position cell) { return half_cost(search, cell) > 0; });
}

}  // namespace

bool is_mostly_dear_doors(const Ground& ground, int wall_cost) {
  // On random maps the two are level where 7 cells in 10 are doors, and on all doors at a side of about 50.
  constexpr int kLeastSide = 64;
  if (!ground.has_door_costs() || wall_cost != 0 || std::min(ground.rows(), ground.columns()) < kLeastSide ||
      kDearestDoor * ground.cells() > kMaxCost)
    return false;
  std::int64_t doors = 0;
  for (const std::uint64_t word : Access::doors(ground)) doors += count_bits(word);
  return 5 * doors >= 4 * ground.cells();
}

std::optional<std::int64_t> join_two_by_tiles(std::array<TileSearch, 3>& searches, const Ground& ground,
                                              std::array<Position, 2> prisoners,
                                              std::vector<Position>* doors) {
  // No party's way is dearer than its way to the nearest other one, but for the door in which they meet.
  Watch watch;
  for (int party = 0; party < 3; ++party) {
    TileSearch& search = searches[party];
    start(search, ground);
    for (int other = 0; other < 2; ++other) {
      if (other != party) search.stop_at(prisoners[other]);
    }
    if (party < 2) {
      for_each_doorstep(ground, {}, [&](Position cell) { search.stop_at(cell); });
      search.seed(prisoners[party], 0);
    } else {
      seed_outside(search, 0);
    }
    search.run(kInfinity, watch, kDearestDoor + 1);
  }
  const std::array exits{way_out(searches[0]), way_out(searches[1])};
  double least = exits[0].time + exits[1].time;
  std::optional<Position> meeting;
  for_each_sum(searches, [&](Position cell, double sum) {
    // The sum has the cell's own door one and a half times.
    if (sum - kDearestDoor >= least || sum - half_cost(searches[0], cell) >= least) return;
    least = sum - half_cost(searches[0], cell);
    meeting = cell;
  });
  if (least == kInfinity) return std::nullopt;
  if (doors != nullptr) {
    for (int party = 0; party < (meeting ? 3 : 2); ++party)
      add_doors_on_the_way(searches[party], meeting ? *meeting : exits[party].cell, *doors);
    std::ranges::sort(*doors);
    doors->erase(std::ranges::unique(*doors).begin(), doors->end());
  }
  return static_cast<std::int64_t>(least);
}

void fill_doors_by_tiles(TileSearch& search, const Ground& ground, std::optional<Position> from,
                         std::span<std::int32_t> out) {
  Watch watch;
  start(search, ground);
  if (from) search.seed(*from, half_cost(search, *from));
  search.run(kInfinity, watch);
  if (const double outside = from ? way_out(search).time : 0; outside < kInfinity)
    seed_outside(search, outside);
  search.run(kInfinity, watch);
  for_each_sum({&search, 1}, [&](Position cell, double time) {
    if (time < kInfinity) out[ground.index(cell)] = static_cast<std::int32_t>(time + half_cost(search, cell));
  });
}

}  // namespace wayout::detail
