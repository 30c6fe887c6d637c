// The usual Fire solution, with a switch for each mistake. mistakes.hpp lists the forms of each.

#include <algorithm>

#include "problems/fire/blaze.hpp"
#include "problems/fire/fire.hpp"

namespace wayout::problems::fire {
namespace {

class Walker {
 public:
  Walker(const Model& model, const Sketch& sketch)
      : model_(model),
        sketch_(sketch),
        start_(sketch.position(static_cast<int>(sketch.cells.find(kStart)))),
        has_named_exit_(sketch.has(kExit)),
        minutes_(sketch.size(), kNever),
        blaze_(model, sketch, minutes_) {}

  Prediction run() {
    if (form(kAssumesFire) == 0 && !sketch_.has(kFire)) return {Prediction::Kind::kCrash};
    if (!has_named_exit_ && sketch_.on_border(start_)) {
      if (form(kMissesBorderStart) == 2) return Prediction::exactly(0);
      if (form(kMissesBorderStart) == 3) return Prediction::exactly(kNoEscape);
    }
    minutes_[entry(start_)] = 0;
    blaze_.light();
    if (form(kMissesBorderStart) == 1) minutes_[entry(start_)] = kNever;
    const Answer minutes = form(kDepthFirst) == 0 ? recurse({start_, 0}) : search();
    if (blaze_.mishap()) return {*blaze_.mishap()};
    const int error = int{is(kCountsAStepMore)} - int{is(kSkipsLastStep)};
    return Prediction::exactly(minutes == kNoEscape ? minutes : minutes + error);
  }

 private:
  [[nodiscard]] bool is(Slip slip) const { return model_.is(slip); }
  [[nodiscard]] int form(Slip slip) const { return model_.form(slip); }
  [[nodiscard]] bool checks_only_at_exit() const {
    return (model_.habits & kChecksOnlyAtExit) != 0 || form(kUnreachedIsBurnt) == 1;
  }
  [[nodiscard]] bool wraps() const { return form(kNegativeIndex) >= 2; }
  [[nodiscard]] int index(Position cell) const { return sketch_.index(wrapped(sketch_, cell)); }
  [[nodiscard]] int entry(Position cell) const {
    return form(kRowsAreOneList) % 2 == 0 ? index(cell) % sketch_.columns : index(cell);
  }

  [[nodiscard]] bool is_safe(Position cell, int minute) const {
    const int burns = blaze_.minute_of(index(cell));
    if (is(kUnreachedIsBurnt) && burns == kNever && (form(kUnreachedIsBurnt) == 0 || cell == start_))
      return false;
    if (is(kFireIsWalkable) && burns == 0) return true;
    if (is(kFirePerDequeue)) return burns == kNever;
    if (is(kFireLags) && burns != 0 && burns != kNever)
      return minute < burns + (form(kFireLags) == 0 ? burns : 2);
    const bool wins_tie = form(kWinsTies) == 0 || (form(kWinsTies) == 1 && sketch_.on_border(cell));
    return minute < burns + (wins_tie ? 1 : 0);
  }

  [[nodiscard]] bool leads_out(Visit from, Direction way) const {
    const Position next = moved(from.cell, way);
    if (has_named_exit_)
      return sketch_.at(next) == kExit && (form(kExitBurns) != 0 || is_safe(next, from.minute + 1));
    const bool is_upright = way <= Direction::kDown;
    const int missed = form(kMissesBorderStart);
    if (from.minute == 0 && (missed == 0 || missed == 1 || missed == (is_upright ? 4 : 5))) return false;
    if (form(kMissesAnEdge) == 1 + static_cast<int>(way)) return false;
    if (form(kMissesAnEdge) == 0 || wraps())
      return next.row >= sketch_.rows || next.column >= sketch_.columns;
    return !sketch_.contains(next);
  }

  [[nodiscard]] bool is_caught_leaving(Visit from) const {
    return is(kBurntWhileLeaving) && !is_safe(from.cell, from.minute + 1);
  }

  [[nodiscard]] bool escapes(Visit from) const {
    if (form(kBurntWhileLeaving) == 0 && is_caught_leaving(from)) return false;
    return std::ranges::any_of(kDirections, [&](Direction way) { return leads_out(from, way); }) &&
           (!checks_only_at_exit() || is_safe(from.cell, from.minute));
  }

