#include "judge/families.hpp"

#include <algorithm>

#include "judge/placing.hpp"
#include "judge/terrain.hpp"
#include "wayout/error.hpp"

namespace wayout::judge {
namespace {

Sketch any_terrain(int rows, int columns, Random& random) {
  constexpr std::array kTerrains{open_terrain,  scattered_terrain, scattered_terrain, mixed_terrain,
                                 mixed_terrain, room_terrain,      maze_terrain};
  return random.pick(kTerrains)(rows, columns, random);
}

constexpr std::array<Family, 19> kFamilies{{
    {"random", any_terrain, Placing::kAnywhere, true, true},
    {"open", open_terrain, Placing::kFar, true, true},
    {"scatter", scattered_terrain, Placing::kFar, true, true},
    {"rooms", room_terrain, Placing::kFar, true, true},
    {"maze", maze_terrain, Placing::kFar, true, true},
    {"wide-maze", wide_maze_terrain, Placing::kFar, true, true},
    {"snake", snake_terrain, Placing::kFar, true, true},
    {"upright-snake", upright_snake_terrain, Placing::kFar, true, true},
    {"spiral", spiral_terrain, Placing::kFar, true, true},
    {"diagonal", diagonal_terrain, Placing::kFar, true, true},
    {"border", any_terrain, Placing::kOnBorder, true, true},
    {"sealed", any_terrain, Placing::kSealedRoom, true, true},
    {"tie", any_terrain, Placing::kNearTie, true, false},
    {"no-fire", any_terrain, Placing::kNoFire, true, false},
    {"many-fires", scattered_terrain, Placing::kManyFires, true, false},
    {"many-fires-tie", scattered_terrain, Placing::kManyFiresOneTie, true, false},
    {"mixed", mixed_terrain, Placing::kAnywhere, false, true},
    {"doors", door_terrain, Placing::kAnywhere, false, true},
    {"fork", mixed_terrain, Placing::kFork, false, true},
}};

// Half the draws go to the families that are made to tell right from nearly right.
const Family& random_family(const ContestFormat& format, Random& random) {
  constexpr std::array<std::string_view, 4> kForFire{"tie", "tie", "tie", "random"};
  constexpr std::array<std::string_view, 4> kForJailbreak{"fork", "fork", "mixed", "sealed"};
  if (random.chance(50))
    return find_family(random.pick(format.is_jailbreak() ? kForJailbreak : kForFire), format);
  for (;;) {
    const Family& family = random.pick(kFamilies);
    if (family.suits(format)) return family;
  }
}

}  // namespace

std::span<const Family> families() { return kFamilies; }

const Family& find_family(std::string_view name, const ContestFormat& format) {
  std::string names;
  for (const Family& family : kFamilies) {
    if (!family.suits(format)) continue;
    if (family.name == name) return family;
    names.append(names.empty() ? "" : ", ").append(family.name);
  }
  throw InputError("there is no family '" + std::string(name) + "' for this problem; there are " + names);
}

Sketch generate(const ContestFormat& format, const Family& family, int rows, int columns, Random& random) {
  Sketch sketch = family.terrain(rows, columns, random);
  if (sketch.size() < format.people() + format.exits())
    throw InputError("a map of one cell has no room for a start and an exit");
  if (format.is_jailbreak()) {
    place_prisoners(sketch, family.placing, random);
  } else {
    place_person_and_fires(sketch, family.placing, format.exits() > 0, random);
  }
  return sketch;
}

Sketch random_sketch(const ContestFormat& format, int most, Random& random) {
  most = std::min(most, format.max_side);
  const bool thin = random.chance(15);
  const int least = std::max(format.min_side, most / 2);
  const int rows = thin ? random.between(format.min_side, std::min(most, 3)) : random.between(least, most);
  const int columns = random.chance(20) ? rows : random.between(least, most);
  const Family& family = random_family(format, random);
  Sketch sketch =
      generate(format, family, rows, std::max(columns, rows == 1 ? 1 + format.exits() : 1), random);
  if (random.chance(50)) std::ranges::reverse(sketch.cells);
  return random.chance(50) ? sketch.transposed() : sketch;
}

}  // namespace wayout::judge
