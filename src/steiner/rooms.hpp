#pragma once

#include "steiner/budget.hpp"
#include "steiner/graph.hpp"
#include "wayout/map.hpp"

namespace wayout::steiner {

/// The most that a graph and the work on it hold for each node, arcs included.
inline constexpr std::size_t kBytesPerNode = 400;

/// A node for each room and each door. The terminals are the outside, then each room that holds prisoners.
/// Throws InputError past kMaxPrisonerGroups.
Graph room_graph(const Map& map, int wall_cost, Parts& parts, Budget& budget);

}  // namespace wayout::steiner
