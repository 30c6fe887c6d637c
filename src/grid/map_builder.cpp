#include "grid/map_builder.hpp"

#include <array>

#include "kernel/kernels.hpp"

namespace wayout::detail {

MapBuilder::MapBuilder(Map& map, std::int64_t expected_cells, bool with_doors)
    : map_(map), expected_cells_(expected_cells), with_doors_(with_doors) {
  clear();
}

MapBuilder::~MapBuilder() {
  if (map_.rows_ == 0) clear();
}

void MapBuilder::clear() {
  map_.rows_ = map_.columns_ = 0;
  map_.passable_.clear();
  map_.doors_.clear();
  map_.surcharges_.clear();
  map_.fires_.clear();
  map_.starts_.clear();
  map_.exits_.clear();
  map_.prisoners_.clear();
}

void MapBuilder::grow(std::int64_t needed) {
  // Capacities are the expected size over powers of 16: little is ever copied, and a header that lies
  // reserves no more than two bytes for each cell that did arrive.
  constexpr std::int64_t kGrowth = 16;
  constexpr std::int64_t kStep = std::int64_t{1} << 18;
  std::int64_t capacity = expected_cells_;
  while (capacity / kGrowth >= std::max(needed, kStep)) capacity /= kGrowth;
  room_ = needed <= capacity ? std::min(needed + kStep, capacity) : needed + needed / 8;
  for (BitPlane* plane : {&map_.passable_, &map_.doors_}) {
    plane->reserve(capacity);
    plane->extend(room_);
    if (!with_doors_) break;
  }
}

void MapBuilder::append(bool passable, int door_cost) {
  make_room(1);
  map_.passable_.set(cells_, passable);
  if (door_cost > 0) map_.doors_.set(cells_, true);
  if (door_cost > 1) {
    map_.surcharges_.resize(cells_ + 1);
    map_.surcharges_.back() = static_cast<std::uint8_t>(door_cost - 1);
  }
  ++cells_;
}

void MapBuilder::append_range(std::span<const std::uint8_t> bytes, int low, int high) {
  constexpr std::size_t kWords = 512;
  std::array<std::uint64_t, kWords + 2> bits{};
  std::array<std::uint8_t, 64> last{};
  while (!bytes.empty()) {
    const std::size_t words = std::clamp<std::size_t>(bytes.size() / 64, 1, kWords);
    const std::size_t count = std::min(bytes.size(), words * 64);
    if (count < 64) std::copy(bytes.begin(), bytes.end(), last.begin());
    if (low <= high)
      kernels().pack_range(count < 64 ? last.data() : bytes.data(), words, low, high, bits.data());
    append(bits.data(), bits.data(), 0, static_cast<std::int64_t>(count));
    bytes = bytes.subspan(count);
  }
}

void MapBuilder::add_fires(CellRun run) {
  if (!map_.fires_.empty()) {
    CellRun& last = map_.fires_.back();
    const int offset = run.first.column - last.first.column;
    if (run.first.row == last.first.row && offset + static_cast<int>(std::bit_width(run.bits)) <= 64) {
      last.bits |= run.bits << offset;
      return;
    }
  }
  map_.fires_.push_back(run);
}

void MapBuilder::finish(int rows, int columns) {
  map_.rows_ = rows;
  map_.columns_ = columns;
}

}  // namespace wayout::detail
