#pragma once

#include <chrono>
#include <cstddef>
#include <stdexcept>

#include "wayout/jailbreak.hpp"

namespace wayout::steiner {

struct OutOfBudget : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Budget {
 public:
  explicit Budget(const JailbreakOptions& options)
      : seconds_(options.max_seconds), bytes_(options.max_bytes) {}

  /// Counts some work, in steps of a few nanoseconds, and now and then looks at the clock.
  void spend(std::size_t steps = 1) {
    steps_ += steps;
    if (steps_ < kStepsBetweenLooks) return;
    steps_ = 0;
    if (std::chrono::duration<double>(Clock::now() - start_).count() > seconds_) {
      throw OutOfBudget("the time budget ended");
    }
  }

  /// Call before holding this much in all.
  void require(std::size_t bytes) const {
    if (bytes > bytes_) throw OutOfBudget("the memory budget ended");
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t kStepsBetweenLooks = 1 << 15;

  Clock::time_point start_ = Clock::now();
  double seconds_;
  std::size_t bytes_;
  std::size_t steps_ = 0;
};

}  // namespace wayout::steiner
