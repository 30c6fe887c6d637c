#include "judge/placing.hpp"

#include <algorithm>
#include <cstdlib>

#include "wayout/field.hpp"

namespace wayout::judge {
namespace {

class Placer {
 public:
  Placer(Sketch& sketch, Random& random) : sketch_(sketch), random_(random) {}

  void place_fire_problem(Placing placing, bool named_exit) {
    std::ranges::replace(sketch_.cells, kDoor, kFloor);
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
      put(kPerson, [&](int i) { return from_gap[i] == head_start; });
      if (placing == Placing::kFar) put(kFire, [&](int i) { return from_gap[i] == depth; });
      for (int i = 0; many_fires && i < sketch_.size(); ++i) {
        if (from_gap[i] > head_start && random_.chance(5)) sketch_.cells[i] = kFire;
      }
      // Only one of the many decides the answer, so a program that loses any is caught.
      if (placing == Placing::kManyFiresOneTie) put(kFire, [&](int i) { return from_gap[i] == head_start; });
      return;
    }
    const Position person = put(kPerson, [&](int i) {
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

  void place_jailbreak_problem(Placing placing) {
    if (placing == Placing::kFork && draw_fork()) return;
    if (placing == Placing::kFar) {
      seal_border(kWall);
      const std::vector<int> from_gap = steps_from(open_far_gap(kDoor));
      const int depth = std::ranges::max(from_gap);
      put(kPerson, [&](int i) { return from_gap[i] == depth; });
      put(kPerson, [&](int i) { return from_gap[i] > depth / 2; });
    } else {
      if (random_.chance(placing == Placing::kOnBorder ? 40 : 85))
        seal_border(random_.chance(50) ? kDoor : kWall);
      open_gaps(kDoor);
      put(kPerson, [&](int i) { return is_edge(i) == (placing == Placing::kOnBorder); });
      put(kPerson, [&](int i) { return placing == Placing::kOnBorder || !is_edge(i); });
      if (placing == Placing::kSealedRoom) wall_in(any_cell());
    }
    for (const Position prisoner : sketch_.find_all(kPerson)) make_reachable(prisoner);
  }

 private:
  [[nodiscard]] bool is_edge(int index) const { return sketch_.on_border(sketch_.position(index)); }
  [[nodiscard]] static bool is_mark(char cell) { return cell == kPerson || cell == kExit; }
  Position any_cell() { return sketch_.position(random_.below(sketch_.size())); }

  [[nodiscard]] std::vector<int> steps_from(Position cell) const {
    Map map = sketch_.to_map();
    map.clear_starts();
    map.set_floor(cell);
    map.add_start(cell);
    std::vector<int> steps(sketch_.size());
    steps_field(map, steps);
    return steps;
  }

  // Marks a random cell among those wanted, or any free one if there is none. A fire may find no room.
  template <class Wanted>
  Position put(char mark, Wanted&& wanted) {
    std::vector<int> choices;
    for (const bool choosy : {true, false}) {
      for (int i = 0; i < sketch_.size(); ++i) {
        if (!is_mark(sketch_.cells[i]) && (!choosy || wanted(i))) choices.push_back(i);
      }
      if (choices.empty()) continue;
      const Position cell = sketch_.position(random_.pick(choices));
      sketch_[cell] = mark;
      return cell;
    }
    return {};
  }

  void seal_border(char with) {
    for (int i = 0; i < sketch_.size(); ++i) {
      if (sketch_.cells[i] != kWall && is_edge(i)) sketch_.cells[i] = with;
    }
  }

  // Turns the walls on a straight line from a cell to the border into `with`, and returns the last cell.
  Position tunnel(Position cell, Direction way, char with) {
    for (;; cell = moved(cell, way)) {
      if (sketch_[cell] == kWall) sketch_[cell] = with;
      if (!sketch_.contains(moved(cell, way))) return cell;
    }
  }

  [[nodiscard]] int steps_out(Position cell, Direction way) const {
    return std::array{cell.row, sketch_.rows - 1 - cell.row, cell.column,
                      sketch_.columns - 1 - cell.column}[static_cast<int>(way)];
  }
  [[nodiscard]] Direction nearest_side(Position cell) const {
    return std::ranges::min(kDirections, {}, [&](Direction way) { return steps_out(cell, way); });
  }

  Position open_gaps(char with) {
    Position gap;
    for (int gaps = random_.between(1, 3); gaps > 0; --gaps) {
      const Direction way = random_.pick(kDirections);
      const Position inner = any_cell();
      gap = tunnel(moved(inner, way, std::max(steps_out(inner, way) - 1, 0)), way, with);
    }
    return gap;
  }

  // Opens the border as far as can be from the middle of the largest region that a few tries find.
  Position open_far_gap(char with) {
    std::vector<int> steps;
    std::int64_t reached = 0;
    for (int tries = 0; tries < 8 && 4 * reached <= sketch_.size(); ++tries) {
      const std::size_t open = sketch_.cells.find_first_not_of(kWall, sketch_.index(any_cell()));
      std::vector<int> trial =
          steps_from(sketch_.position(open == std::string::npos ? 0 : static_cast<int>(open)));
      const auto count = std::ranges::count_if(trial, [](int value) { return value >= 0; });
      if (count > reached) steps = std::move(trial);
      reached = std::max<std::int64_t>(reached, count);
    }
    int best = static_cast<int>(std::ranges::max_element(steps) - steps.begin());
    for (int i = 0, best_steps = -1; i < sketch_.size(); ++i) {
      if (steps[i] <= best_steps || steps_out(sketch_.position(i), nearest_side(sketch_.position(i))) > 2)
        continue;
      best = i;
      best_steps = steps[i];
    }
    return tunnel(sketch_.position(best), nearest_side(sketch_.position(best)), with);
  }

  void wall_in(Position cell) {
    if (sketch_[cell] == kWall) sketch_[cell] = kFloor;
    for (const Direction way : kDirections) {
      if (sketch_.contains(moved(cell, way)) && !is_mark(sketch_[moved(cell, way)]))
        sketch_[moved(cell, way)] = kWall;
    }
  }

  void make_reachable(Position prisoner) {
    const std::vector<int> steps = steps_from(prisoner);
    for (int i = 0; i < sketch_.size(); ++i) {
      if (steps[i] >= 0 && is_edge(i)) return;
    }
    tunnel(prisoner, random_.pick(kDirections), kDoor);
  }

  // Two prisoners share a corridor with a way out from its middle, and each may have a way of their own:
  //   ##+##    The doors on each stretch are drawn so that sharing, going alone and following
  //   P+.+P    the other all come close in cost.
  //   +###+
  bool draw_fork() {
    if (sketch_.rows < 3 || sketch_.columns < 5) return false;
    std::ranges::fill(sketch_.cells, kWall);
    const int deepest = std::min(sketch_.rows / 2, 6);
    const int own = random_.chance(60) ? deepest : random_.between(1, deepest);
    const Position fork{std::max(sketch_.rows - 1 - own - random_.below(2), 1),
                        (sketch_.columns - random_.below(2)) / 2};
    const auto draw_stretch = [&](Position from, Direction way, int length, int doors) {
      for (; length > 0; --length) {
        const bool is_door = random_.below(length) < doors;
        doors -= is_door ? 1 : 0;
        sketch_[from = moved(from, way)] = is_door ? kDoor : kFloor;
      }
    };
    sketch_[fork] = random_.chance(40) ? kDoor : kFloor;
    draw_stretch(fork, Direction::kUp, fork.row, own - random_.between(0, 2));
    for (const Direction side : {Direction::kLeft, Direction::kRight}) {
      const int reach = std::max(steps_out(fork, side) - 1, 1);
      const Position prisoner = moved(fork, side, reach);
      draw_stretch(fork, side, reach - 1, own / 2 + random_.pick(std::array{-1, 0, 0, 0, 1}));
      sketch_[prisoner] = kPerson;
      if (random_.chance(90))
        draw_stretch(prisoner, Direction::kDown, steps_out(prisoner, Direction::kDown), own);
    }
    return true;
  }

  Sketch& sketch_;
  Random& random_;
};

}  // namespace

void place_person_and_fires(Sketch& sketch, Placing placing, bool named_exit, Random& random) {
  Placer(sketch, random).place_fire_problem(placing, named_exit);
}

void place_prisoners(Sketch& sketch, Placing placing, Random& random) {
  Placer(sketch, random).place_jailbreak_problem(placing);
}

}  // namespace wayout::judge
