#include "core/doors/door_wave.hpp"

#include <algorithm>

#include "core/grid/access.hpp"
#include "wayout/error.hpp"
#include "wayout/jailbreak.hpp"

namespace wayout::detail {

void check_wall_cost(int wall_cost) {
  if (wall_cost < 0 || wall_cost > kMaxWallCost) {
    throw InputError("a wall costs 1 to 1,000,000, not " + std::to_string(wall_cost));
  }
}

void DoorWave::reset(const Ground& ground, const BitPlane& passable, int wall_cost) {
  check_wall_cost(wall_cost);
  ground_ = &ground;
  wall_cost_ = wall_cost;
  has_costs_ = ground.has_door_costs() || wall_cost > 1;
  flood_.reset(ground.rows(), ground.columns(), passable, Access::doors(ground), wall_cost > 0);
}

void DoorWave::restart() {
  flood_.restart();
  level_ = 0;
  if (!has_costs_) return;
  for (Queue& queue : queues_) {
    queue.entries.clear();
    queue.head = 0;
  }
}

std::span<const BlockCells> DoorWave::fill(bool list_all) {
  listed_ = flood_.fill(list_all);
  return listed_;
}

void DoorWave::queue_by_cost(BlockCells doors) {
  flood_.for_each_cell(doors, [&](Position cell, BlockCells door) {
    Queue& queue = queues_[ground_->door_cost(cell)];
    const std::int32_t opens_at = level_ + cost(cell);
    if (queue.entries.empty() || queue.entries.back().doors.block != door.block ||
        queue.entries.back().opens_at != opens_at) {
      queue.entries.push_back({{0, door.block}, opens_at});
    }
    queue.entries.back().doors.cells |= door.cells;
  });
}

bool DoorWave::next_level(std::int32_t next_seed) {
  if (level_ > kMaxCost)
    throw InputError("a way through this map costs more than the limit of 1,000,000,000");
  if (!has_costs_) {
    // Passing floor along with the doors is harmless: its neighbours are reached already.
    flood_.pass(listed_);
    level_ = listed_.empty() ? next_seed : level_ + 1;
    return level_ != kNever;
  }
  for (const BlockCells& cells : listed_)
    queue_by_cost({cells.cells & flood_.gates(cells.block), cells.block});
  level_ = next_seed;
  for (const Queue& queue : queues_) {
    if (queue.head < queue.entries.size()) level_ = std::min(level_, queue.entries[queue.head].opens_at);
  }
  for (auto& [entries, head] : queues_) {
    for (; head < entries.size() && entries[head].opens_at == level_; ++head)
      flood_.pass({&entries[head].doors, 1});
    if (2 * head > entries.size()) {
      entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(head));
      head = 0;
    }
  }
  return level_ != kNever;
}

}  // namespace wayout::detail
