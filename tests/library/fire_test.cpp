#include "support/every_kernel.hpp"
#include "support/oracles.hpp"
#include "wayout/wayout.hpp"

namespace wayout::testing {
namespace {

WAYOUT_ON_EVERY_KERNEL(FireProperty);

Speed some_speed(BoardMaker& maker) {
  const std::array<Speed, 8> speeds{{{1, 2}, {2, 3}, {9, 10}, {1, 5}, {1, 40}, {2, 1}, {11, 10}, {7, 2}}};
  return speeds[maker.below(speeds.size())];
}

void expect_simulated(const Board& board, Speed fire, Workspace& workspace) {
  SCOPED_TRACE("speed " + to_string(fire) + ", " + board.describe());
  const Map map = board.to_map();
  const auto expected = simulate_fire(board, fire, board.starts[0]);
  ASSERT_EQ(escape_minutes(map, fire, &workspace), expected);
  const auto found = escape(map, fire, &workspace);
  ASSERT_EQ(found ? std::optional(found->minutes) : std::nullopt, expected);
  ASSERT_TRUE(!found || replays(board, fire, *found));
  ASSERT_TRUE(is_latest_start(board, fire, board.starts[0], latest_start(map, fire, &workspace)));
}

TEST_P(FireProperty, AgreesWithSimulationOnSmallMaps) {
  for (int seed = 0; seed < seeds(3000) && !HasFailure(); ++seed) {
    BoardMaker maker(seed);
    const Board board = maker.fire_board(17);
    expect_simulated(board, seed % 2 == 0 ? Speed{} : some_speed(maker), workspace);
  }
}

TEST_P(FireProperty, AgreesWithSimulationAcrossTiles) {
  for (int seed = 0; seed < seeds(1200) && !HasFailure(); ++seed) {
    BoardMaker maker(seed);
    const Board board = maker.fire_board(200);
    expect_simulated(board, seed % 2 == 0 ? Speed{} : some_speed(maker), workspace);
  }
}

TEST_P(FireProperty, AgreesOnSingleRowsAndColumns) {
  BoardMaker maker(1);
  for (int length = 1; length <= 200 && !HasFailure(); ++length) {
    for (Board board : {Board{{std::string(length, '.')}}, Board{std::vector<std::string>(length, ".")}}) {
      board.starts = {maker.floor_cell(board)};
      board.fires = {maker.floor_cell(board)};
      expect_simulated(board, {}, workspace);
      board.exits = {maker.floor_cell(board)};
      expect_simulated(board, some_speed(maker), workspace);
    }
  }
}

TEST(Fire, ASlowFireCanBlockARouteWhoseExitIsSafe) {
  // The fire takes the middle of the corridor at minute 2, but would not reach its end before the person.
  const Map map = parse_fire("###########\n#J.........\n###F#######\n###########");
  EXPECT_EQ(escape_minutes(map, {1, 2}), std::nullopt);
  EXPECT_EQ(escape_minutes(map, {1, 3}), 10);
}

TEST(Fire, NeedsExactlyOneStart) {
  Map map(3, 3);
  EXPECT_THROW(escape(map), InputError);
  map.add_start({1, 1});
  EXPECT_EQ(escape_minutes(map), 2);
  map.add_start({0, 0});
  EXPECT_THROW(escape(map), InputError);
}

TEST(Fire, LatestStartOutgrowsThirtyTwoBits) {
  const Map map = parse_fire("######\nJ....F\n######");
  EXPECT_EQ(latest_start(map, {1, Speed::kMaxTerm}), 5 * Speed::kMaxTerm - 1);
}

TEST(Speed, ParsesExactly) {
  EXPECT_EQ(to_string(Speed::parse("0.75")), "3/4");
  EXPECT_EQ(to_string(Speed::parse("10.00")), "10");
  EXPECT_EQ(to_string(Speed::parse(".5")), "1/2");
  EXPECT_EQ(to_string(Speed::parse("100")), "100");
  EXPECT_EQ(to_string(Speed::parse("6/4")), "3/2");
  EXPECT_EQ(to_string(Speed::parse("0.000000001")), "1/1000000000");
  for (const char* bad : {"", "0", "0.0", "-1", "1/0", "1,5", "1e3", "fast", "1/2/3", ".", "0.0000000001"}) {
    EXPECT_THROW(Speed::parse(bad), InputError) << bad;
  }
}

}  // namespace
}  // namespace wayout::testing
