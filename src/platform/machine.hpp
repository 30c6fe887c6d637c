// What this process may use.
#pragma once

#include <cstddef>

namespace wayout::platform {

/// How many threads to work with, of `wanted` or, if that is 0, of the cores. Fewer under a limit on memory.
int usable_threads(int wanted);

/// Otherwise each plane of a map is mapped, cleared and unmapped by itself. Call it before the first thread.
void keep_freed_memory();

/// As malloc, but from the first large block on, in huge pages where the system has them.
void* allocate(std::size_t bytes);

}  // namespace wayout::platform
