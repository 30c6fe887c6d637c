#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/doors/door_queue.hpp"
#include "core/doors/meeting.hpp"
#include "core/grid/flat_table.hpp"
#include "core/jumps/jump_search.hpp"
#include "core/steps/step_search.hpp"
#include "core/tiles/tile_search.hpp"
#include "core/wave/dead_ends.hpp"
#include "core/wave/wave.hpp"
#include "wayout/workspace.hpp"

namespace wayout::detail {

/// What a Workspace holds. Nothing in it but the steering carries a meaning from one call to the next.
struct Scratch {
  Steering steering;
  Wave wave{steering};
  Wave fire_wave{steering};
  DeadEnds dead_ends{steering};
  FlatTable<std::int32_t> levels;  // of hits, by cell
  FlatTable<std::int64_t> latest;  // starts, by cell
  std::vector<std::int32_t> field;
  std::vector<double> reals;
  BitPlane marked;
  DoorScratch doors;
  DoorQueue door_queue;
  TileSearch walker;
  TileSearch fire;
  std::array<TileSearch, 3> parties;
  JumpScratch jumps;
  StepSearch steps;
  std::vector<Source> sources;
  std::vector<Position> cells;
  std::vector<Position> more_cells;
};

/// The caller's workspace, or else one that lasts for the call.
class ScratchLease {
 public:
  explicit ScratchLease(Workspace* workspace)
      : scratch_(of(workspace != nullptr ? *workspace : own_.emplace())) {}

  Scratch& operator*() const { return scratch_; }
  Scratch* operator->() const { return &scratch_; }

 private:
  static Scratch& of(Workspace& workspace);

  std::optional<Workspace> own_;
  Scratch& scratch_;
};

}  // namespace wayout::detail
