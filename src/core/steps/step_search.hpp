// Fields of steps on open ground, a tile at a time. It is the search of tiles/tile_search.hpp for four moves
// of one cost, whose counts fit a byte: so tiles are 32 cells a side, and they work straight on the field.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/grid/bit_plane.hpp"
#include "core/kernel/kernels.hpp"
#include "wayout/ground.hpp"

namespace wayout::detail {

class StepSearch {
 public:
  static bool can_search(const Ground& ground);
  /// Whether it is likely to beat a wave.
  static bool suits(const Ground& ground);

  /// `field` must be kUnreached everywhere. `closed` cells are walls too.
  void reset(const Ground& ground, std::span<const Position> closed, std::span<std::int32_t> field);
  /// Cells that are walls are ignored.
  void seed(CellRun cells);
  void run_to_end();

 private:
  static constexpr int kPitch = kTileSide - 1;
  static constexpr std::uint32_t kNever = std::numeric_limits<std::uint32_t>::max();

  /// The least and the most steps of the cells that have news for a tile. It waits unless the least is
  /// kNever.
  struct News {
    std::uint32_t least = kNever;
    std::uint32_t most = 0;
    bool is_across = false;
    bool is_visited = false;
  };

  [[nodiscard]] Position corner_of(int tile) const {
    return {tile / across_ * kPitch, tile % across_ * kPitch};
  }
  [[nodiscard]] bool is_open(std::int64_t index) const { return test_bit(*passable_, index); }
  void tell(int tile, std::uint32_t least, std::uint32_t most, bool is_across);
  void visit(int tile);
  StepResult sweep(Position corner, std::uint32_t base, bool is_across);
  void pass_on(int tile, int edge, std::uint32_t base, const StepResult& result);

  const Ground* ground_ = nullptr;
  const BitPlane* passable_ = nullptr;
  BitPlane without_closed_;
  /// The field, in which kUnreached reads as kNever.
  std::uint32_t* steps_ = nullptr;
  int across_ = 0;
  std::vector<News> news_;
  /// Of a tile's least news over its number. An entry that does not match `news_` is stale.
  std::vector<std::uint64_t> heap_;
};

}  // namespace wayout::detail
