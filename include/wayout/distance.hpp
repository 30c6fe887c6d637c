#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wayout/path.hpp"
#include "wayout/terrain.hpp"

// Distance fields on a terrain, right to 1 part in 10^7. A full field is a number for every cell in reading
// order, and kInfinity for a wall or a cell that is unreached or past the limit.
//
// Each function throws InputError if a buffer has not an entry for each cell, a source is off the map, or a
// time is NaN or past kMaxTerrainValue. A source in a wall reaches nothing.
//
// A search works on tiles of 15x15 cells. It visits most of them once or twice, and none more than 61 times,
// whatever the costs.

namespace wayout {

/// The least, over the sources, of start time plus cost. Linear in the cells and sources. Beside `out`, it
/// needs at most 400 bytes for each tile that it reaches: under 2 bytes a cell, unless a side is under 15.
void distances(const Terrain& terrain, std::span<const Source> sources, std::span<double> out,
               const SearchOptions& options = {}, double limit = kInfinity);

/// The same in place, with every finite value of `field` as a source's time. To flee from something, multiply
/// its unlimited field by about -1.2 and spread that: going down then leads far away, and not into the
/// nearest corner.
void spread(const Terrain& terrain, std::span<double> field, const SearchOptions& options = {},
            double limit = kInfinity);

/// For the field that `distances` made from these sources: the index of the source that reaches each cell
/// first, the lowest if several tie, or -1. Linear in the cells and sources.
void nearest_sources(const Terrain& terrain, std::span<const Source> sources, std::span<const double> field,
                     std::span<std::int32_t> out, const SearchOptions& options = {});

/// The straight distance from each cell's centre to the nearest wall's: 0 in a wall, and kInfinity if there
/// is none. The outside is no wall. Exact, and linear in the cells; beside `out` it needs at most 72 bytes a
/// column.
void clearance(const Terrain& terrain, std::span<double> out, const SearchOptions& options = {});

/// Only the cells that were reached.
struct SparseField {
  /// In reading order, each with the time at which it is reached.
  std::vector<Source> cells;

  /// kInfinity for any other cell. Logarithmic in the cells.
  [[nodiscard]] double at(Position cell) const;
};

/// The cells whose distance is at most `limit`, in time and memory that follow their number and not the map's
/// size.
SparseField distances_within(const Terrain& terrain, std::span<const Source> sources, double limit,
                             const SearchOptions& options = {});

/// The cheapest way from `from` to the source that reaches it first, with the cost of its steps; nothing if
/// `from` is unreached, a wall or off the map. Give the moves that made the field, and make the field again
/// after an edit: a walk never enters a wall, but ends early where the field no longer fits. Linear in the
/// walk.
std::optional<Path> descend(const Terrain& terrain, std::span<const double> field, Position from,
                            Moves moves = Moves::kEight);
std::optional<Path> descend(const Terrain& terrain, const SparseField& field, Position from,
                            Moves moves = Moves::kEight);

/// The first step of that walk, or `from` itself if there is none. It allocates nothing, unless steps are so
/// cheap that they leave the field level.
Position step_down(const Terrain& terrain, std::span<const double> field, Position from,
                   Moves moves = Moves::kEight);
Position step_down(const Terrain& terrain, const SparseField& field, Position from,
                   Moves moves = Moves::kEight);

}  // namespace wayout
