// Searches over costs. Their answers are compared with the tests' plain Dijkstra.

#include <print>

#include "../tests/support/terrain_oracle.hpp"
#include "measure.hpp"
#include "wayout/distance.hpp"

namespace wayout::bench {
namespace {

constexpr int kSide = 1000;
constexpr int kQueries = 1000;

testing::CostBoard board_of(std::string_view family, int dearest, std::uint64_t seed) {
  problems::Random random(seed);
  testing::CostBoard board{kSide, kSide, {}};
  for (const char cell : problems::find_family(family, kFire).terrain(kSide, kSide, random).cells)
    board.costs.push_back(cell == problems::kWall ? 0 : random.between(1, dearest));
  return board;
}

bool agree(double found, double wanted) {
  return found == wanted || std::abs(found - wanted) <= 1e-7 * wanted;
}

void time_row(std::string_view family, int dearest, std::uint64_t seed) {
  const testing::CostBoard board = board_of(family, dearest, seed);
  const Terrain terrain = Terrain::over(kSide, kSide, board.costs);
  Workspace workspace;
  const SearchOptions options{.workspace = &workspace};
  const Source start{terrain.ground().nearest_floor({kSide / 2, kSide / 2}).value()};
  const std::vector<double> wanted = board.times({start});
  // The goals are the furthest cell, and the first that is about five steps away.
  const auto reached = [](double time) { return time < kInfinity ? time : 0; };
  const double a_step = (1 + dearest) / 2.0;
  const auto far = std::ranges::max_element(wanted, {}, reached);
  const auto near =
      std::ranges::min_element(wanted, {}, [&](double time) { return std::abs(time - 5 * a_step); });
  const auto cost_to = [&](auto goal) {
    return route(terrain, start.cell, board.position(static_cast<int>(goal - wanted.begin())), options)
        .value()
        .cost;
  };
  std::vector<double> field(wanted.size());
  std::array<double, 2> costs{};
  SparseField around;
  const std::vector<double> seconds = race({
      [&] { distances(Terrain::over(kSide, kSide, board.costs), {&start, 1}, field, options); },
      [&] { costs[0] = cost_to(far); },
      [&] {
        for (int i = 0; i < kQueries; ++i) costs[1] = cost_to(near);
      },
      [&] {
        for (int i = 0; i < kQueries; ++i)
          around = distances_within(terrain, {&start, 1}, 20 * a_step, options);
      },
  });
  require_equal(
      std::ranges::equal(field, wanted, agree) && agree(costs[0], *far) && agree(costs[1], *near) &&
          std::ranges::all_of(around.cells,
                              [&](Source each) { return agree(each.time, wanted[board.index(each.cell)]); }),
      family);
  std::println("| {}, {} | {:.1f} | {:.2f} | {:.1f} | {:.1f} |", family,
               dearest == 1 ? "cost 1" : "costs 1-9", seconds[0] * 1e9 / kSide / kSide, seconds[1] * 1e3,
               seconds[2] * 1e6 / kQueries, seconds[3] * 1e6 / kQueries);
}

}  // namespace

void terrain_section(const Settings& settings) {
  print_header("Terrain, 1000x1000, 8 moves", {"Map", "Field, ns a cell", "Furthest route, ms",
                                               "Five-step route, µs", "Field of 20 steps, µs"});
  for (const std::string_view family : {"open", "scatter", "rooms", "maze"}) {
    for (const int dearest : {1, 9}) time_row(family, dearest, settings.seed);
  }
}

}  // namespace wayout::bench
