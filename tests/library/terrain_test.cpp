#include <algorithm>
#include <random>

#include "core/solve/scratch.hpp"
#include "support/every_kernel.hpp"
#include "support/terrain_oracle.hpp"
#include "wayout/wayout.hpp"

namespace wayout::testing {
namespace {

class Maker {
 public:
  explicit Maker(int seed) : random_(seed) {}

  int below(int count) { return static_cast<int>(random_() % count); }

  // Sides fall on either side of a tile's edge, and walls run from none to corridors.
  CostBoard board(bool has_whole_costs = false) {
    constexpr std::array kSides{1, 2, 7, 15, 16, 17, 30, 31, 32, 46, 50, 77};
    CostBoard made{kSides[below(12)], kSides[below(12)], {}, static_cast<Moves>(below(3))};
    const int walls = std::array{0, 0, 10, 25, 40, -1}[below(6)];
    const int kind = below(has_whole_costs ? 3 : 5);
    for (int i = 0; i < made.rows * made.columns; ++i) {
      const int odd = made.position(i).row % 2 + made.position(i).column % 2;
      const bool is_wall = walls >= 0 ? below(100) < walls : odd == 2 || (odd == 1 && below(100) < 30);
      const std::array costs{1.0, 2.0, 1.0 + below(3), std::pow(10, below(901) / 100.0 - 3),
                             below(3) == 0 ? 1e6 : 0.001};
      made.costs.push_back(is_wall ? 0 : costs[kind]);
    }
    made.costs[below(made.rows * made.columns)] = kind == 1 ? 2 : 1;
    return made;
  }

  Position floor(const CostBoard& board) {
    for (;;) {
      if (const Position cell = board.position(below(board.rows * board.columns)); board.is_open(cell))
        return cell;
    }
  }

  std::vector<Source> sources(const CostBoard& board, int count) {
    const bool are_timed = below(2) == 0;
    std::vector<Source> made(count);
    for (Source& source : made) source = {floor(board), are_timed ? below(20) - 5.0 : 0};
    return made;
  }

  std::vector<Position> cells(const CostBoard& board, int count) {
    std::vector<Position> made(count);
    for (Position& cell : made) cell = floor(board);
    return made;
  }

