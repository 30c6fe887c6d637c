#pragma once

#include <cstddef>
#include <stdexcept>

#include "grid/stopwatch.hpp"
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
    if (clock_.seconds() > seconds_) {
      throw OutOfBudget("the time budget ended");
    }
  }

  /// Call before holding this much in all.
  void require(std::size_t bytes) const {
    if (bytes > bytes_) throw OutOfBudget("the memory budget ended");
  }

 private:
  static constexpr std::size_t kStepsBetweenLooks = 1 << 15;

  detail::Stopwatch clock_;
  double seconds_;
  std::size_t bytes_;
  std::size_t steps_ = 0;
};

}  // namespace wayout::steiner
