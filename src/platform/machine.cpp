#include "platform/machine.hpp"

#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <thread>

namespace wayout::platform {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
// The highest that glibc allows its threshold for mmap to be, on 64 bits.
constexpr int kKeptBytes = 32 << 20;

// For the huge pages that lie wholly in the block. Returns the bytes before the first.
std::size_t ask_for_huge_pages(void* block, std::size_t bytes) {
  const std::size_t before = kHugePage - reinterpret_cast<std::uintptr_t>(block) % kHugePage;
  if (bytes >= before + kHugePage)
    madvise(static_cast<char*>(block) + before, (bytes - before) / kHugePage * kHugePage, MADV_HUGEPAGE);
  return before;
}

// A page must be asked for before it is touched, so this grows the heap and gives most of that back. Returns
// the part that it keeps, untouched, so that the next block starts on a huge page.
void* move_heap_to_huge_pages() {
  constexpr std::size_t kSpan = kKeptBytes - kHugePage;
  void* const span = std::malloc(kSpan);
  return span == nullptr ? nullptr : std::realloc(span, ask_for_huge_pages(span, kSpan));
}

}  // namespace

int usable_threads(int wanted) {
  cpu_set_t cores;
  rlim_t threads = wanted > 0                                        ? wanted
                   : sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                                     : std::thread::hardware_concurrency();
  // A thread reserves a stack, and glibc up to 128 MiB for its heap. At a gibibyte each, most is left for
  // maps.
  constexpr int kGibibyteShift = 30;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      threads = std::min(threads, limit.rlim_cur >> kGibibyteShift);
  }
  return std::max(static_cast<int>(threads), 1);
}

void keep_freed_memory() {
  mallopt(M_MMAP_THRESHOLD, kKeptBytes);
  mallopt(M_TRIM_THRESHOLD, kKeptBytes);
}

void* allocate(std::size_t bytes) {
  // Clearing a huge page takes as long as 40 to 200 faults. A map with one block of this size needs that
  // many.
  constexpr std::size_t kSignOfALargeMap = std::size_t{96} << 10;
  if (bytes < kSignOfALargeMap) return std::malloc(bytes);
  [[maybe_unused]] static const void* const skipped = move_heap_to_huge_pages();
  void* const block = std::malloc(bytes);
  if (block != nullptr) ask_for_huge_pages(block, bytes);
  return block;
}

}  // namespace wayout::platform
