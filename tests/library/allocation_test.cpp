// A program of its own, because it replaces operator new.

#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "support/board.hpp"
#include "wayout/wayout.hpp"

namespace {

std::size_t allocations = 0;

[[gnu::noinline]] void* counted_allocation(std::size_t size, std::size_t alignment) {
  ++allocations;
  if (void* block = std::aligned_alloc(alignment, (size / alignment + 1) * alignment)) return block;
  throw std::bad_alloc();
}

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  return counted_allocation(size, alignof(std::max_align_t));
}
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted_allocation(size, static_cast<std::size_t>(alignment));
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/,
                                       std::align_val_t /*alignment*/) noexcept {
  std::free(block);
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

}  // namespace
}  // namespace wayout::testing
