#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "grid/flat_table.hpp"
#include "solve/door_log.hpp"
#include "solve/door_wave.hpp"
#include "wave/wave.hpp"
#include "wayout/workspace.hpp"

namespace wayout::detail {

/// What a Workspace holds.
struct Scratch {
  Wave wave;
  Wave fire_wave;
  FlatTable<std::int64_t> levels;  // of hits, by cell
  std::vector<std::int32_t> field;
  DoorWave door_wave;
  std::array<DoorLog, 3> door_logs;
  BitPlane walkable;
};

/// The caller's workspace, or else one that lasts for the call.
class ScratchLease {
 public:
  explicit ScratchLease(Workspace* workspace)
      : scratch_(workspace != nullptr ? workspace->scratch() : own_.emplace().scratch()) {}

  Scratch& operator*() const { return scratch_; }
  Scratch* operator->() const { return &scratch_; }

 private:
  std::optional<Workspace> own_;
  Scratch& scratch_;
};

}  // namespace wayout::detail
