#include <algorithm>

#include "problems/kit/placer.hpp"
#include "problems/kit/terrain.hpp"
#include "problems/tomato/tomato.hpp"

namespace wayout::problems::tomato {
namespace {

enum class Ripe : std::uint8_t { kFew, kFarthest, kMany, kAll, kNone, kFewAndOneSealed };

class Ripener : public Placer {
 public:
  using Placer::Placer;

  void place(Ripe ripe) {
    std::ranges::replace(sketch_.cells, kDoor, kFloor);
    if (!sketch_.has(kFloor)) sketch_[any_cell()] = kFloor;
    if (ripe == Ripe::kNone) return;
    if (ripe == Ripe::kFarthest) {
      const std::size_t some_floor =
          std::min(sketch_.cells.find(kFloor, sketch_.size() / 3), sketch_.cells.rfind(kFloor));
      const std::vector<int> steps = steps_from(sketch_.position(static_cast<int>(some_floor)));
      sketch_.cells[std::ranges::max_element(steps) - steps.begin()] = kFire;
    }
    const int percent = ripe == Ripe::kAll ? 100 : ripe == Ripe::kMany ? random_.between(5, 50) : 0;
    for (char& cell : sketch_.cells)
      cell = cell == kFloor && percent > 0 && random_.chance(percent) ? kFire : cell;
    for (int more = ripe == Ripe::kFarthest ? 0 : random_.between(1, 3); more > 0; --more)
      sketch_[any_cell()] = kFire;
    if (ripe == Ripe::kFewAndOneSealed) return wall_in(any_cell());
    // Or nearly every answer would be -1.
    std::vector<std::int32_t> days(sketch_.size());
    fire_field(sketch_.to_map(), days);
    for (int i = 0; i < sketch_.size(); ++i)
      sketch_.cells[i] = days[i] == kUnreached ? kWall : sketch_.cells[i];
  }
};

template <Ripe kRipe>
void place(Sketch& sketch, const ContestFormat& /*format*/, Random& random) {
  Ripener(sketch, random).place(kRipe);
}

}  // namespace

constinit const std::array<Family, 12> kFamilies{{
    {"random", any_terrain, place<Ripe::kFew>, 6},
    {"open", open_terrain, place<Ripe::kFarthest>},
    {"scatter", scattered_terrain, place<Ripe::kFew>, 3},
    {"rooms", room_terrain, place<Ripe::kFew>},
    {"maze", maze_terrain, place<Ripe::kFew>},
    {"snake", snake_terrain, place<Ripe::kFarthest>},
    {"spiral", spiral_terrain, place<Ripe::kFarthest>},
    {"many-ripe", scattered_terrain, place<Ripe::kMany>, 2},
    {"all-ripe", any_terrain, place<Ripe::kAll>},
    {"none-ripe", any_terrain, place<Ripe::kNone>},
    {"sealed", any_terrain, place<Ripe::kFewAndOneSealed>, 3},
    {"longest", diagonal_terrain, place<Ripe::kFarthest>, 0},
}};

}  // namespace wayout::problems::tomato
