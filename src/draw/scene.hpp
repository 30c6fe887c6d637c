// A result, gathered from the library once, in the one form that every view draws.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wayout/fire.hpp"
#include "wayout/jailbreak.hpp"
#include "wayout/map.hpp"

namespace wayout::draw {

/// A field, and what its numbers mean.
struct Layer {
  std::string name;
  std::vector<std::int32_t> values;
  bool is_fire = false;

  /// The largest value short of forever, or 0.
  [[nodiscard]] std::int32_t largest() const;
};

enum class Problem : std::uint8_t { kFire, kJailbreak, kField };

struct Scene {
  Problem problem;
  const Map& map;
  std::string headline;
  /// Sentences that say why.
  std::vector<std::string> notes = {};
  /// For Fire, the first is when each cell burns.
  std::vector<Layer> layers = {};
  std::optional<std::int64_t> answer = {};
  std::vector<Route> routes = {};
  std::vector<Position> opened = {};
  std::optional<Position> meeting = {};
};

/// Tables cost four bytes a cell each, so a view asks only for those that it shows.
enum class Tables : std::uint8_t { kNone, kFirst, kAll };

Scene fire_scene(const Map& map, Speed fire, const std::optional<Escape>& escape, Tables tables);
/// Adds the result of latest_start to a Fire scene.
void add_latest_start(Scene& scene, Speed fire, std::optional<std::int64_t> latest, Tables tables);
Scene jailbreak_scene(const Map& map, int wall_cost, const std::optional<Jailbreak>& plan, Tables tables);
Scene field_scene(const Map& map, Layer field);

/// What the layers of each kind are called.
inline constexpr const char* kStepsName = "Steps from the start";
inline constexpr const char* kBurnName = "Minute it burns";
inline constexpr const char* kLatestStartName = "Latest start";
inline constexpr const char* kDoorsName = "Doors from outside";

}  // namespace wayout::draw
