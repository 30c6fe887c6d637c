#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <vector>

#include "wayout/map.hpp"
#include "wayout/route.hpp"
#include "wayout/workspace.hpp"

// Jailbreak: the cheapest set of doors that joins every prisoner to the outside.
//
// Each function needs at least one prisoner, on floor, and throws InputError otherwise. Each returns nothing
// when a prisoner cannot be reached. One or two prisoners take time linear in the cells and no budget
// applies. More are NP-hard: the search is exact, and throws GaveUp when a budget ends. `workspace` may be
// null.

namespace wayout {

/// The most rooms, the outside apart, that may hold prisoners. Past it, InputError.
inline constexpr int kMaxPrisonerGroups = 63;
inline constexpr int kMaxWallCost = 1'000'000;
/// The dearest way from one party to another that a search follows. Past it, InputError.
inline constexpr std::int64_t kMaxCost = 1'000'000'000;

struct JailbreakOptions {
  /// 1 to kMaxWallCost makes every wall a door of that cost; 0 leaves walls solid.
  int wall_cost = 0;
  /// Budgets for three or more prisoners. The memory is what the search holds beside the map.
  double max_seconds = 60;
  std::size_t max_bytes = std::size_t{2} << 30;
  /// If set, hears the proven lower bound and the best plan's cost as a search for three or more goes on.
  std::function<void(std::int64_t lower_bound, std::int64_t best_cost)> on_progress = nullptr;
};

struct Jailbreak {
  std::int64_t cost = 0;
  /// The doors to open and walls to break, each once, in reading order.
  std::vector<Position> doors;
  /// For each of Map::prisoners, the shortest walk through those doors to a border cell.
  std::vector<Route> routes;
};

/// A budget ended before the optimum was proven. It lies between lower_bound() and best()->cost.
class GaveUp : public std::runtime_error {
 public:
  GaveUp(const std::string& why, std::int64_t lower_bound, std::optional<Jailbreak> best)
      : std::runtime_error(why), lower_bound_(lower_bound), best_(std::move(best)) {}

  [[nodiscard]] std::int64_t lower_bound() const { return lower_bound_; }
  /// A plan that works, unless the budget ended before there was one.
  [[nodiscard]] const std::optional<Jailbreak>& best() const { return best_; }

 private:
  std::int64_t lower_bound_;
  std::optional<Jailbreak> best_;
};

/// The least cost alone. For two prisoners it needs 1 to 7 bytes a cell, by how many cells are doors.
std::optional<std::int64_t> jailbreak_cost(const Map& map, const JailbreakOptions& options = {},
                                           Workspace* workspace = nullptr);

/// The least cost, with its doors and each prisoner's walk out.
std::optional<Jailbreak> jailbreak(const Map& map, const JailbreakOptions& options = {},
                                   Workspace* workspace = nullptr);

}  // namespace wayout
