#pragma once

#include <string_view>
#include <vector>

// The vector kernel is chosen on first use: the one that the environment variable WAYOUT_KERNEL names, or
// else the fastest that the CPU can run. Every kernel gives the same answers, though of equally good
// routes it may give another.

namespace wayout {

/// The kernels that this CPU can run, fastest first, out of `avx512`, `avx2` and `portable`.
std::vector<std::string_view> available_kernels();

/// The kernel in use. Throws InputError if WAYOUT_KERNEL names none of the available ones.
std::string_view active_kernel();

/// Makes later calls, on all threads, use this kernel. Throws InputError unless it is available.
void use_kernel(std::string_view name);

}  // namespace wayout
