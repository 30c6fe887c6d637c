#include <algorithm>

#include "problems/fire/fire.hpp"
#include "problems/kit/placer.hpp"
#include "problems/kit/terrain.hpp"

namespace wayout::problems::fire {
namespace {

enum class Placing : std::uint8_t {
  kAnywhere,
  kFar,
  kNearTie,
  kNoFire,
  kManyFires,
  kManyFiresOneTie,
  kOnBorder,
  kSealedRoom,
  kLongest,
  kLongestWithNoChase,
  kUnwalled,
  kInferno
};

class FirePlacer : public Placer {
 public:
  using Placer::Placer;

  void place(Placing placing, bool named_exit) {
    std::ranges::replace(sketch_.cells, kDoor, kFloor);
    if (placing == Placing::kLongest || placing == Placing::kLongestWithNoChase)
      return place_at_the_far_end(placing, named_exit);
    if (placing == Placing::kUnwalled || placing == Placing::kInferno)
      return place_in_the_open(placing, named_exit);
    const bool many_fires = placing == Placing::kManyFires || placing == Placing::kManyFiresOneTie;
    const bool one_far_gap = placing == Placing::kFar || many_fires;
    const bool sealed = one_far_gap || random_.chance(70);
    if (sealed) seal_border(kWall);
    const Position gap = one_far_gap ? open_far_gap(kFloor) : open_gaps(kFloor);
    if (named_exit) sketch_[gap] = kExit;
    const std::vector<int> from_gap = steps_from(gap);
    const int depth = std::ranges::max(from_gap);
    if (one_far_gap) {
      // The person starts deep inside and the fires deeper still, so that the whole map must be searched.
      const int head_start = placing == Placing::kFar ? depth * random_.between(75, 95) / 100 : depth / 2;
      put(kStart, [&](int i) { return from_gap[i] == head_start; });
      if (placing == Placing::kFar) put(kFire, [&](int i) { return from_gap[i] == depth; });
      for (int i = 0; many_fires && i < sketch_.size(); ++i) {
        if (from_gap[i] > head_start && random_.chance(5) && !is_mark(sketch_.cells[i]))
          sketch_.cells[i] = kFire;
      }
      // Only one of the many decides the answer, so a program that loses any is caught.
      if (placing == Placing::kManyFiresOneTie) put(kFire, [&](int i) { return from_gap[i] == head_start; });
      return;
    }
    const Position person = put(kStart, [&](int i) {
      return placing == Placing::kOnBorder ? is_edge(i) : from_gap[i] > 0 && !is_edge(i);
    });
    if (placing == Placing::kNearTie) {
      const int wanted = from_gap[sketch_.index(person)] + random_.between(-1, 2);
      put(kFire, [&](int i) { return from_gap[i] == wanted; });
    }
    const int more_fires = placing == Placing::kNoFire    ? 0
                           : placing == Placing::kNearTie ? random_.below(5) / 3
                                                          : random_.below(4);
    for (int i = 0; i < more_fires; ++i) put(kFire, [](int) { return true; });
    if (placing == Placing::kSealedRoom) wall_in(random_.chance(25) ? person : any_cell());
  }

 private:
  // With no chase, the walk outlasts whatever too small a number stands for a cell that never burns.
  void place_at_the_far_end(Placing placing, bool named_exit) {
    seal_border(kWall);
    const Position gap = open_far_gap(kFloor);
    if (named_exit) sketch_[gap] = kExit;
    const std::vector<int> from_gap = steps_from(gap);
    const int depth = std::ranges::max(from_gap);
    put(kStart, [&](int i) { return from_gap[i] == depth - 1; });
    if (placing == Placing::kLongest) put(kFire, [&](int i) { return from_gap[i] == depth; });
    // The corners are sealed off.
    if (placing != Placing::kLongest && sketch_.cells.front() == kWall) sketch_.cells.front() = kFire;
  }

  // No wall keeps a search from the last row and column. An inferno has every other cell alight but near the
  // top, which fills a queue as far as it can be.
  void place_in_the_open(Placing placing, bool named_exit) {
    const Position middle{sketch_.rows / 2, sketch_.columns / 2};
    for (int i = 0; placing == Placing::kInferno && i < sketch_.size(); ++i) {
      const Position cell = sketch_.position(i);
      if (cell.row > sketch_.rows / 20 + 4 && (cell.row + cell.column) % 2 == 0) sketch_[cell] = kFire;
    }
    sketch_.cells.back() = kFire;
    const Position start = placing == Placing::kInferno ? Position{sketch_.rows / 40, middle.column} : middle;
    sketch_[start] = kStart;
    if (named_exit) put(kExit, [](int i) { return i == 0; });
  }
};

template <Placing kPlacing>
void place(Sketch& sketch, const ContestFormat& format, Random& random) {
  FirePlacer(sketch, random).place(kPlacing, format.limits.exits > 0);
}

}  // namespace

constinit const std::array<Family, 20> kFamilies{{
    {"random", any_terrain, place<Placing::kAnywhere>, 5},
    {"open", open_terrain, place<Placing::kFar>},
    {"scatter", scattered_terrain, place<Placing::kFar>},
    {"rooms", room_terrain, place<Placing::kFar>},
    {"maze", maze_terrain, place<Placing::kFar>},
    {"wide-maze", wide_maze_terrain, place<Placing::kFar>},
    {"snake", snake_terrain, place<Placing::kFar>},
    {"upright-snake", upright_snake_terrain, place<Placing::kFar>},
    {"spiral", spiral_terrain, place<Placing::kFar>},
    {"diagonal", diagonal_terrain, place<Placing::kFar>},
    {"border", any_terrain, place<Placing::kOnBorder>},
    {"sealed", any_terrain, place<Placing::kSealedRoom>},
    {"tie", any_terrain, place<Placing::kNearTie>, 13},
    {"no-fire", any_terrain, place<Placing::kNoFire>},
    {"many-fires", scattered_terrain, place<Placing::kManyFires>},
    {"many-fires-tie", scattered_terrain, place<Placing::kManyFiresOneTie>},
    {"longest", diagonal_terrain, place<Placing::kLongest>, 0},
    {"longest-safe", diagonal_terrain, place<Placing::kLongestWithNoChase>, 0},
    {"unwalled", open_terrain, place<Placing::kUnwalled>},
    {"inferno", open_terrain, place<Placing::kInferno>, 0},
}};

}  // namespace wayout::problems::fire
