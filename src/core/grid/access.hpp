#pragma once

#include "core/grid/bit_plane.hpp"
#include "wayout/map.hpp"
#include "wayout/terrain.hpp"

namespace wayout::detail {

/// The packed insides of Ground, Map and Terrain, for the engines that read them and the builder that fills
/// them.
struct Access {
  static auto& passable(auto& ground) { return ground.passable_; }
  static auto& doors(auto& ground) { return ground.doors_; }
  static auto& surcharges(auto& ground) { return ground.surcharges_; }
  static void set_size(Ground& ground, int rows, int columns) {
    ground.rows_ = rows;
    ground.columns_ = columns;
  }

  static const double* costs(const Terrain& terrain) { return terrain.costs(); }
  static double radius_in_cells(const Terrain& terrain) { return terrain.radius_in_cells_; }
  static const WallLines& lines(const Terrain& terrain) { return terrain.lines_; }
  static double cheapest(const Terrain& terrain) { return terrain.cheapest_; }

  static auto& starts(Map& map) { return map.starts_; }
  static auto& fires(Map& map) { return map.fires_; }
  static auto& fire_mask(Map& map) { return map.fire_mask_; }
  static auto& exits(Map& map) { return map.exits_; }
  static auto& prisoners(Map& map) { return map.prisoners_; }
};

}  // namespace wayout::detail
