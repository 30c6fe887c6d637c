#pragma once

#include "core/kernel/sweep.hpp"

namespace wayout::detail {

/// Whether a tile is mostly corridors one cell wide. A sweep would carry a time only round one bend of them.
bool is_thin(const TileBits& open);

struct Stepped {
  Rim lowered;
  bool is_settled;
};

/// Does a sweep's job a cell at a time, from the cells that have news. It reads only the open cells, so the
/// tile may hang over the edge of the map. It gives up once it has lowered more than `most_cells`.
Stepped step_through_tile(const SweepJob& job, unsigned most_cells);

}  // namespace wayout::detail