 private:
  std::mt19937 random_;
};

bool is_near(double got, double wanted) {
  return wanted == kInfinity ? got == wanted : std::abs(got - wanted) <= 1e-8 * std::abs(wanted) + 1e-11;
}

double replayed(const CostBoard& board, const std::vector<Position>& cells) {
  double cost = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) cost += board.step(cells[i - 1], cells[i]);
  return cost;
}

double time_of(const std::vector<Source>& sources, Position cell) {
  double least = kInfinity;
  for (const Source& source : sources) least = source.cell == cell ? std::min(least, source.time) : least;
  return least;
}

// Samples the line finely, so the cost is right to about a part in a hundred of the dearest cell's.
double sampled_cost(const CostBoard& board, Position from, Position to) {
  const double length = std::hypot(to.row - from.row, to.column - from.column);
  const int samples = 200 * static_cast<int>(length + 1);
  double sum = 0;
  for (int i = 0; i < samples; ++i) {
    const double share = (i + 0.37) / samples;
    const Position cell{static_cast<int>(std::lround(from.row + share * (to.row - from.row))),
                        static_cast<int>(std::lround(from.column + share * (to.column - from.column)))};
    sum += board.is_open(cell) ? board.costs[board.index(cell)] : kInfinity;
  }
  return sum / samples * length;
}

WAYOUT_ON_EVERY_KERNEL(OnTerrain);

TEST_P(OnTerrain, FieldsAgreeWithDijkstra) {
  for (int seed = 0; seed < seeds(400); ++seed) {
    SCOPED_TRACE(seed);
    Maker maker(seed);
    const CostBoard board = maker.board();
    const Terrain terrain = Terrain::over(board.rows, board.columns, board.costs);
    const std::vector<Source> sources = maker.sources(board, 1 + maker.below(4));
    const SearchOptions options{board.moves, &workspace};
    const std::vector<double> wanted = board.times(sources);
    const double limit = seed % 3 == 0 ? wanted[board.index(maker.floor(board))] : kInfinity;

    std::vector<double> field(wanted.size());
    distances(terrain, sources, field, options, limit);
    const SparseField sparse = distances_within(terrain, sources, limit, options);
    std::vector<double> in_place(wanted.size(), kInfinity);
    for (const Source& source : sources) in_place[board.index(source.cell)] = time_of(sources, source.cell);
    spread(terrain, in_place, options, limit);
    std::vector<std::int32_t> nearest(wanted.size());
    nearest_sources(terrain, sources, field, nearest, options);
    std::vector<std::vector<double>> alone(sources.size());
    std::ranges::transform(sources, alone.begin(),
                           [&](const Source& source) { return board.times({source}); });

    for (int i = 0; i < std::ssize(wanted); ++i) {
      if (wanted[i] > limit && is_near(wanted[i], limit)) continue;
      const double time = wanted[i] <= limit ? wanted[i] : kInfinity;
      for (const double got : {field[i], sparse.at(board.position(i)), in_place[i]})
        ASSERT_PRED2(is_near, got, time) << i;
      ASSERT_EQ(nearest[i] < 0, time == kInfinity) << i;
      if (time == kInfinity) continue;
      ASSERT_PRED2(is_near, alone[nearest[i]][i], time) << i;
      for (int earlier = 0; earlier < nearest[i]; ++earlier) ASSERT_GT(alone[earlier][i], time) << i;
    }
    const Position from = maker.floor(board);
    for (const auto& walk :
         {descend(terrain, field, from, board.moves), descend(terrain, sparse, from, board.moves)}) {
      ASSERT_EQ(walk.has_value(), field[board.index(from)] < kInfinity);
      if (!walk) continue;
      EXPECT_PRED2(is_near, walk->cost, replayed(board, walk->cells));
      EXPECT_PRED2(is_near, walk->cost + time_of(sources, walk->cells.back()), wanted[board.index(from)]);
    }
  }
}

TEST_P(OnTerrain, RoutesAreLeastAndReplay) {
  for (int seed = 0; seed < seeds(600); ++seed) {
    SCOPED_TRACE(seed);
    Maker maker(seed);
    const CostBoard board = maker.board();
    const Terrain terrain(board.rows, board.columns, board.costs);
    const std::vector<Source> starts = maker.sources(board, 1 + maker.below(2));
    const std::vector<Position> goals = maker.cells(board, seed % 5 == 0 ? 12 : 1 + maker.below(2));
    const std::vector<double> times = board.times(starts);
    double least = kInfinity;
    for (const Position goal : goals) least = std::min(least, times[board.index(goal)]);

    const auto path = route(terrain, starts, goals, {board.moves, &workspace});
    ASSERT_PRED2(is_near, path ? path->cost : kInfinity, least);
    if (!path) continue;
    const double walked = replayed(board, path->cells);
    EXPECT_PRED2(is_near, time_of(starts, path->cells.front()) + walked, least);
    EXPECT_GT(std::ranges::count(goals, path->cells.back()), 0);
    const std::vector<Position> turns = waypoints(terrain, *path, board.moves);
    ASSERT_EQ(std::pair(turns.front(), turns.back()), std::pair(path->cells.front(), path->cells.back()));
    double straight = 0;
    for (std::size_t i = 1; i < turns.size(); ++i) straight += sampled_cost(board, turns[i - 1], turns[i]);
    EXPECT_LE(straight, walked * 1.02 + std::ranges::max(board.costs) / 50);
  }
}

// Jumps are called directly, so that they also meet the clutter that a route would leave to the tiles.
TEST(Jumps, AreLeastAndReplayAfterEdits) {
  detail::JumpScratch scratch;
  detail::Watch watch;
  for (int seed = 0; seed < seeds(150); ++seed) {
    SCOPED_TRACE(seed);
    Maker maker(seed);
    constexpr std::array kSides{32, 55, 56, 63, 64, 65, 129, 170};
    CostBoard board{kSides[maker.below(8)], kSides[maker.below(8)], {}};
    board.costs.assign(static_cast<std::size_t>(board.rows) * board.columns, 1);
    Terrain edited(Ground(board.rows, board.columns));
    const int longest = std::array{1, 1, 4, 40}[maker.below(4)];
    for (int blocks = maker.below(board.rows * board.columns / 2 / longest / longest + 9); blocks > 0;
         --blocks) {
      const Position corner = board.position(maker.below(board.rows * board.columns));
      const Position size{1 + maker.below(longest), 1 + maker.below(longest)};
      const double cost = maker.below(4) == 0 ? 1 : 0;
      for (int i = 0; i < size.row * size.column; ++i) {
        const Position cell{std::min(corner.row + i / size.column, board.rows - 1),
                            std::min(corner.column + i % size.column, board.columns - 1)};
        edited.set_cost(cell, board.costs[board.index(cell)] = cost);
      }
    }
    const Terrain fresh = Terrain::over(board.rows, board.columns, board.costs);
    ASSERT_EQ(detail::Access::lines(edited).openness, detail::Access::lines(fresh).openness);
    const Position start = maker.floor(board);
    const std::vector<double> times = board.times({{start}});
    for (const Position goal : maker.cells(board, 12)) {
      const auto path = detail::jump_route(seed % 2 == 0 ? edited : fresh, start, goal, scratch, watch);
      ASSERT_PRED2(is_near, path ? path->cost : kInfinity, times[board.index(goal)]);
      if (!path) continue;
      EXPECT_EQ(std::pair(path->cells.front(), path->cells.back()), std::pair(start, goal));
      EXPECT_PRED2(is_near, replayed(board, path->cells), path->cost);
    }
  }
}

// Whole costs and times, so that ties abound.
struct Race {
  CostBoard board;
  CostBoard fires_board;
  std::vector<Source> fires;
  std::vector<Position> exits;
  Speed speed;
  std::vector<double> burns;

