// Floods rooms, where only what is reached matters and not after how many steps. Compiled once for each
// target: see targets.cpp. A wide front fills a vector's worth of 8x8 blocks at once; a thin one runs the
// same code on single words.

HWY_BEFORE_NAMESPACE();
namespace wayout::detail::HWY_NAMESPACE {

constexpr std::uint64_t kLeftColumn = 0x0101010101010101;
constexpr std::uint64_t kRightColumn = kLeftColumn << 7;

using BlockTag = hn::ScalableTag<std::uint64_t>;
using Blocks = hn::Vec<BlockTag>;

// The few operations that words and vectors spell differently.
template <int kBits>
HWY_INLINE std::uint64_t onward(std::uint64_t cells) {
  return cells << kBits;
}
template <int kBits>
HWY_INLINE Blocks onward(Blocks cells) {
  return hn::ShiftLeft<kBits>(cells);
}
template <int kBits>
HWY_INLINE std::uint64_t backward(std::uint64_t cells) {
  return cells >> kBits;
}
template <int kBits>
HWY_INLINE Blocks backward(Blocks cells) {
  return hn::ShiftRight<kBits>(cells);
}
HWY_INLINE std::uint64_t but_last_column(std::uint64_t cells) { return cells & ~kRightColumn; }
HWY_INLINE Blocks but_last_column(Blocks cells) { return cells & hn::Set(BlockTag{}, ~kRightColumn); }
HWY_INLINE bool same(std::uint64_t a, std::uint64_t b) { return a == b; }
HWY_INLINE bool same(Blocks a, Blocks b) { return hn::AllTrue(BlockTag{}, hn::Eq(a, b)); }

template <class Cells>
HWY_INLINE Cells with_neighbours(Cells cells) {
  return cells | onward<1>(but_last_column(cells)) | but_last_column(backward<1>(cells)) | onward<8>(cells) |
         backward<8>(cells);
}

// Fills the straight runs that hold `cells`, in leaps of 1, 2 and 4. A link marks a cell that is joined to
// the one a leap further on.
//   floor  .#######      cells  .#......
//   leap 1 .##.....      leap 2 .####...      leap 4 .#######
template <int kStride, int kLeap = 1, class Cells>
HWY_INLINE Cells fill_runs(Cells cells, Cells links) {
  constexpr int kBits = kStride * kLeap;
  cells = cells | onward<kBits>(cells & links) | (backward<kBits>(cells) & links);
  if constexpr (kLeap < 4) return fill_runs<kStride, 2 * kLeap>(cells, links & backward<kBits>(links));
  return cells;
}

// The floor of a block that is joined to `cells`, which are floor.
template <class Cells>
HWY_INLINE Cells fill_block(Cells cells, Cells floor) {
  const Cells across = but_last_column(floor & backward<1>(floor));
  const Cells down = floor & backward<8>(floor);
  for (;;) {
    const Cells grown = with_neighbours(cells) & floor;
    if (same(grown, cells)) return cells;
    cells = fill_runs<1>(grown, across) | fill_runs<8>(grown, down);
  }
}

// Works on copies of the state's members, which stores to the blocks could otherwise be taken to change.
class Flooder {
 public:
  explicit Flooder(const FloodState& state) : state_(state) {}

  [[nodiscard]] HWY_INLINE const FloodState& state() const { return state_; }
  [[nodiscard]] HWY_INLINE std::size_t waiting() const { return state_.tail - state_.head; }
  HWY_INLINE std::uint32_t pop() { return state_.queue[state_.head++ & state_.queue_mask]; }

  HWY_INLINE void touch(std::size_t index, std::uint64_t cells) {
    Block& block = state_.blocks[index];
    cells &= block.open;
    state_.queue[state_.tail & state_.queue_mask] = static_cast<std::uint32_t>(index);
    state_.tail += static_cast<unsigned>(cells != 0) & static_cast<unsigned>(block.pending == 0);
    block.pending |= cells;
  }

