// Compiles the kernels for each target, by Highway's including this file again, and says which can run.
// Only Highway's headers are used: its shared library spends milliseconds in a static initialiser.

#include <algorithm>
#include <bit>
#include <functional>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

#include "core/kernel/kernels.hpp"

// The portable target is whichever of these every CPU of the architecture has. Highway 1.0 has no name for
// SSE2 (bit 14) or for NEON without AES (bit 29), and no doubles for WebAssembly.
#define HWY_DISABLED_TARGETS \
  ~(HWY_AVX3 | HWY_AVX2 | HWY_NEON | HWY_EMU128 | HWY_SCALAR | 1LL << 14 | 1LL << 29)
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_IS_DEBUG_BUILD 0  // its assertions call into the library
#ifndef __clang__
#define HWY_BROKEN_EMU128 1  // GCC vectorises loops over one lane better than over emulated pairs
#endif
#ifndef __x86_64__
#define HWY_COMPILE_ONLY_STATIC
// Or Highway 1.0 compiles even its one Arm target with the crypto extension.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif

// With sanitizer checks in every copy, forced inlining takes minutes to compile.
#include <hwy/base.h>
#if HWY_IS_ASAN || HWY_IS_TSAN
#undef HWY_INLINE
#define HWY_INLINE inline
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernel/targets.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

namespace wayout::detail::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
}

// Each group needs those above it.
#include "core/kernel/lanes-inl.hpp"
//
#include "core/kernel/square-inl.hpp"
//
#include "core/kernel/flood-inl.hpp"
#include "core/kernel/levels-inl.hpp"
#include "core/kernel/pack-inl.hpp"
#include "core/kernel/steps-inl.hpp"
#include "core/kernel/sweep-inl.hpp"
#include "core/kernel/trim-inl.hpp"
#include "core/kernel/window-inl.hpp"

namespace wayout::detail::HWY_NAMESPACE {
constexpr Kernels kKernels{
    .name = HWY_TARGET == HWY_AVX3   ? "avx512"
            : HWY_TARGET == HWY_AVX2 ? "avx2"
                                     : "portable",
    // A fixed part for loading and storing a window, and steps that the lanes share. See core/wave/wave.cpp.
    .window_cost = 7 + 48 / kLanes,
    .words_for_a_trim = 2 * kLanes,
    .classify = classify,
    .read_spaced = read_spaced,
    .pack_range = pack_range,
    .grow_window = grow_window,
    .write_levels = write_levels,
    .pass_gates = pass_gates,
    .flood = flood,
    .trim_dead_ends = trim_dead_ends,
    .pack_costs = pack_costs,
    .sweep_tile = sweep_tile,
    .sweep_steps = sweep_steps,
};
}  // namespace wayout::detail::HWY_NAMESPACE

#if HWY_ONCE
namespace wayout::detail {

std::span<const Kernels* const> runnable_kernels() {
  static const std::vector<const Kernels*> runnable = [] {
    std::vector<const Kernels*> found;
#ifdef __x86_64__
    __builtin_cpu_init();
    // Every flag that Highway compiles these targets with, but for those that the listed ones imply.
    [[maybe_unused]] const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                                       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
                                       __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
#if (HWY_TARGETS & HWY_AVX3) && HWY_STATIC_TARGET != HWY_AVX3
    if (avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512cd")) {
      found.push_back(&N_AVX3::kKernels);
    }
#endif
#if (HWY_TARGETS & HWY_AVX2) && HWY_STATIC_TARGET != HWY_AVX2
    if (avx2) found.push_back(&N_AVX2::kKernels);
#endif
#endif
    found.push_back(&HWY_NAMESPACE::kKernels);
    return found;
  }();
  return runnable;
}

}  // namespace wayout::detail
#endif
