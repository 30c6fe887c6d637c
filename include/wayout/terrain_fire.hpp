#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "wayout/field.hpp"
#include "wayout/fire.hpp"
#include "wayout/path.hpp"
#include "wayout/speed.hpp"
#include "wayout/terrain.hpp"

// Fire on a terrain. A minute is the time to cross one cell of cost 1. The walker may be in a cell only
// before it burns, and times within 1 part in 10^9 are a tie, which the fire wins. The fire has the walker's
// moves.
//
// Each function throws InputError as those of distance.hpp do, and if the fire's terrain is of another size.

namespace wayout {

/// Times that differ by less than this share of them are a tie.
inline constexpr double kTie = 1e-9;

/// Where the fires and exits are, for one call. It only points at the caller's data.
struct Emergency {
  /// A cell burns at the least, over these, of start time plus cost divided by the speed.
  std::span<const Source> fires = {};
  /// An exit never burns, and is a wall to the fire. If there are none, the way out is a straight step off
  /// the map, which takes the last cell's cost.
  std::span<const Position> exits = {};
  Speed speed = {};
  /// The fire's own walls and costs. Without them it crosses every cell that is no solid wall at cost 1.
  const Terrain* fire_terrain = nullptr;
};

/// The quickest safe way out from any start. Its cost is the minute of getting out, and it ends on the exit
/// or the last cell of the map. Throws InputError if there is no start, or one is in a wall.
///
/// It takes time and 10 bytes for each cell that the walker visits, or that burns in twice the walker's time.
std::optional<Path> escape(const Terrain& terrain, std::span<const Source> starts, const Emergency& emergency,
                           const SearchOptions& options = {});

/// The last whole minute, from 0 on, at which one can set out from `start` and escape; or kForever. Throws
/// InputError if that is 2^53 or more. Takes time and 20 bytes for each cell that burns or is visited.
std::optional<std::int64_t> latest_start(const Terrain& terrain, Position start, const Emergency& emergency,
                                         const SearchOptions& options = {});

/// The same for every cell: kUnreached where there is no escape, or kForeverInField. Linear in the cells, and
/// needs 20 bytes for each.
void latest_start_field(const Terrain& terrain, const Emergency& emergency, std::span<std::int32_t> out,
                        const SearchOptions& options = {});

/// The first minute at which the walker can be in each cell ahead of the fire, or kInfinity. Linear in the
/// cells, and needs 12 bytes for each.
void safe_times(const Terrain& terrain, std::span<const Source> starts, const Emergency& emergency,
                std::span<double> out, const SearchOptions& options = {});

/// The minute at which each cell burns, or kInfinity. It costs what `distances` does.
void burn_times(const Terrain& terrain, const Emergency& emergency, std::span<double> out,
                const SearchOptions& options = {});

}  // namespace wayout
