// Least times over a terrain, a tile at a time.
//
// A tile waits in a heap under the least time, plus the aim's guess, of the cells that have news for it. A
// visit finds the least times inside it, and passes those on its rim to the tiles that share them. The least
// news of all is final, as in Dijkstra's search, so each visit but the first settles one of the 60 cells on a
// rim for good.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/grid/unzeroed.hpp"
#include "core/grid/watch.hpp"
#include "core/kernel/sweep.hpp"
#include "core/tiles/aim.hpp"
#include "core/tiles/bounds.hpp"
#include "core/tiles/footing.hpp"

namespace wayout::detail {

/// A time beyond every sum of costs. Unlike infinity, a wall's cost can be added to it.
inline constexpr double kEndless = 1e300;

class TileSearch {
 public:
  /// Starts afresh. Times go into `field`, as they stand there, or into tiles of the search's own if it is
  /// empty.
  void reset(const Footing& footing, std::span<double> field = {});

  // These come before the first seed.
  void block(Position cell);
  /// It ends once no better way to one of these is left or, if there are none, to the outside.
  void aim_at(std::span<const Position> goals);
  /// The same, but searching evenly in every direction.
  void stop_at(Position goal);
  /// `bounds` must last while it is seeded and run.
  void bound_by(const Bounds& bounds) { bounds_ = &bounds; }

  /// A cell on the map. Nothing comes of one in a wall.
  void seed(Position cell, double time);
  /// Every cell at the time that the field holds, which must be infinite in walls. It takes no aim or bounds.
  void seed_field();
  /// Until every time up to `limit` is final. Later ones are only bounds. It may be run on with a higher
  /// limit. With goals, it ends `past_best` after the best one's time.
  void run(double limit, Watch& watch, double past_best = 0);

  [[nodiscard]] bool is_exhausted() const { return heap_.empty(); }
  /// The best goal so far and its time. For the outside, it is the last cell on the map and the time of
  /// leaving it.
  [[nodiscard]] const Source& best() const { return best_; }
  [[nodiscard]] const Footing& footing() const { return footing_; }
  [[nodiscard]] std::int64_t visits() const { return visits_; }

  [[nodiscard]] double at(Position cell) const {
    const int slot = slots_[tile_number({cell.row / kSweepPitch, cell.column / kSweepPitch})];
    if (slot < 0) return kInfinity;
    const Tile& tile = tiles_[slot];
    return times_of(tile)[(cell.row - tile.corner.row) * stride_ + cell.column - tile.corner.column];
  }
  /// Copies the times of the tile that has this corner. False if the search has not come near it.
  bool copy_tile(Position corner, TileValues& out) const;
  /// The cells whose time is at most `limit`, in reading order.
  [[nodiscard]] std::vector<Source> cells_within(double limit);

 private:
  enum class Kind : std::uint8_t { kUnknown, kThin, kWide };

  struct Tile {
    Tile(Position at, std::size_t its_number, std::size_t its_first)
        : corner(at), number(its_number), first(its_first) {}

    Position corner;
    std::size_t number;
    /// Where its first time stands, in the field or in `own_times_`.
    std::size_t first;
    /// Infinite unless it waits. Any other entry for it in the heap is stale.
    double key = kInfinity;
    TileBits open = {};
    /// Cells that were lowered from outside since its last visit.
    TileBits news = {};
    TileBits goals = {};
    bool has_goals = false;
    Kind kind = Kind::kUnknown;
  };

  struct Waiting {
    double key;
    int slot;
  };

  [[nodiscard]] std::size_t tile_number(Position place) const {
    return static_cast<std::size_t>(place.row) * tiles_across_ + place.column;
  }
  [[nodiscard]] const double* times_of(const Tile& tile) const {
    return (field_.empty() ? own_times_.data() : field_.data()) + tile.first;
  }
  double* times_of(const Tile& tile) {
    return (field_.empty() ? own_times_.data() : field_.data()) + tile.first;
  }
  /// The rows and columns of it that lie on the map.
  [[nodiscard]] Position size_of(const Tile& tile) const;

  /// Takes a tile into use if need be, which may move the others.
  int slot_of(Position corner, std::size_t number) {
    return slots_[number] >= 0 ? slots_[number] : add_tile(corner, number);
  }
  int add_tile(Position corner, std::size_t number);
  /// `visit` gets the slot of each tile that holds a cell, and the cell's place in it.
  template <class Visit>
  void for_each_holder(Position cell, Visit&& visit);
  void wait(int slot, double key);
  Rim visit(Tile& tile);
  void look_for_goals(const Tile& tile);
  template <int kDown, int kRight>
  void pass_on(int slot, unsigned cells);

  Footing footing_;
  std::span<double> field_;
  std::ptrdiff_t stride_ = 0;
  std::size_t tiles_across_ = 0;
  Aim aim_;
  const Bounds* bounds_ = nullptr;
  Source best_;
  std::int64_t visits_ = 0;

  std::vector<int> slots_;  // by tile number: the place in `tiles_`, and -1 for every tile that is not there
  std::vector<Tile> tiles_;
  std::vector<double> own_times_;
  std::vector<Waiting> heap_;
  std::vector<int> order_;
  Unzeroed<Source> listed_;
};

}  // namespace wayout::detail
