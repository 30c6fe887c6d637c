// A program of its own, because it replaces operator new.

#include <gtest/gtest.h>

#include <malloc.h>

#include <cstdlib>
#include <new>

#include "core/grid/texture.hpp"
#include "support/board.hpp"
#include "wayout/wayout.hpp"

namespace {

std::size_t allocations = 0;
std::int64_t held_bytes = 0;
std::int64_t peak_bytes = 0;

[[gnu::noinline]] void* counted_allocation(std::size_t size, std::size_t alignment) {
  ++allocations;
  void* block = std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
  if (block == nullptr) throw std::bad_alloc();
  held_bytes += static_cast<std::int64_t>(malloc_usable_size(block));
  peak_bytes = std::max(peak_bytes, held_bytes);
  return block;
}

[[gnu::noinline]] void counted_release(void* block) {
  held_bytes -= static_cast<std::int64_t>(malloc_usable_size(block));
  std::free(block);
}

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  return counted_allocation(size, alignof(std::max_align_t));
}
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted_allocation(size, static_cast<std::size_t>(alignment));
}
[[gnu::noinline]] void operator delete(void* block) noexcept { counted_release(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { counted_release(block); }
[[gnu::noinline]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  counted_release(block);
}
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/,
                                       std::align_val_t /*alignment*/) noexcept {
  counted_release(block);
}

namespace wayout::testing {
namespace {

TEST(Workspace, MakesABareAnswerAllocateNothing) {
  std::size_t first_calls = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const Map fire = BoardMaker(seed).fire_board(seed % 2 == 0 ? 10 : 100).to_map();
    const Map prison = BoardMaker(seed).jail_board(seed % 2 == 0 ? 10 : 100, 2, false).to_map();
    Workspace workspace;
    const auto allocations_to_answer = [&] {
      const std::size_t before = allocations;
      escape_minutes(fire, {}, &workspace);
      jailbreak_cost(prison, {}, &workspace);
      return allocations - before;
    };
    first_calls += allocations_to_answer();
    ASSERT_EQ(allocations_to_answer(), 0) << "seed " << seed;
  }
  EXPECT_GT(first_calls, 0);
}

template <class Call>
std::int64_t bytes_for(Call&& call) {
  peak_bytes = held_bytes;
  const std::int64_t before = held_bytes;
  call();
  return peak_bytes - before;
}

// Each has about half a million cells. Some sides lie just past a size at which the layout changes.
constexpr std::array<std::pair<int, int>, 13> kShapes{{{1, 500'000},
                                                       {500'000, 1},
                                                       {3, 170'000},
                                                       {170'000, 3},
                                                       {31, 16'000},
                                                       {32, 16'000},
                                                       {8'000, 63},
                                                       {8'000, 64},
                                                       {8'000, 65},
                                                       {16'000, 33},
                                                       {64, 8'000},
                                                       {65, 8'000},
                                                       {700, 700}}};
constexpr std::int64_t kFixedBytes = 256 << 10;

// Open ground with a start in the middle, and one cell in `fire_gap` alight, apart from those beside the
// start.
Map burning_ground(int rows, int columns, int fire_gap) {
  Map map(rows, columns);
  const Position start{rows / 2, columns / 2};
  map.add_start(start);
  BoardMaker maker(fire_gap);
  for (std::int64_t i = 0; i < map.cells(); i += 1 + maker.below(2 * fire_gap - 1)) {
    const Position cell = map.position(i);
    if (std::abs(cell.row - start.row) + std::abs(cell.column - start.column) > 200) map.add_fire(cell);
  }
  return map;
}

TEST(Memory, FireKeepsToItsHeadersInEveryShape) {
  for (const auto& [rows, columns] : kShapes) {
    for (const int fire_gap : {2, 9, 70, 500, 3'000'000}) {
      SCOPED_TRACE(std::to_string(rows) + 'x' + std::to_string(columns) + ", fires " +
                   std::to_string(fire_gap) + " apart");
      const Map map = burning_ground(rows, columns, fire_gap);
      const auto within = [&](std::int64_t bytes_a_cell, std::int64_t more = 0) {
        return bytes_a_cell * map.cells() + more + kFixedBytes;
      };
      const std::int64_t doorsteps = std::min<std::int64_t>(2 * (rows + columns), map.cells());
      std::vector<std::int32_t> field(map.cells());
      EXPECT_LE(bytes_for([&] { escape_minutes(map); }), within(2));
      EXPECT_LE(bytes_for([&] { escape_minutes(map, {2, 1}); }), within(4));
      EXPECT_LE(bytes_for([&] { escape(map); }), within(4));
      EXPECT_LE(bytes_for([&] { latest_start(map); }), within(8));
      EXPECT_LE(bytes_for([&] { latest_start(map, {1, 2}); }),
                within(std::min(rows, columns) < 30 ? 96 : 20));
      EXPECT_LE(bytes_for([&] { fire_field(map, field); }), within(2));
      EXPECT_LE(bytes_for([&] { exit_field(map, field); }), within(2));
      if (fire_gap < 500) continue;  // sorting millions of late seeds is slow
      EXPECT_LE(bytes_for([&] { latest_start_field(map, field); }), within(8, 64 * doorsteps));
    }
  }
}

TEST(Memory, ATrimmedMazeKeepsToTheHeadersInEveryShape) {
  for (const auto& [rows, columns] : kShapes) {
    if (std::min(rows, columns) < 30) continue;
    // Passages that bend at every third step.
    Map map(rows, columns);
    for (std::int64_t i = 0; i < map.cells(); ++i) {
      const auto [row, column] = map.position(i);
      if (row % 2 != 0 ? column % 2 != 0 || (row + column) % 4 == 3 : (row + column) % 4 == 1)
        map.set_wall({row, column});
    }
    ASSERT_TRUE(detail::Texture(map, 16).is_maze()) << rows << 'x' << columns;
    map.add_start({rows / 4 * 2, columns / 4 * 2});
    map.add_fire({0, 0});
    EXPECT_LE(bytes_for([&] { escape_minutes(map); }), 2 * map.cells() + kFixedBytes)
        << rows << 'x' << columns;
    EXPECT_LE(bytes_for([&] { escape_minutes(map, {2, 1}); }), 4 * map.cells() + kFixedBytes);
  }
}

TEST(Memory, JumpsAlongASnakeNeedLittleBesideTheRoute) {
  constexpr int kSide = 1000;
  Ground ground(kSide, kSide);
  for (int row = 101; row < kSide; row += 2) {
    for (int column = 0; column < kSide - 1; ++column) ground.set_wall({row, column + row / 2 % 2});
  }
  const Terrain terrain(ground);
  std::optional<Path> path;
  const std::int64_t bytes = bytes_for([&] { path = route(terrain, {0, 0}, {kSide - 2, 0}); });
  ASSERT_GT(path->cells.size(), 400'000);
  EXPECT_LE(bytes, 8 * std::ssize(path->cells) + 2 * kFixedBytes);
}

TEST(Workspace, MakesATerrainQueryAllocateOnlyItsResult) {
  Terrain terrain(Ground(200, 200));
  terrain.set_cost({50, 50}, 3);
  Workspace workspace;
  const SearchOptions options{.workspace = &workspace};
  const Source start{{100, 100}};
  const Source fire{{90, 90}, 2};
  std::vector<double> field(terrain.ground().cells());
  std::size_t made = 0;
  for (int round = 0; round < 2; ++round) {
    const std::size_t before = allocations;
    distances(terrain, {&start, 1}, field, options);
    step_down(terrain, field, {3, 3});
    latest_start(terrain, start.cell, {{&fire, 1}}, options);
    const bool found = route(terrain, start.cell, {3, 150}, options) &&
                       escape(terrain, {&start, 1}, {{&fire, 1}}, options) &&
                       !distances_within(terrain, {&start, 1}, 20, options).cells.empty();
    made = allocations - before;
    EXPECT_TRUE(found);
  }
  EXPECT_EQ(made, 3);
}

TEST(Memory, ADistanceFieldNeedsLittleBesideItsOutput) {
  const Terrain terrain(Ground(2000, 2000));
  const Source start{{100, 100}};
  std::vector<double> field(terrain.ground().cells());
  for (const Moves moves : {Moves::kFour, Moves::kEight})
    EXPECT_LE(bytes_for([&] { distances(terrain, {&start, 1}, field, {moves}); }),
              2 * std::ssize(field) + kFixedBytes);
}

TEST(Memory, JailbreakKeepsToItsHeaderInEveryShape) {
  for (const auto& [rows, columns] : kShapes) {
    for (const int door_gap : {1, 1000}) {
      Map map(rows, columns);
      BoardMaker maker(door_gap);
      for (std::int64_t i = 0; i < map.cells(); i += door_gap)
        map.set_door(map.position(i), 1 + maker.below(9));
      for (const int third : {1, 2}) {
        map.set_floor({rows * third / 3, columns * third / 3});
        map.add_prisoner({rows * third / 3, columns * third / 3});
      }
      EXPECT_LE(bytes_for([&] { jailbreak_cost(map); }),
                16 * map.cells() + 64 * (map.cells() / door_gap) + 2 * kFixedBytes)
          << rows << 'x' << columns << ", doors " << door_gap << " apart";
    }
  }
}

}  // namespace
}  // namespace wayout::testing
