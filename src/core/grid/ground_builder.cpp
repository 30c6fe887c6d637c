#include "core/grid/ground_builder.hpp"

#include <array>

#include "core/kernel/kernels.hpp"

namespace wayout::detail {

GroundBuilder::GroundBuilder(Ground& ground, std::int64_t expected_cells, bool with_doors)
    : ground_(ground), expected_cells_(expected_cells), with_doors_(with_doors) {
  clear();
}

GroundBuilder::~GroundBuilder() {
  if (ground_.rows() == 0) clear();
}

void GroundBuilder::clear() {
  Access::set_size(ground_, 0, 0);
  Access::passable(ground_).clear();
  Access::doors(ground_).clear();
  Access::surcharges(ground_).clear();
}

void GroundBuilder::grow(std::int64_t needed) {
  // Capacities are the expected size over powers of 16: little is ever copied, and a header that lies
  // reserves no more than two bytes for each cell that did arrive.
  constexpr std::int64_t kGrowth = 16;
  constexpr std::int64_t kStep = std::int64_t{1} << 18;
  std::int64_t capacity = expected_cells_;
  while (capacity / kGrowth >= std::max(needed, kStep)) capacity /= kGrowth;
  room_ = needed <= capacity ? std::min(needed + kStep, capacity) : needed + needed / 8;
  for (BitPlane* plane : {&Access::passable(ground_), &Access::doors(ground_)}) {
    plane->reserve(words_for(capacity));
    extend(*plane, room_);
    if (!with_doors_) break;
  }
}

void GroundBuilder::append(bool passable, int door_cost) {
  make_room(1);
  set_bit(Access::passable(ground_), cells_, passable);
  if (door_cost > 0) set_bit(Access::doors(ground_), cells_);
  if (door_cost > 1) {
    Access::surcharges(ground_).resize(cells_ + 1);
    Access::surcharges(ground_).back() = static_cast<std::uint8_t>(door_cost - 1);
  }
  ++cells_;
}

void GroundBuilder::append_range(std::span<const std::uint8_t> bytes, int low, int high) {
  constexpr std::size_t kWords = 512;
  std::array<std::uint64_t, kWords + 2> bits{};
  std::array<std::uint8_t, 64> last{};
  while (!bytes.empty()) {
    const std::size_t words = std::clamp<std::size_t>(bytes.size() / 64, 1, kWords);
    const std::size_t count = std::min(bytes.size(), words * 64);
    if (count < 64) std::ranges::copy(bytes, last.begin());
    if (low <= high)
      kernels().pack_range(count < 64 ? last.data() : bytes.data(), words, low, high, bits.data());
    append(bits.data(), bits.data(), 0, static_cast<std::int64_t>(count));
    bytes = bytes.subspan(count);
  }
}

void GroundBuilder::finish(int rows, int columns) { Access::set_size(ground_, rows, columns); }

}  // namespace wayout::detail
