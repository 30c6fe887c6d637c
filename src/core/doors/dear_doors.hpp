// Jailbreak by the tile search, for maps that are mostly doors of several costs. A flood crosses a room at
// once but has to queue such doors one by one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/tiles/tile_search.hpp"

namespace wayout::detail {

/// Whether the two calls below may be used, and are likely to beat a flood.
bool is_mostly_dear_doors(const Ground& ground, int wall_cost);

/// As join_two.
std::optional<std::int64_t> join_two_by_tiles(std::array<TileSearch, 3>& searches, const Ground& ground,
                                              std::array<Position, 2> prisoners,
                                              std::vector<Position>* doors);

/// As doors_field. It leaves the cells that are not reached as they are.
void fill_doors_by_tiles(TileSearch& search, const Ground& ground, std::optional<Position> from,
                         std::span<std::int32_t> out);

}  // namespace wayout::detail
