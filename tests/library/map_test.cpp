#include <cstdlib>

#include "support/board.hpp"
#include "support/every_kernel.hpp"
#include "wayout/wayout.hpp"

namespace wayout::testing {
namespace {

WAYOUT_ON_EVERY_KERNEL(MapProperty);

TEST_P(MapProperty, BuildsFromBytes) {
  for (int seed = 0; seed < seeds(60); ++seed) {
    BoardMaker maker(seed);
    const int rows = maker.side(260);
    const int columns = maker.side(260);
    std::vector<std::uint8_t> walls(static_cast<std::size_t>(rows) * columns);
    for (std::uint8_t& wall : walls) wall = maker.below(2) == 0 ? 0 : maker.below(256);
    const Map map(rows, columns, walls);
    for (std::int64_t i = 0; i < map.cells(); ++i) ASSERT_EQ(map.is_wall(map.position(i)), walls[i] != 0);
  }
}

TEST(Map, FindsTheNearestFloor) {
  for (int seed = 0; seed < 300; ++seed) {
    BoardMaker maker(seed);
    const Board board = maker.jail_board(20, 1, false);
    const Position from{maker.below(40) - 10, maker.below(40) - 10};
    const auto steps = [&](Position cell) {
      return std::abs(cell.row - from.row) + std::abs(cell.column - from.column);
    };
    int least = 1000;
    for (int i = 0; i < board.size(); ++i)
      least = board.at(board.cell(i)) == '.' ? std::min(least, steps(board.cell(i))) : least;
    const Position found = board.to_map().nearest_floor(from).value_or(from);
    ASSERT_EQ(board.at(found), '.');
    ASSERT_EQ(steps(found), least);
  }
}

TEST(Map, RefusesBadSizesAndPlaces) {
  EXPECT_THROW(Map(0, 3), InputError);
  EXPECT_THROW(Map(2, 1'000'000'001), InputError);
  EXPECT_THROW(Map(2, 2, std::vector<std::uint8_t>(3)), InputError);
  Map map(2, 2);
  map.set_wall({0, 0});
  EXPECT_THROW(map.add_fire({0, 0}), InputError);
  EXPECT_THROW(map.set_wall({2, 0}), InputError);
  EXPECT_THROW(map.set_door({1, 1}, 10), InputError);
}

TEST(Map, ForgetsAReplacedDoor) {
  Map map(1, 2);
  map.set_door({0, 1}, 7);
  map.set_floor({0, 1});
  EXPECT_EQ(map.door_cost({0, 1}), 0);
  map.set_door({0, 1});
  EXPECT_EQ(map.door_cost({0, 1}), 1);
}

TEST(Kernels, RefusesAnUnknownName) { EXPECT_THROW(use_kernel("mmx"), InputError); }

}  // namespace
}  // namespace wayout::testing
