// Each of the wave's strategies, forced on every kernel, against the plain oracles.

#include <algorithm>

#include "core/solve/latest_start.hpp"
#include "core/solve/scratch.hpp"
#include "support/every_kernel.hpp"
#include "support/fire_checks.hpp"
#include "wayout/wayout.hpp"

namespace wayout::testing {
namespace {

using detail::Strategy;

WAYOUT_ON_EVERY_KERNEL(Strategies);

constexpr std::array kWaveStrategies{detail::kCells, detail::kCorridors, detail::kWindows, detail::kWords,
                                     detail::kDeadEnds};

detail::Steering& steer(Workspace& workspace, std::optional<Strategy> strategy) {
  return detail::ScratchLease(&workspace)->steering = {.forced = strategy};
}

void expect_only(const detail::Steering& steering, Strategy forced) {
  for (int strategy = 0; strategy < detail::kStrategies; ++strategy) {
    const bool is_due = strategy == forced || (strategy == detail::kCells &&
                                               (forced == detail::kCorridors || forced == detail::kDeadEnds));
    EXPECT_EQ(steering.uses[strategy] > 0, is_due)
        << "strategy " << strategy << " with " << int{forced} << " forced";
  }
}

void expect_right(Board board, Speed fire, Workspace& workspace) {
  expect_simulated(board, fire, workspace);
  const Map map = board.to_map();
  Field field(board.size());
  latest_start_field(map, field, fire, &workspace);
  const std::int32_t latest = field[board.index(board.starts[0])];
  ASSERT_EQ(latest == kForeverInField ? kForever : latest,
            latest_start(map, fire, &workspace).value_or(kUnreached));
  board.starts.insert(board.starts.end(), board.fires.begin(), board.fires.end());
  steps_field(map, {.starts = board.starts}, field, &workspace);
  ASSERT_TRUE(field == plain_steps(board, board.starts)) << board.describe();
  Map reached = map;
  bool is_all_reached = true;
  for (std::int64_t i = 0; i < map.cells(); ++i) {
    if (field[i] != kUnreached || map.is_wall(map.position(i))) continue;
    reached.set_wall(map.position(i));
    is_all_reached = false;
  }
  ASSERT_EQ(last_to_burn(map, {.fires = board.starts}, &workspace).has_value(), is_all_reached);
  ASSERT_EQ(last_to_burn(reached, {.fires = board.starts}, &workspace), std::ranges::max(field))
      << board.describe();
}

TEST_P(Strategies, EachIsRightAlone) {
  for (const Strategy strategy : kWaveStrategies) {
    const detail::Steering& steering = steer(workspace, strategy);
    for (int seed = 0; seed < seeds(200) && !HasFailure(); ++seed) {
      BoardMaker maker(seed);
      const Board board = maker.fire_board(seed % 2 == 0 ? 130 : 20);
      expect_right(board, seed % 3 == 0 ? some_speed(maker) : Speed{}, workspace);
    }
    expect_only(steering, strategy);
  }
}

TEST_P(Strategies, ThoseForSmallMapsAreRightAlone) {
  for (const Strategy strategy : {detail::kPocket, detail::kBytes}) {
    const detail::Steering& steering = steer(workspace, strategy);
    for (int seed = 0; seed < seeds(1000); ++seed) {
      const Board board =
          BoardMaker(seed).fire_board(strategy == detail::kBytes && seed % 10 == 0 ? 100 : 16);
      ASSERT_EQ(escape_minutes(board.to_map(), {}, &workspace), simulate_fire(board, {}, board.starts[0]))
          << board.describe();
    }
    expect_only(steering, strategy);
  }
}

TEST_P(Strategies, JailbreakLosesNothingWithDeadEnds) {
  const detail::Steering& steering = steer(workspace, detail::kDeadEnds);
  for (int seed = 0; seed < seeds(400); ++seed) {
    const Board board = BoardMaker(seed).jail_board(seed % 4 == 0 ? 130 : 34, 2, seed % 3 == 0);
    const auto plan = jailbreak(board.to_map(), {}, &workspace);
    ASSERT_EQ(plan.transform([](const Jailbreak& found) { return found.cost; }), cheapest_tree(board, 0))
        << board.describe();
    ASSERT_TRUE(!plan || replays(board, 0, *plan)) << board.describe();
  }
  EXPECT_GT(steering.uses[detail::kDeadEnds], 0);
}

TEST_P(Strategies, TheQueueOfDoorsIsRightAlone) {
  const detail::Steering& steering = steer(workspace, detail::kBytes);
  for (int seed = 0; seed < seeds(1500); ++seed) {
    const Board board = BoardMaker(seed).jail_board(seed % 20 == 0 ? 100 : 18, seed % 11 == 0 ? 1 : 2, false);
    ASSERT_EQ(jailbreak_cost(board.to_map(), {}, &workspace), cheapest_tree(board, 0)) << board.describe();
  }
  EXPECT_GT(steering.uses[detail::kBytes], 300);
}

// Mazes and winding lines take more steps inside one tile than a byte holds.
TEST_P(Strategies, SweepsAreRightAlone) {
  if (detail::kernels().sweep_steps == nullptr) GTEST_SKIP() << "this kernel leaves fields to the wave";
  const detail::Steering& steering = steer(workspace, detail::kSweeps);
  for (int seed = 0; seed < seeds(400) && !HasFailure(); ++seed) {
    BoardMaker maker(seed);
    Board board = maker.fire_board(2 + maker.below(140), 2 + maker.below(140));
    for (int row = 0; seed % 5 == 0 && row < board.height(); ++row) {
      board.rows[row].assign(board.width(), row % 2 == 0 ? '.' : '#');
      board[{row, row % 4 == 1 ? 0 : std::min(board.width() - 1, 20 + seed % 23)}] = '.';
    }
    for (const auto* marks : {&board.starts, &board.fires, &board.exits}) {
      for (const Position cell : *marks) board[cell] = '.';
    }
    const Map map = board.to_map();
    Field field(board.size());
    fire_field(map, field, {}, &workspace);
    ASSERT_TRUE(field == plain_steps(board, board.fires, board.exits)) << seed << ", " << board.describe();
    steps_field(map, field, &workspace);
    ASSERT_TRUE(field == plain_steps(board, board.starts)) << seed << ", " << board.describe();
  }
  expect_only(steering, detail::kSweeps);
}

// A single answer seldom falls back on this search, so it is called directly.
TEST_P(Strategies, TheSearchBackToTheStartIsRightAlone) {
  const detail::ScratchLease scratch(&workspace);
  int searches = 0;
  for (int seed = 0; seed < seeds(300); ++seed) {
    const Board board = BoardMaker(seed).fire_board(40);
    const Map map = board.to_map();
    const Speed fire{1 + seed % 2, 3 + seed % 5};
    if (latest_start(map, fire, &workspace).value_or(kForever) == kForever) continue;
    ++searches;
    ASSERT_TRUE(is_latest_start(board, fire, board.starts[0],
                                detail::search_back_to_start(*scratch, map, map.question(), fire)))
        << board.describe();
  }
  EXPECT_GT(searches, 0);
}

TEST_P(Strategies, EachIsRightOnSidesAboveAThousand) {
  BoardMaker maker(GetParam().size());
  for (const Strategy strategy : kWaveStrategies) {
    const detail::Steering& steering = steer(workspace, strategy);
    for (int tries = 0; (tries < seeds(1) || steering.uses[strategy] == 0) && !HasFailure(); ++tries) {
      const int height = 1001 + maker.below(100);
      expect_right(maker.fire_board(height, 1001 + maker.below(100)), {}, workspace);
    }
    expect_only(steering, strategy);
  }
}

TEST_P(Strategies, TakeTurnsOnLongThinMaps) {
  const detail::Steering& steering = steer(workspace, std::nullopt);
  for (int seed = 0; seed < seeds(120) && !HasFailure(); ++seed) {
    BoardMaker maker(seed);
    const int across = 1 + maker.below(seed % 3 == 0 ? 40 : 6);
    const int along = 1000 + maker.below(300);
    const Board board = seed % 2 == 0 ? maker.fire_board(across, along) : maker.fire_board(along, across);
    expect_right(board, seed % 5 < 2 ? some_speed(maker) : Speed{}, workspace);
  }
  for (const Strategy strategy : kWaveStrategies) EXPECT_GT(steering.uses[strategy], 0) << int{strategy};
}

}  // namespace
}  // namespace wayout::testing
