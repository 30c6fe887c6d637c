#include <algorithm>

#include "core/doors/dear_doors.hpp"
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

TEST_P(JailbreakProperty, MapsOfDearDoorsAgreeWithDijkstra) {
  for (int seed = 0; seed < seeds(60) && !HasFailure(); ++seed) {
    BoardMaker maker(seed);
    Board board{std::vector<std::string>(64 + maker.below(14), std::string(64 + maker.below(14), '#'))};
    const bool is_walled = seed % 4 == 0;
    for (int i = 0; i < board.size(); ++i) {
      if (is_walled && board.on_border(board.cell(i)) && maker.below(100) > 0) continue;
      board[board.cell(i)] = "..#11122233344455566677788899"[maker.below(29)];
    }
    board.prisoners = {maker.floor_cell(board), maker.floor_cell(board)};
    if (seed % 7 == 0) board.prisoners.pop_back();
    ASSERT_TRUE(detail::is_mostly_dear_doors(board.to_map(), 0));
    expect_cost(board, 0, cheapest_tree(board, 0), &workspace);
    const auto from = seed % 3 == 0 ? std::nullopt : std::optional(maker.floor_cell(board));
    Field field(board.size());
    doors_field(board.to_map(), field, {.from = from}, &workspace);
    EXPECT_TRUE(field == plain_doors(board, 0, from)) << board.describe();
  }
}

TEST(Jailbreak, ManyPrisonersAgreeWithDreyfusWagner) {
  for (int seed = 0; seed < seeds(400) && !HasFailure(); ++seed) {
    const Board board = BoardMaker(seed).jail_board(20, 3 + seed % 4, seed % 3 == 0);
    const int wall_cost = std::array{0, 0, 1, 2, 20}[seed % 5];
    expect_cost(board, wall_cost, cheapest_tree(board, wall_cost), nullptr);
  }
}

TEST_P(JailbreakProperty, ThreeAndFourRoomsAgreeWithDreyfusWagnerAcrossBlocks) {
  for (int seed = 0; seed < seeds(500) && !HasFailure(); ++seed) {
    const Board board = BoardMaker(seed).jail_board(seed % 8 == 0 ? 50 : 18, 3 + seed % 2, seed % 3 == 0);
    const int wall_cost = std::array{0, 1, 1, 2, 20}[seed % 5];
    expect_cost(board, wall_cost, cheapest_tree(board, wall_cost), &workspace);
  }
}

TEST_P(JailbreakProperty, ThinMapsAgreeWithDijkstra) {
  for (int seed = 0; seed < seeds(6) && !HasFailure(); ++seed) {
    BoardMaker maker(seed);
    Board board = maker.terrain(3 + maker.below(10), 1025 + maker.below(70));
    for (int i = 0; i < board.size(); ++i) {
      if (maker.below(3) != 0)
        board[board.cell(i)] = static_cast<char>('1' + maker.below(seed % 2 == 0 ? 9 : 1));
    }
    for (int i = 0; i < 2 + seed % 2; ++i) {
      board.prisoners.push_back({board.height() / 2, 500 + 3 * i});
      board[board.prisoners.back()] = '.';
    }
    expect_cost(board, seed % 3, cheapest_tree(board, seed % 3), &workspace);
  }
}

TEST(Jailbreak, NeedsNoBudgetForPrisonersInTwoRooms) {
  Board board = doors_everywhere(400, 0, 1);
  board.prisoners = {{200, 199}, {200, 200}, {200, 201}, {0, 7}};
  for (const Position prisoner : board.prisoners) board[prisoner] = '.';
  EXPECT_EQ(jailbreak_cost(board.to_map(), {.max_seconds = 0, .max_bytes = 0}), 198);
}

TEST(Jailbreak, FourRoomsNeedNoGraph) {
  const Board board = doors_everywhere(600, 4, 3);
  const auto plan = jailbreak(board.to_map(), {.max_bytes = std::size_t{20} * board.size()});
  ASSERT_TRUE(plan);
  EXPECT_TRUE(replays(board, 0, *plan));
}

TEST(Jailbreak, AlwaysGivesUpWithAPlan) {
  int surrenders = 0;
  for (int seed = 0; seed < seeds(400); ++seed) {
    const Board board = BoardMaker(seed).jail_board(seed % 8 == 0 ? 150 : 40, 3 + seed % 7, seed % 2 == 0);
    const int wall_cost = seed % 3;
    const auto optimum = jailbreak_cost(board.to_map(), {.wall_cost = wall_cost});
    try {
      JailbreakOptions options{.wall_cost = wall_cost};
      if (seed % 4 < 2) options.max_seconds = 0;
      if (seed % 4 >= 2) options.max_bytes = 0;
      ASSERT_EQ(jailbreak_cost(board.to_map(), options), optimum);
    } catch (const GaveUp& ended) {
      ++surrenders;
      ASSERT_TRUE(ended.best() && replays(board, wall_cost, *ended.best())) << board.describe();
      ASSERT_LE(ended.lower_bound(), optimum);
      ASSERT_GE(ended.best()->cost, optimum);
    }
  }
  EXPECT_GT(surrenders, 100);
}

TEST(Jailbreak, WalksMayEndWhereTheyJoin) {
  const Map map = parse_jailbreak("*******\n*$.$.$#\n***$***\n*******");
  const auto plan = jailbreak(map, {.with_routes = false});
  ASSERT_TRUE(plan && plan->routes.empty());
  std::vector<std::size_t> sizes;
  for (const Route& walk : walks_out(map, map.prisoners(), plan->doors, Walks::kUntilTheyJoin))
    sizes.push_back(walk.size());
  EXPECT_EQ(sizes, (std::vector<std::size_t>{6, 1, 1, 2}));
  EXPECT_THROW(walks_out(map, map.prisoners(), {}), InputError);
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
