#include "problems/fire/blaze.hpp"

#include <algorithm>

namespace wayout::problems::fire {

std::vector<Position> Blaze::known_fires() const {
  std::vector<Position> fires = sketch_.find_all(kFire);
  if (fires.empty() && is(kAssumesFire))
    return {Position{}};  // the variables that should hold it are still 0
  if (form(kOneFire) >= 6) {
    fires.erase(std::ranges::unique(fires, {}, &Position::row).begin(), fires.end());
    return fires;
  }
  if (!fires.empty() && is(kOneFire)) return {form(kOneFire) % 2 == 0 ? fires.back() : fires.front()};
  return fires;
}

void Blaze::light() {
  const std::vector<Position> fires = known_fires();
  first_fires_ = fires.size();
  if (is(kFiresInTurn)) return spread_in_turn(fires);
  for (const Position fire : fires) {
    burns_[entry(sketch_.index(fire))] = 0;
    queue_.push_back({fire, 0});
  }
  if (is(kFirePerDequeue) || is(kFireWaits)) return;
  if (form(kFireRacesAhead) == 0) return spread_by_scanning();
  while (spread_one() && form(kReturnsInTheLoop) != 1) {
  }
}

void Blaze::spread_in_turn(const std::vector<Position>& fires) {
  for (const Position fire : fires) {
    if (form(kFiresInTurn) == 1) burns_[entry(sketch_.index(fire))] = 0;
  }
  for (const Position fire : fires) {
    const std::vector<int> before = burns_;
    if (form(kFiresInTurn) == 2) std::ranges::fill(burns_, kNever);
    burns_[entry(sketch_.index(fire))] = 0;
    queue_.push_back({fire, 0});
    while (spread_one()) {
    }
    for (int i = 0; i < sketch_.size(); ++i) burns_[i] = burns_[i] == kNever ? before[i] : burns_[i];
  }
}

// A cell that catches during a scan of the grid spreads in that same scan, if the scan has yet to come to it.
void Blaze::spread_by_scanning() {
  for (int minute = 0; head_ != queue_.size(); ++minute) {
    head_ = queue_.size();
    for (int i = 0; i < sketch_.size(); ++i) {
      if (burns_[i] != kNever && burns_[i] >= minute) spread_from({sketch_.position(i), minute});
    }
  }
}

void Blaze::follow_a_dequeue() {
  const int way = form(kFirePerDequeue);
  const std::size_t cells = way <= 2 ? queue_.size() - head_ : way == 3 ? 1 : first_fires_;
  for (std::size_t i = 0; i < cells; ++i) {
    if (!spread_one() && way == 5) mishap_ = Prediction::Kind::kCrash;
  }
}

bool Blaze::has_ended_the_loop(int minute) const {
  if (!is(kEndsWithTheFire)) return false;
  if (is(kFirePerDequeue)) return head_ == queue_.size();
  return queue_.empty() || minute + form(kEndsWithTheFire) > queue_.back().minute;
}

bool Blaze::spread_one() {
  if (head_ == queue_.size()) return false;
  Visit flame = queue_[head_++];
  if (form(kFireIsWalkable) == 1) flame.minute = burns_[sketch_.index(wrapped(sketch_, flame.cell))];
  if (is(kOneFlameAMinute))
    flame.minute = static_cast<int>((head_ - 1) / (form(kOneFlameAMinute) == 0 ? 1 : first_fires_));
  if (form(kRereadsTheSize) >= 1) flame.minute = drifting_.minute_of_next(queue_.size() - head_ + 1);
  if (form(kFireRacesAhead) == 1) flame.minute = 0;
  spread_from(flame);
  return true;
}

void Blaze::spread_from(Visit flame) {
  const int missing = form(kMissesADirection) / 4 == 1 ? -1 : form(kMissesADirection) % 4;
  for (const Direction way : model_.order) {
    if (static_cast<int>(way) != missing) ignite(moved(flame.cell, way), flame.minute + 1);
  }
  for (int corner = 0; is(kDiagonalFire) && corner < 4; ++corner)
    ignite({flame.cell.row + (corner & 2) - 1, flame.cell.column + (corner & 1) * 2 - 1}, flame.minute + 1);
}

bool Blaze::is_in_bounds(Position cell) {
  // A bit for each edge that is left out: top, bottom, left and right.
  constexpr std::array kSparedEdges{0, 1, 2, 4, 8, 5, 10, 15};
  const int spared = kSparedEdges[form(kFireSparesAnEdge) + 1];
  const int rows = form(kFireBoundsSwapped) >= 1 ? sketch_.columns : sketch_.rows;
  const int columns = form(kFireBoundsSwapped) % 2 == 0 ? sketch_.rows : sketch_.columns;
  const bool passes = cell.row >= (spared & 1) && cell.row < rows - (spared >> 1 & 1) &&
                      cell.column >= (spared >> 2 & 1) && cell.column < columns - (spared >> 3);
  if (passes && !sketch_.contains(cell)) mishap_ = Prediction::Kind::kAnything;
  return passes && sketch_.contains(cell);
}

void Blaze::ignite(Position cell, int minute) {
  const Position real = is(kNegativeIndex) ? wrapped(sketch_, cell) : cell;
  if (!is_in_bounds(real)) return;
  const int index = sketch_.index(real);
  const char kind = sketch_.cells[index];
  // With 0 for unvisited, the fire's own search comes back to where it began and gives it a later time.
  if (burns_[entry(index)] != kNever && (burns_[entry(index)] != 0 || form(kFireIsWalkable) < 1)) return;
  if ((kind == kWall || (kind == kExit && !is(kExitBurns))) && !is(kFireThroughWalls)) return;
  if (kind == kFire && form(kOneFire) / 2 == 2) return;
  if ((model_.habits & kFireStopsAtPerson) != 0 && walked_[index] != kNever) return;
  if ((model_.habits & kFireStopsAtStart) != 0 && kind == kStart) return;
  burns_[entry(index)] = minute;
  queue_.push_back({kept(model_, sketch_, cell), minute});
}

}  // namespace wayout::problems::fire
