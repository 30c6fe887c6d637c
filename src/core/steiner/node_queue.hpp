#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

namespace wayout::steiner {

/// Nodes by increasing distance. Most distances are small, and each of those has a list of its own.
class NodeQueue {
 public:
  void push(std::int32_t distance, int node) {
    if (distance >= kListed) return far_.emplace(distance, node);
    if (distance >= std::ssize(first_)) first_.resize(2 * distance + 16, kEnd);
    if (spare_ == kEnd) {
      spare_ = static_cast<int>(links_.size());
      links_.push_back({0, kEnd});
    }
    const int link = std::exchange(spare_, links_[spare_].next);
    links_[link] = {node, std::exchange(first_[distance], link)};
    least_ = listed_++ == 0 ? distance : std::min(least_, distance);
  }

  [[nodiscard]] bool empty() const { return listed_ == 0 && far_.empty(); }

  std::pair<std::int32_t, int> pop() {
    if (listed_ == 0) {
      const Far nearest = far_.top();
      far_.pop();
      return nearest;
    }
    --listed_;
    while (first_[least_] == kEnd) ++least_;
    const int link = first_[least_];
    first_[least_] = std::exchange(links_[link].next, std::exchange(spare_, link));
    return {least_, links_[link].node};
  }

 private:
  static constexpr std::int32_t kListed = 4096;
  static constexpr int kEnd = -1;
  struct Link {
    int node;
    int next;
  };
  using Far = std::pair<std::int32_t, int>;

  std::vector<int> first_;  // by distance; none before `least_` has a link
  std::vector<Link> links_;
  int spare_ = kEnd;  // a list of the links that are not in use
  std::int32_t least_ = 0;
  std::int64_t listed_ = 0;
  std::priority_queue<Far, std::vector<Far>, std::greater<>> far_;
};

}  // namespace wayout::steiner
