// What the vector kernels do, as plain data and function pointers. They know nothing of maps.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/kernel/sweep.hpp"

namespace wayout::detail {

// ---- Packing bytes into bits

/// The three bytes that make up nearly all of a text map.
struct PlainSymbols {
  char floor;
  char wall;
  char third;
  bool third_is_wall = false;
  bool has_wall = true;
};

/// Some whole symbols of a spaced row, each with the spaces after it, as a bit a cell.
struct SpacedRun {
  static constexpr std::size_t kWords = 32;

  std::size_t bytes = 0;
  int cells = 0;
  std::array<std::uint64_t, kWords + 2> not_wall = {};
  std::array<std::uint64_t, kWords + 2> third = {};
};

/// Where `classify` writes, one bit a byte.
struct SymbolBits {
  std::uint64_t* not_wall;
  std::uint64_t* third;
  std::uint64_t* irregular;  // none of the three
};

// ---- Growing a front by steps

inline constexpr int kTileSide = 32;
/// Steps in a round, and so the halo that a tile needs on each side.
inline constexpr int kRoundSteps = 16;

/// 32x32 cells, a word a row, the lowest bit leftmost.
struct alignas(64) Tile {
  std::array<std::uint32_t, kTileSide> rows;
};

/// Two teams compete for cells. The rival moves first in each minute, so it wins ties.
enum Team : std::uint8_t { kRival, kRunner };

/// A cell of a window that a team enters, if it is still open, in a given minute of the round.
struct Arrival {
  std::uint32_t tile;
  std::uint8_t minute;
  Team team;
  std::uint8_t row;
  std::uint8_t column;
};

/// A sparse plane: the tile at index i is tiles[slots[i]].
struct SparseTiles {
  const std::uint32_t* slots;
  const Tile* tiles;

  [[nodiscard]] std::uint32_t word(std::size_t word) const { return tiles[slots[word >> 5]].rows[word & 31]; }
};

/// Some of the 3x3 tiles around a tile: those whose windows its front cells can change the middle of.
using Reach = unsigned;

constexpr Reach reach_bit(int down, int right) { return 1U << (3 * (right + 1) + down + 1); }

/// The cells of a tile's row that are within a round of the tile `down` and `right` of it.
constexpr std::uint32_t cells_in_reach(int row, int down, int right) {
  const int left = kRoundSteps - (down == 0 ? 0 : down < 0 ? row + 1 : kTileSide - row);
  if (left < 0) return 0;
  if (right == 0) return ~0U;
  return right < 0 ? (1U << left) - 1 : ~(~0U >> left);
}

struct WindowJob {
  const Tile* open;
  std::array<SparseTiles, 2> front;
  std::ptrdiff_t tile;                // the middle one; those above and below are next to it in memory
  std::ptrdiff_t tiles_per_strip;     // to the one on its right
  std::array<bool, 2> present;        // teams that have a front or an arrival here
  std::span<const Arrival> arrivals;  // by minute, then team
  std::uint32_t rival_minutes;        // bit m: the rival moves in minute m
  int first_level;                    // the runner's level in minute 0, modulo kRoundSteps
  bool timed;                         // whether Timing is wanted
};

/// The cells of a tile that the runner took in a round, and their levels modulo kRoundSteps, a plane a bit.
struct Timing {
  Tile taken;
  std::array<Tile, 4> level_bits;
};

/// Where `grow_window` writes the middle tile's state after the round.
struct WindowResult {
  Tile* open;
  std::array<Tile*, 2> front;
  Timing* timing;
  /// For each team that is present; 0 if it has no front left here.
  std::array<Reach, 2> reach;
};

// ---- Sweeping steps

struct StepJob {
  /// 32 rows of 32, which are lowered in place.
  std::uint32_t* values;
  std::ptrdiff_t stride;
  const Tile& open;
  /// It finds the steps from this to 254 more.
  std::uint32_t base;
  /// Whether to sweep from side to side first.
  bool is_across;
};

struct StepResult {
  /// The top, bottom, left and right edge: the steps past the base of each cell that fell, and otherwise 255.
  /// The first two are in the order of steps-inl.hpp.
  std::array<std::array<std::uint8_t, kTileSide>, 4> edges = {};
  /// Whether the search may go on past what it could count.
  bool is_cut_short;
};

// ---- Flooding rooms

inline constexpr std::size_t kFloodPadding = 16;

/// Cells of one 8x8 block, a byte a row.
struct BlockCells {
  std::uint64_t cells;
  std::uint32_t block;
};

/// Each plane has a word a block, two closed rows of blocks above and below, and kFloodPadding words more.
struct FloodState {
  std::uint64_t* open;         // passable and not yet reached
  const std::uint64_t* gates;  // a flood enters these but goes no further
  std::uint64_t* pending;      // touched, and waiting for the block's turn
  std::uint64_t* passing;      // clear between calls
  std::ptrdiff_t blocks_per_row;
  /// A ring of the blocks that have pending cells, each at most once. Its size is a power of two.
  std::uint64_t* queue;
  std::size_t queue_mask;
  std::size_t head;
  std::size_t tail;
};

struct Kernels {
  std::string_view name;
  /// A round over one window takes about as long as stepping this many single cells.
  int window_cost;
  /// A pass of trim_dead_ends pays while it changes one word in this many. On random mazes with AVX2, 4 to 12
  /// are level and 30 loses the gain.
  int words_for_a_trim;

  /// Reads `words` * 64 bytes. Returns whether any is the third symbol.
  bool (*classify)(const char* bytes, std::size_t words, PlainSymbols symbols, SymbolBits out);
  /// For a text in which a wall is `symbols.wall` and then the third symbol, as -1 is. It may read 64 bytes
  /// past the end.
  SpacedRun (*read_spaced)(std::string_view text, PlainSymbols symbols);
  /// Sets the bit of each of `words` * 64 bytes that lies in [low, high].
  void (*pack_range)(const std::uint8_t* bytes, std::size_t words, std::uint8_t low, std::uint8_t high,
                     std::uint64_t* out);
  void (*grow_window)(const WindowJob& job, WindowResult& result);
  /// Writes the levels of a round that began at `first_level` into a field, from the tile's first cell on.
  void (*write_levels)(const Timing& timing, std::int32_t first_level, std::span<std::int32_t> field,
                       std::size_t columns);
  /// Makes the neighbours of these cells pending.
  void (*pass_gates)(FloodState& state, std::span<const BlockCells> gates);
  /// Floods from the pending cells and lists the gates reached, or every cell reached. Returns the entries
  /// written; it stops early, with the queue not empty, when `out` is nearly full.
  std::size_t (*flood)(FloodState& state, bool list_all, std::span<BlockCells> out);
  /// One pass over some words of a BitPlane, into another. Their neighbours a row away must exist. Returns
  /// how many changed.
  std::int64_t (*trim_dead_ends)(const std::uint64_t* from, const std::uint64_t* kept, std::uint64_t* to,
                                 std::ptrdiff_t words, int columns);
  /// Reads `words` * 64 costs, and sets the bit of each that is no wall.
  CostRange (*pack_costs)(const double* costs, std::size_t words, std::uint64_t* passable);
  /// Returns the cells of the rim that it lowered.
  Rim (*sweep_tile)(const SweepJob& job);
  /// Null where it would not pay.
  StepResult (*sweep_steps)(const StepJob& job);
};

/// The kernels in use.
const Kernels& kernels();

/// Those that this CPU can run, fastest first.
std::span<const Kernels* const> runnable_kernels();

}  // namespace wayout::detail
