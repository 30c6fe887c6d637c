#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace wayout::detail {

enum Strategy : std::uint8_t { kCells, kCorridors, kWindows, kWords, kPocket, kBytes, kSweeps, kStrategies };

/// For tests: holds the searches of a workspace to one strategy, and tells which ones ran.
struct Steering {
  /// Corridors are followed between steps of cells. The last three are used only for questions that they
  /// can answer.
  std::optional<Strategy> forced;
  std::array<std::int64_t, kStrategies> uses{};

  [[nodiscard]] bool allows(Strategy strategy) const { return !forced || forced == strategy; }
};

}  // namespace wayout::detail
