#include "core/doors/door_queue.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "core/grid/texture.hpp"

namespace wayout::detail {
namespace {

constexpr std::uint32_t kNoPlan = std::numeric_limits<std::uint32_t>::max();
constexpr int kSamples = 8;

}  // namespace

bool DoorQueue::can_search(const Ground& ground) {
  // Thinner maps would be mostly frame, and larger ones would overflow an index.
  constexpr int kLeastSide = 8;
  constexpr std::int64_t kMostCells = 500'000'000;
  return !ground.has_door_costs() && !Access::doors(ground).empty() &&
         std::min(ground.rows(), ground.columns()) >= kLeastSide && ground.cells() <= kMostCells;
}

bool DoorQueue::suits(const Ground& ground) {
  const auto words = static_cast<std::size_t>((ground.cells() + 63) / 64);
  int doors_over_floor = 0;
  for (std::size_t word = 0; word < words; word += words / kSamples | 1)
    doors_over_floor +=
        2 * count_bits(Access::doors(ground)[word]) - count_bits(Access::passable(ground)[word]);
  return doors_over_floor > 0 && Texture(ground, kSamples).is_narrow();
}

void DoorQueue::frame(const Ground& ground) {
  const int rows = ground.rows();
  const int columns = ground.columns();
  stride_ = columns + 3;
  cells_.resize(static_cast<std::size_t>(rows + 4) * stride_);
  const std::uint64_t* const passable = Access::passable(ground).data();
  const std::uint64_t* const doors = Access::doors(ground).data();
  Cell* line = std::fill_n(cells_.data(), stride_, kWall);
  for (std::int64_t row = -1; row <= rows; ++row, line += stride_) {
    if (row < 0 || row == rows) {
      std::fill_n(line, stride_, kFloor);
    } else {
      for (int column = 0; column < columns; column += 8) {
        const std::int64_t first = row * columns + column;
        const std::uint64_t eight =
            bytes_of(~load_bits(passable, first)) * kWall | bytes_of(load_bits(doors, first)) * kDoor;
        std::memcpy(line + 1 + column, &eight, sizeof eight);
      }
    }
    line[0] = line[columns + 1] = kFloor;
    line[columns + 2] = kWall;
  }
  std::fill_n(line, stride_, kWall);
}

template <int kParty>
void DoorQueue::spread() {
  constexpr unsigned kOwn = 1U << kParty;
  const std::array ways{-1, 1, -stride_, stride_};
  Cell* const cells = cells_.data();
  std::uint32_t* const sums = sums_.room(cells_.size());
  // This level's cells, and the doors of the next.
  std::vector<int>* now = &stacks_.front();
  std::vector<int>* later = &stacks_.back();
  now->assign(1, parties_[kParty]);
  later->clear();
  cells[now->front()] = static_cast<Cell>(cells[now->front()] | kOwn);
  const auto has_met = [&](int other) { return (cells[parties_[(kParty + other) % 3]] & kOwn) != 0; };
  for (std::uint32_t level = 0; !now->empty(); ++level, std::swap(now, later)) {
    do {
      const int cell = now->back();
      now->pop_back();
      const Cell state = cells[cell];
      if (kParty == 0) sums[cell] = level;
      if (kParty == 1 && (state & 1) != 0) sums[cell] += level;
      if (kParty == 2 && (state & 3) == 3)
        least_ = std::min(least_, sums[cell] + level - ((state & kDoor) != 0 ? 2 : 0));
      for (const int way : ways) {
        const Cell next = cells[cell + way];
        if ((next & kOwn) != 0) continue;
        cells[cell + way] = static_cast<Cell>(next | kOwn);
        ((next & kDoor) != 0 ? later : now)->push_back(cell + way);
      }
    } while (!now->empty());
    if (has_met(1) || has_met(2)) break;
  }
  // These have no sum.
  for (const int door : *later) cells[door] = static_cast<Cell>(cells[door] & ~kOwn);
}

std::optional<std::int64_t> DoorQueue::least_cost(const Ground& ground, Position first, Position second) {
  frame(ground);
  const auto index = [&](Position cell) { return (cell.row + 2) * stride_ + cell.column + 1; };
  parties_ = {index(first), index(second), index({-1, -1})};
  least_ = kNoPlan;
  spread<0>();
  spread<1>();
  spread<2>();
  return least_ == kNoPlan ? std::nullopt : std::optional<std::int64_t>(least_);
}

}  // namespace wayout::detail
