#include <algorithm>

#include "support/every_kernel.hpp"
#include "support/oracles.hpp"
#include "wayout/wayout.hpp"

namespace wayout::testing {
namespace {

WAYOUT_ON_EVERY_KERNEL(JailbreakProperty);

void expect_cost(const Board& board, int wall_cost, std::optional<std::int64_t> expected,
                 Workspace* workspace) {
  SCOPED_TRACE("wall cost " + std::to_string(wall_cost) + ", " + board.describe());
  const Map map = board.to_map();
  ASSERT_EQ(jailbreak_cost(map, {.wall_cost = wall_cost}, workspace), expected);
  const auto plan = jailbreak(map, {.wall_cost = wall_cost}, workspace);
  ASSERT_EQ(plan ? std::optional(plan->cost) : std::nullopt, expected);
  ASSERT_TRUE(!plan || replays(board, wall_cost, *plan));
}

// A board with few enough things to open that every subset can be tried.
Board small_board(BoardMaker& maker, int prisoners, int wall_cost) {
  for (const bool costs = maker.below(2) == 0;;) {
    Board board = maker.jail_board(wall_cost > 0 ? 5 : 7, prisoners, costs);
    int openable = 0;
    for (const std::string& row : board.rows) {
      for (const char cell : row) openable += cell >= '1' || (cell == '#' && wall_cost > 0) ? 1 : 0;
    }
    if (openable >= 5 && openable <= 13) return board;
  }
}

Board doors_everywhere(int side, int prisoners, std::uint64_t seed) {
  BoardMaker maker(seed);
  Board board{std::vector<std::string>(side, std::string(side, '1'))};
  for (; prisoners > 0; --prisoners) board.prisoners.push_back(maker.floor_cell(board));
  return board;
}

// Prisoners in cells of their own, in a row.
Map cell_block(int prisoners) {
  Map map(3, 2 * prisoners + 1);
  for (std::int64_t i = 0; i < map.cells(); ++i) map.set_door(map.position(i));
  for (int i = 0; i < prisoners; ++i) {
    map.set_floor({1, 2 * i + 1});
    map.add_prisoner({1, 2 * i + 1});
  }
  return map;
}

TEST_P(JailbreakProperty, OneToSixPrisonersAgreeWithEveryDoorSubset) {
  for (int seed = 0; seed < seeds(600) && !HasFailure(); ++seed) {
    BoardMaker maker(seed);
    const int wall_cost = maker.below(3) == 0 ? 1 + maker.below(12) : 0;
    const Board board = small_board(maker, seed % 2 == 0 ? 2 : 1 + maker.below(6), wall_cost);
    expect_cost(board, wall_cost, cheapest_door_subset(board, wall_cost), &workspace);
  }
}

TEST_P(JailbreakProperty, TwoPrisonersAgreeWithDijkstraAcrossBlocks) {
  for (int seed = 0; seed < seeds(700) && !HasFailure(); ++seed) {
    const Board board =
        BoardMaker(seed).jail_board(seed % 4 == 0 ? 115 : 34, seed % 11 == 0 ? 1 : 2, seed % 3 == 0);
    const int wall_cost = std::array{0, 0, 0, 1, 20}[seed % 5];
    expect_cost(board, wall_cost, cheapest_tree(board, wall_cost), &workspace);
  }
}

TEST(Jailbreak, ManyPrisonersAgreeWithDreyfusWagner) {
  for (int seed = 0; seed < seeds(400) && !HasFailure(); ++seed) {
    const Board board = BoardMaker(seed).jail_board(20, 3 + seed % 4, seed % 3 == 0);
    const int wall_cost = std::array{0, 0, 1, 2, 20}[seed % 5];
    expect_cost(board, wall_cost, cheapest_tree(board, wall_cost), nullptr);
  }
}

TEST(Jailbreak, ATreeMayForkInsideADoor) {
  const Map map = parse_jailbreak("**9**\n**$**\n*$2$*\n**1**");
  const auto plan = jailbreak(map);
  ASSERT_TRUE(plan);
  EXPECT_EQ(plan->cost, 3);
  EXPECT_EQ(plan->doors, (std::vector<Position>{{2, 2}, {3, 2}}));
}

TEST(Jailbreak, SealedCellsAreNoMeetingPlace) {
  EXPECT_EQ(jailbreak_cost(parse_jailbreak("*#****\n*$$*.*\n******")), 1);
  EXPECT_EQ(jailbreak_cost(parse_jailbreak("*#****\n*$$*#*\n******")), 1);
}

TEST(Jailbreak, TakesSixtyThreeGroupsAndRefusesMore) {
  EXPECT_EQ(jailbreak_cost(cell_block(kMaxPrisonerGroups)), kMaxPrisonerGroups);
  EXPECT_THROW(jailbreak_cost(cell_block(kMaxPrisonerGroups + 1)), InputError);
}

TEST(Jailbreak, PrisonersWhoShareARoomOrAreOutsideAreOneGroup) {
  const std::string crowd(100, '$');
  const std::string wall(102, '*');
  const auto plan = jailbreak(parse_jailbreak("$" + crowd + "$\n" + wall + "\n*" + crowd + "7\n" + wall));
  ASSERT_TRUE(plan);
  EXPECT_EQ(plan->cost, 7);
  EXPECT_EQ(plan->routes.size(), 202);
}

TEST(Jailbreak, GivesUpWithAWorkingPlanAndABound) {
  const Board board = doors_everywhere(150, 60, 1);
  const std::size_t graph_bytes = std::size_t{420} * board.size();
  try {
    jailbreak(board.to_map(), {.max_bytes = graph_bytes});
    FAIL() << "the search fitted in the memory of its graph alone";
  } catch (const GaveUp& ended) {
    ASSERT_TRUE(ended.best());
    EXPECT_TRUE(replays(board, 0, *ended.best()));
    EXPECT_GT(ended.lower_bound(), 0);
    EXPECT_LT(ended.lower_bound(), ended.best()->cost);
  }
  EXPECT_THROW(jailbreak(board.to_map(), {.max_seconds = 0}), GaveUp);
}

TEST(Jailbreak, RefusesBadArguments) {
  EXPECT_THROW(jailbreak(Map(2, 2)), InputError);
  EXPECT_THROW(jailbreak(cell_block(2), {.wall_cost = kMaxWallCost + 1}), InputError);
}

TEST(Jailbreak, RefusesACostPastTheLimit) {
  const int side = 2100;
  Map map(side, side, std::vector<std::uint8_t>(std::size_t{side} * side, 1));
  map.set_floor({side / 2, side / 2});
  map.add_prisoner({side / 2, side / 2});
  EXPECT_EQ(jailbreak_cost(map, {.wall_cost = 900'000}), std::int64_t{900'000} * (side / 2 - 1));
  EXPECT_THROW(jailbreak_cost(map, {.wall_cost = kMaxWallCost}), InputError);
}

}  // namespace
}  // namespace wayout::testing
