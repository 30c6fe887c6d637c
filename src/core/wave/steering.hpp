#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace wayout::detail {

enum Strategy : std::uint8_t {
  kCells,
  kCorridors,
  kWindows,
  kWords,
  kDeadEnds,
  kPocket,
  kBytes,
  kSweeps,
  kStrategies
};

/// For tests: holds the searches of a workspace to one strategy, and tells which ones ran.
struct Steering {
  /// Corridors and dead ends go with steps of cells. Pockets, bytes and sweeps are used only for questions
  /// that they can answer.
  std::optional<Strategy> forced;
  std::array<std::int64_t, kStrategies> uses{};

  [[nodiscard]] bool allows(Strategy strategy) const { return !forced || forced == strategy; }
};

}  // namespace wayout::detail
