// Much of a maze is dead ends, and no shortest way between two marks enters one. A search spends tens of
// cycles on a cell there, and a pass that shortens every dead end spends a few on hundreds of cells. So
// passes run first, for as long as they pay.
#pragma once

#include <cstdint>

#include "core/grid/access.hpp"
#include "core/grid/bit_plane.hpp"
#include "core/wave/steering.hpp"
#include "wayout/ground.hpp"

namespace wayout::detail {

class DeadEnds {
 public:
  explicit DeadEnds(Steering& steering) : steering_(steering) {}

  /// The ground's passable cells, perhaps with some dead ends walled up. It lasts until the next call. The
  /// border stays, and so do the runs that `mark` gives to the function that it is passed. `searches` is how
  /// often a cell would be searched.
  template <class Mark>
  const BitPlane& trimmed(const Ground& ground, int searches, Mark&& mark) {
    if (!start(ground)) return Access::passable(ground);
    mark(
        [&](CellRun run) { for_each_cell(run, [&](Position cell) { set_bit(kept_, ground.index(cell)); }); });
    trim(ground, searches);
    return open_;
  }

 private:
  /// Returns whether the ground is worth it.
  bool start(const Ground& ground);
  void trim(const Ground& ground, int searches);

  Steering& steering_;
  BitPlane kept_;
  /// Passes go from `open_` to `spare_` and back. Each holds every cell that a search could need.
  BitPlane open_;
  BitPlane spare_;
};

}  // namespace wayout::detail
