#include "wayout/route.hpp"

#include <algorithm>
#include <utility>

namespace wayout {

void Route::extend(Direction direction, int steps) {
  if (!legs_.empty() && legs_.back().direction == direction) {
    legs_.back().steps += steps;
  } else {
    legs_.push_back({direction, steps});
  }
  back_ = moved(back_, direction, steps);
  size_ += steps;
}

void Route::reverse() {
  std::swap(front_, back_);
  std::ranges::reverse(legs_);
  for (Leg& leg : legs_) leg.direction = opposite(leg.direction);
}

}  // namespace wayout