  Race(Maker& maker, bool has_own_costs) : board(maker.board(true)), fires_board(board) {
    for (double& cost : fires_board.costs) cost = has_own_costs ? maker.below(4) : cost > 0 ? 1 : 0;
    fires = maker.sources(board, maker.below(3));
    exits = maker.cells(board, maker.below(3));
    speed = std::array<Speed, 4>{{{1, 1}, {1, 2}, {1, 3}, {3, 2}}}[maker.below(4)];
    CostBoard in_minutes = fires_board;
    for (double& cost : in_minutes.costs)
      cost *= static_cast<double>(speed.minutes()) / static_cast<double>(speed.cells());
    for (const Position exit : exits) in_minutes.costs[board.index(exit)] = 0;
    burns = in_minutes.times(fires);
    // Thirds leave a trace where a negative start time cancels them.
    for (double& time : burns) time = std::abs(time) < 1e-12 ? 0 : time;
  }

  [[nodiscard]] double minute_out(Source start) const {
    const std::vector<double> times = board.times({start}, burns);
    double least = kInfinity;
    for (const Position exit : exits) least = std::min(least, times[board.index(exit)]);
    for (int i = 0; exits.empty() && i < std::ssize(times); ++i) {
      const auto [row, column] = board.position(i);
      if (row == 0 || column == 0 || row == board.rows - 1 || column == board.columns - 1)
        least = std::min(least, times[i] + board.costs[i]);
    }
    return least;
  }
};

TEST_P(OnTerrain, FireAgreesWithAPlainRace) {
  int escapes = 0;
  int late_starts = 0;
  for (int seed = 0; seed < seeds(600); ++seed) {
    SCOPED_TRACE(seed);
    Maker maker(seed);
    const Race race(maker, seed % 4 == 0);
    const CostBoard& board = race.board;
    const Terrain terrain(board.rows, board.columns, board.costs);
    const Terrain fires_terrain(board.rows, board.columns, race.fires_board.costs);
    const Emergency emergency{race.fires, race.exits, race.speed, seed % 4 == 0 ? &fires_terrain : nullptr};
    const SearchOptions options{board.moves, &workspace};
    const Source start{maker.floor(board)};

    std::vector<double> burns(board.costs.size());
    burn_times(terrain, emergency, burns, options);
    ASSERT_TRUE(std::ranges::equal(burns, race.burns, is_near));
    const auto path = escape(terrain, {&start, 1}, emergency, options);
    ASSERT_PRED2(is_near, path ? path->cost : kInfinity, race.minute_out(start));
    double minute = 0;
    for (std::size_t i = 0; path && i < path->cells.size(); ++i) {
      minute += i == 0 ? 0 : board.step(path->cells[i - 1], path->cells[i]);
      ASSERT_LT(minute, race.burns[board.index(path->cells[i])] - 1e-9);
    }
    escapes += path ? 1 : 0;

    const auto latest = latest_start(terrain, start.cell, emergency, options);
    std::vector<std::int32_t> field(board.costs.size());
    latest_start_field(terrain, emergency, field, options);
    ASSERT_EQ(field[board.index(start.cell)],
              latest == kForever ? kForeverInField : latest.value_or(kUnreached));
    ASSERT_EQ(latest.has_value(), path.has_value());
    if (!latest) continue;
    EXPECT_LT(race.minute_out({start.cell, *latest == kForever ? 1e7 : static_cast<double>(*latest)}),
              kInfinity);
    if (*latest == kForever) continue;
    EXPECT_EQ(race.minute_out({start.cell, static_cast<double>(*latest) + 1}), kInfinity);
    ++late_starts;
  }
  EXPECT_GT(std::min({escapes, late_starts, seeds(600) - escapes}), seeds(600) / 10);
}

TEST(Terrain, GivesATieToTheFireWhateverTheRounding) {
  // Three steps of 0.1 take a little over 0.3, and three of 0.7 a little under 2.1.
  for (const auto& [cost, arrival] : {std::pair{0.1, 0.3}, {0.7, 2.1}}) {
    const Terrain hall(1, 5, std::vector(5, cost));
    const Source start{{0, 0}};
    const Position exit{0, 4};
    for (const double lead : {0.0, 1e-7}) {
      const Source fire{{0, 3}, arrival + lead};
      EXPECT_EQ(escape(hall, {&start, 1}, {{&fire, 1}, {&exit, 1}}).has_value(), lead > 0) << cost;
    }
  }
}

TEST(Terrain, GivesATieAtMinuteZeroToTheFire) {
  const Terrain row(1, 12, std::vector(12, 0.1));
  const Source start{{0, 0}, -1};
  const Source fire{{0, 10}};
  const Position exit{0, 11};
  EXPECT_FALSE(escape(row, {&start, 1}, {{&fire, 1}, {&exit, 1}}));
}

TEST(Terrain, StepsDownAcrossLevelGround) {
  const Terrain row(1, 4, {1, 1e-20, 1e-20, 1e-20});
  const Source source{{0, 0}};
  std::vector<double> field(4);
  distances(row, {&source, 1}, field);
  EXPECT_EQ(step_down(row, field, {0, 3}), (Position{0, 2}));
}

TEST(Terrain, LosesItsRadiusToARadiusOfZero) {
  Terrain row = with_radius(with_radius(Terrain(1, 3, {0, 1, 1}), 1), 0);
  EXPECT_EQ(row.cost({0, 1}), 1);
  EXPECT_NO_THROW(row.set_cost({0, 0}, 1));
}

TEST(Terrain, KeepsEachCallsOwnMovesWhenGivenAWorkspace) {
  const Terrain hall(Ground(5, 5));
  Workspace workspace;
  const Source start{{0, 0}};
  const Position exit{4, 4};
  EXPECT_EQ(escape(hall, {&start, 1}, {.exits = {&exit, 1}}, {.workspace = &workspace}).value().cells.size(),
            9);
  EXPECT_EQ(route(hall, start.cell, exit, {.workspace = &workspace}).value().cells.size(), 5);
}

TEST(Terrain, CrossesStepsThatAreLostInRounding) {
  std::vector<double> costs(40, 1e-20);
  costs[0] = 1e6;
  const Path path = route(Terrain(1, 40, costs), {0, 0}, {0, 39}).value();
  EXPECT_EQ(path.cells.size(), 40);
  EXPECT_DOUBLE_EQ(path.cost, 5e5);
}

TEST(Terrain, IsEditedWithoutTouchingBorrowedCosts) {
  const std::vector<double> costs{1, 3, std::nan(""), -1, kInfinity, 0};
  Terrain terrain = Terrain::over(1, 6, costs);
  EXPECT_FALSE(route(terrain, {0, 0}, {0, 5}));
  for (int column = 1; column < 6; ++column) terrain.set_cost({0, column}, 0.5);
  EXPECT_DOUBLE_EQ(route(terrain, {0, 0}, {0, 5}).value().cost, 2.75);
  EXPECT_EQ(costs[1], 3);
  terrain.set_cost({0, 3}, 0);
  EXPECT_FALSE(route(terrain, {0, 0}, {0, 5}));
  EXPECT_THROW(terrain.set_cost({1, 0}, 2), InputError);
  EXPECT_THROW(terrain.set_cost({0, 0}, 1e200), InputError);
  EXPECT_THROW(route(terrain, {0, 3}, {0, 5}), InputError);
  EXPECT_THROW(Terrain(2, 2, {1, 1, 1}), InputError);
}

TEST(Terrain, StopsWhenToldAndLeavesTheWorkspaceFit) {
  const Terrain plain(Ground(1000, 1000));
  Workspace workspace;
  std::vector<double> field(plain.ground().cells());
  const Source source{{0, 0}};
  EXPECT_THROW(distances(plain, {&source, 1}, field, {Moves::kEight, &workspace, [] { return true; }}),
               Cancelled);
  EXPECT_EQ(field.back(), kInfinity);
  EXPECT_DOUBLE_EQ(route(plain, {5, 5}, {5, 905}, {.workspace = &workspace}).value().cost, 900);
}

TEST(Terrain, VisitsOnlyTheTilesThatMatter) {
  Workspace workspace;
  const auto visits = [&] { return detail::ScratchLease(&workspace)->walker.visits(); };
  const Terrain plain(Ground(4096, 4096));
  const auto points = [&] { return detail::ScratchLease(&workspace)->jumps.points.size(); };
  for (const Moves moves : {Moves::kEightCuttingCorners, Moves::kEight}) {
    const bool jumps = detail::suits_jumps(plain, moves);
    EXPECT_EQ(jumps, moves == Moves::kEight);
    route(plain, {2000, 2000}, {2003, 2005}, {moves, &workspace});
    EXPECT_TRUE(jumps ? points() <= 40 : visits() <= 4);
    route(plain, {0, 0}, {3000, 4000}, {moves, &workspace});
    EXPECT_TRUE(jumps ? points() <= 20'000 : visits() <= 1000);
  }

  // Cheap lanes that wind through dear ground cross each tile eight times.
  constexpr int kSide = 300;
  std::vector<double> costs(std::size_t{kSide} * kSide, 0.001);
  for (int row = 1; row < kSide; row += 2) std::fill_n(&costs[row * kSide + (row / 2 % 2)], kSide - 1, 1e6);
  const Source source{{0, 0}};
  std::vector<double> field(costs.size());
  distances(Terrain::over(kSide, kSide, costs), {&source, 1}, field, {.workspace = &workspace});
  EXPECT_LE(visits(), 20 * (kSide / 15) * (kSide / 15));
}

}  // namespace
}  // namespace wayout::testing
