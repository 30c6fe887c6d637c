// Plain, slow answers taken straight from the rules, and replays that check a route or a door set.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "support/board.hpp"
#include "wayout/fire.hpp"
#include "wayout/jailbreak.hpp"

namespace wayout::testing {

using Field = std::vector<std::int32_t>;

/// Steps from the nearest source, or -1. `closed` cells are walls too.
Field plain_steps(const Board& board, const std::vector<Position>& sources,
                  const std::vector<Position>& closed = {});

/// Plays out every place that the person could be, minute by minute, having stood at `start` until `wait`.
/// Returns the minutes from then to an exit.
std::optional<std::int64_t> simulate_fire(const Board& board, Speed fire, Position start,
                                          std::int64_t wait = 0);

/// Whether `latest` is the last minute at which the simulation escapes from `start`.
::testing::AssertionResult is_latest_start(const Board& board, Speed fire, Position start,
                                           std::optional<std::int64_t> latest);

::testing::AssertionResult replays(const Board& board, Speed fire, const Escape& escape);

/// Tries every subset of the doors, and of the walls if they have a cost.
std::optional<std::int64_t> cheapest_door_subset(const Board& board, int wall_cost);

/// Dreyfus and Wagner's recurrence over cells: for maps with too many doors to try every subset.
std::optional<std::int64_t> cheapest_tree(const Board& board, int wall_cost);

/// The least cost of standing in each cell, from a cell or from the outside, or -1.
Field plain_doors(const Board& board, int wall_cost, std::optional<Position> from);

/// Whether the doors cost what the plan says, and each route is a shortest walk out through them.
::testing::AssertionResult replays(const Board& board, int wall_cost, const Jailbreak& plan);

}  // namespace wayout::testing