  // A thin front mostly leaves by the side it left by before, so there a branch beats doing all four.
  template <bool kThin>
  HWY_INLINE void spill(std::size_t index, std::uint64_t cells) {
    spill_to<kThin>(index - 1, (cells & kLeftColumn) << 7);
    spill_to<kThin>(index + 1, (cells & kRightColumn) >> 7);
    spill_to<kThin>(index - state_.blocks_per_row, cells << 56);
    spill_to<kThin>(index + state_.blocks_per_row, cells >> 56);
  }

  // Takes the floor that a block's turn filled, and the gates that it touched. Returns the entries written.
  template <bool kThin>
  HWY_INLINE std::size_t settle(std::uint32_t index, std::uint64_t floor, bool list_all, BlockCells* out) {
    Block& block = state_.blocks[index];
    std::uint64_t reached = block.pending;
    if (floor != 0) reached |= with_neighbours(floor);
    reached &= block.open;
    block.open ^= reached;
    block.pending = 0;
    if (floor != 0) spill<kThin>(index, floor);
    *out = {list_all ? reached : reached & block.gates, index};
    return out->cells != 0 ? 1 : 0;
  }

 private:
  template <bool kThin>
  HWY_INLINE void spill_to(std::size_t index, std::uint64_t cells) {
    if (!kThin || (cells & state_.blocks[index].open) != 0) touch(index, cells);
  }

  FloodState state_;
};

inline void pass_gates(FloodState& state, std::span<const BlockCells> gates) {
  Flooder flooder(state);
  for (const BlockCells& gate : gates) {
    flooder.touch(gate.block, with_neighbours(gate.cells));
    flooder.spill<false>(gate.block, gate.cells);
  }
  state = flooder.state();
}

inline std::size_t flood(FloodState& state, bool list_all, std::span<BlockCells> out) {
  constexpr std::size_t kWidth = hn::MaxLanes(BlockTag{});
  constexpr std::size_t kBatch = 32;
  constexpr std::size_t kThinFront = 3;
  Flooder flooder(state);
  Block* const blocks = state.blocks;
  std::size_t written = 0;
  while (flooder.waiting() != 0 && written + kBatch <= out.size()) {
    if (flooder.waiting() <= kThinFront) {
      const std::uint32_t index = flooder.pop();
      const std::uint64_t floor = blocks[index].open & ~blocks[index].gates;
      const std::uint64_t filled = fill_block(blocks[index].pending & floor, floor);
      written += flooder.settle<true>(index, filled, list_all, &out[written]);
      continue;
    }
    std::array<std::uint32_t, kBatch> indices;
    alignas(64) std::array<std::uint64_t, kBatch + kWidth> cells;
    alignas(64) std::array<std::uint64_t, kBatch + kWidth> floor;
    std::size_t count = 0;
    for (std::size_t left = std::min(flooder.waiting(), kBatch); left > 0; --left) {
      const std::uint32_t index = indices[count] = flooder.pop();
      floor[count] = blocks[index].open & ~blocks[index].gates;
      cells[count] = blocks[index].pending & floor[count];
      if (cells[count] != 0) {
        ++count;
      } else {
        written += flooder.settle<false>(index, 0, list_all, &out[written]);
      }
    }
    if (count == 0) continue;
    hn::StoreU(hn::Zero(BlockTag{}), BlockTag{}, &cells[count]);
    hn::StoreU(hn::Zero(BlockTag{}), BlockTag{}, &floor[count]);
    for (std::size_t i = 0; i < count; i += kWidth) {
      const Blocks filled = fill_block(hn::Load(BlockTag{}, &cells[i]), hn::Load(BlockTag{}, &floor[i]));
      hn::Store(filled, BlockTag{}, &cells[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      // Floor that an earlier block of this batch touched here has not been filled: it needs another turn.
      const std::uint64_t late = blocks[indices[i]].pending & floor[i] & ~cells[i];
      blocks[indices[i]].pending ^= late;
      written += flooder.settle<false>(indices[i], cells[i], list_all, &out[written]);
      flooder.touch(indices[i], late);
    }
  }
  state = flooder.state();
  return written;
}

}  // namespace wayout::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
