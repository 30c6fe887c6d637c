#pragma once

#include <cstdint>
#include <functional>

#include "wayout/error.hpp"

namespace wayout::detail {

/// Asks now and then whether to stop.
class Watch {
 public:
  /// One that never stops.
  Watch() = default;
  explicit Watch(const std::function<bool()>& should_stop)
      : should_stop_(should_stop ? &should_stop : nullptr) {}

  void spend(std::int64_t cells) {
    constexpr int kCellsBetweenLooks = 200'000;
    if ((spent_ += cells) < kCellsBetweenLooks) return;
    spent_ = 0;
    if (should_stop_ != nullptr && (*should_stop_)()) throw Cancelled();
  }

 private:
  const std::function<bool()>* should_stop_ = nullptr;
  std::int64_t spent_ = 0;
};

}  // namespace wayout::detail