  // Takes the next cell for the person if the program would.
  bool enters(Visit from, Direction way) {
    const Position next = moved(from.cell, way);
    const char cell = sketch_.at(wraps() ? wrapped(sketch_, next) : next);
    if (cell == kWall || cell == kExit || minutes_[entry(next)] != kNever || is_caught_leaving(from))
      return false;
    if (form(kMissesADirection) >= 4 && form(kMissesADirection) % 4 == static_cast<int>(way)) return false;
    if (cell == kFire && form(kOneFire) >= 2 && form(kOneFire) < 7 && !is(kFireIsWalkable)) return false;
    if (!checks_only_at_exit() && !is_safe(next, from.minute + 1)) return false;
    minutes_[entry(next)] = from.minute + 1;
    return true;
  }

  Answer search() {
    const bool picks_later = is(kPicksAnyExit) || is(kUnreachedIsAnExit);
    std::vector<Visit> queue{{start_, 0}};
    std::vector<int> clocks{0};  // what a program that miscounts has for each cell of the queue
    DriftingClock drifting;
    for (std::size_t head = 0, dequeues = 1; head < queue.size(); ++dequeues) {
      if (is(kDepthFirst))
        std::rotate(queue.begin() + static_cast<std::ptrdiff_t>(head), queue.end() - 1, queue.end());
      Visit here = queue[head];
      if (form(kRereadsTheSize) % 2 == 0) here.minute = drifting.minute_of_next(queue.size() - head);
      int clock = clocks[head++];
      if (blaze_.has_ended_the_loop(here.minute)) break;
      if (form(kFirePerDequeue) >= 2) blaze_.follow_a_dequeue();
      if (!picks_later && escapes(here)) {
        return 1 + (form(kMiscountsTime) == 0 ? static_cast<Answer>(dequeues) - 1
                    : is(kMiscountsTime)      ? clock
                                              : here.minute);
      }
      if (form(kFirePerDequeue) == 0) blaze_.follow_a_dequeue();
      for (const Direction way : model_.order) {
        if (!enters(here, way)) continue;
        queue.push_back({kept(model_, sketch_, moved(here.cell, way)), here.minute + 1});
        clocks.push_back(form(kMiscountsTime) == 1 ? static_cast<int>(clocks.size()) : ++clock);
      }
      if (form(kFirePerDequeue) == 1) blaze_.follow_a_dequeue();
      if (form(kReturnsInTheLoop) == 0) break;
    }
    return picks_later ? pick_from_the_border() : kNoEscape;
  }

  // For programs that fill a table and then read its border.
  [[nodiscard]] Answer pick_from_the_border() const {
    std::vector<Answer> found;
    for (int i = 0; i < sketch_.size(); ++i) {
      const bool counts_as_zero =
          is(kUnreachedIsAnExit) && minutes_[i] == kNever && sketch_.cells[i] == kFloor;
      const Visit visit{sketch_.position(i), counts_as_zero ? 0 : minutes_[i]};
      if (visit.minute != kNever && escapes(visit)) found.push_back(visit.minute + 1);
    }
    if (found.empty()) return kNoEscape;
    return std::array{std::ranges::min(found), found.front(), found.back(),
                      std::ranges::max(found)}[form(kPicksAnyExit) + 1];
  }

  Answer recurse(Visit here) {
    if (escapes(here)) return here.minute + 1;
    for (const Direction way : model_.order) {
      if (!enters(here, way)) continue;
      const Answer found = recurse({kept(model_, sketch_, moved(here.cell, way)), here.minute + 1});
      if (found != kNoEscape) return found;
    }
    return kNoEscape;
  }

  const Model& model_;
  const Sketch& sketch_;
  Position start_;
  bool has_named_exit_;
  std::vector<int> minutes_;
  Blaze blaze_;
};

Prediction predict_one(const Model& model, const Sketch& sketch) {
  if (model.form(kWinsTies) == 2) {
    const Prediction everywhere = predict_one(model.with(kWinsTies, 0), sketch);
    const bool ties_on_the_way = everywhere.low != predict_one(model.with(kWinsTies, 1), sketch).low;
    return ties_on_the_way ? Prediction{} : everywhere;
  }
  if (!model.is(kSwapsSides) || sketch.rows == sketch.columns) return Walker(model, sketch).run();
  if (model.form(kSwapsSides) == 1) return {Prediction::Kind::kCrash};
  Sketch as_read = sketch;
  std::swap(as_read.rows, as_read.columns);
  return Walker(model, as_read).run();
}

}  // namespace

std::vector<Prediction> predict(const Model& model, const Input& input) {
  std::vector<Prediction> predictions;
  for (const Sketch& sketch : input) predictions.push_back(predict_one(model, sketch));
  return predictions;
}

}  // namespace wayout::problems::fire
