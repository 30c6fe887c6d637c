// One search from every ripe tomato, with a switch for each mistake.

#include <algorithm>

#include "problems/kit/model_steps.hpp"
#include "problems/tomato/tomato.hpp"

namespace wayout::problems::tomato {
namespace {

enum Slip : std::uint8_t {
  kSwapsSides,
  kOneRipe,
  kEachInTurn,
  kNothingToDo,
  kAssumesRipe,
  kOneTooMany,
  kOneTooFew,
  kIgnoresTheUnripe,
  kEmptyIsUnripe,
  kThroughEmpty,
  kNegativeIndex,
  kDiagonal,
  kRipensInPlace,
  kNoRipeIsZero,
  kMarksOnLeaving,
};

// A tomato that ripens during a day's scan spreads in that same scan.
void scan_in_place(const Sketch& box, const ModelSteps& moves, std::vector<int>& days) {
  for (int day = 1; std::ranges::contains(days, day - 1); ++day) {
    for (int cell = 0; cell < box.size(); ++cell) {
      if (days[cell] < 0) continue;
      for (const int next : moves.from(box, cell)) days[next] = days[next] < 0 ? day : days[next];
    }
  }
}

// A tomato joins the queue again for each later day that it is given before it first leaves.
void mark_on_leaving(const Sketch& box, const ModelSteps& moves, const std::vector<int>& ripe,
                     bool days_are_queued, std::vector<int>& days) {
  std::vector<bool> has_left(box.size());
  std::vector<std::pair<int, int>> queue(ripe.size());
  std::ranges::transform(ripe, queue.begin(), [](int cell) { return std::pair(cell, 0); });
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int cell = queue[head].first;
    if (has_left[cell] && !days_are_queued) continue;
    has_left[cell] = true;
    const int day = (days_are_queued ? queue[head].second : days[cell]) + 1;
    for (const int next : moves.from(box, cell)) {
      if (has_left[next] || box.cells[next] == kFire || days[next] == day) continue;
      days[next] = day;
      queue.emplace_back(next, day);
    }
  }
}

std::vector<int> ripening_days(const Model& model, Sketch box, std::vector<int> ripe) {
  std::vector<int> days(box.size(), -1);
  for (const int cell : ripe) days[cell] = 0;
  if (model.is(kThroughEmpty)) std::ranges::replace(box.cells, kWall, kFloor);
  const ModelSteps moves{
      .order = model.order, .wraps = model.is(kNegativeIndex), .has_diagonals = model.is(kDiagonal)};
  if (model.is(kOneRipe) && !ripe.empty()) ripe = {model.form(kOneRipe) == 0 ? ripe.back() : ripe.front()};
  if (model.is(kRipensInPlace)) {
    scan_in_place(box, moves, days);
  } else if (model.is(kMarksOnLeaving)) {
    mark_on_leaving(box, moves, ripe, model.form(kMarksOnLeaving) == 1, days);
  } else if (model.is(kEachInTurn)) {
    for (const int cell : ripe) moves.spread(box, {cell}, days);
  } else {
    moves.spread(box, ripe, days);
  }
  return days;
}

Prediction predict_one(const Model& model, const Sketch& box) {
  std::vector<int> ripe;
  for (const Position cell : box.find_all(kFire)) ripe.push_back(box.index(cell));
  if ((model.is(kSwapsSides) && box.rows != box.columns) || (model.is(kAssumesRipe) && ripe.empty()))
    return {Prediction::Kind::kCrash};
  if (model.is(kNoRipeIsZero) && ripe.empty()) return Prediction::exactly(0);
  if (model.is(kNothingToDo) && !box.has(kFloor))
    return Prediction::exactly(model.form(kNothingToDo) == 0 ? kNoEscape : 1);
  const std::vector<int> days = ripening_days(model, box, ripe);
  for (int cell = 0; cell < box.size() && !model.is(kIgnoresTheUnripe); ++cell) {
    if (box.cells[cell] == kWall ? model.is(kEmptyIsUnripe) : days[cell] < 0)
      return Prediction::exactly(kNoEscape);
  }
  const int last = std::ranges::max(days);
  const auto slips = [&](Slip slip) {
    return model.is(slip) && (last != 0 || model.form(slip) == 0) ? 1 : 0;
  };
  const int answer = last + slips(kOneTooMany) - slips(kOneTooFew);
  return Prediction::exactly(answer == -1 ? kNoEscape : answer);
}

}  // namespace

// A comment gives the forms of the mistake below it, in order.
// clang-format off
constinit const std::array<Mistake, 15> kMistakes{{
    {kSwapsSides, "T01", kSwapsSidesSentence},
    // The last or the first.
    {kOneRipe, "T02", "It spreads from only one ripe tomato, but all of them spread at once: put them all in the queue first.", 2},
    {kEachInTurn, "T03", "It searches from each ripe tomato in turn, so a tomato keeps the day of the first and not of the nearest: put them all in one queue first."},
    // It prints -1, or 1.
    {kNothingToDo, "T04", "It does not print 0 when every tomato is ripe already.", 2},
    {kAssumesRipe, "T05", "It assumes that some tomato is ripe, but none need be."},
    // Always, or unless the answer is 0.
    {kOneTooMany, "T06", "It counts one day too many, as when ripe tomatoes start at 1 and that is not taken off.", 2},
    {kOneTooFew, "T07", "It counts one day too few.", 2},
    {kIgnoresTheUnripe, "T08", "It does not look for tomatoes that never ripen, but then the answer is -1."},
    {kEmptyIsUnripe, "T09", "It takes an empty place (-1) for a tomato that never ripens."},
    {kThroughEmpty, "T10", "It spreads through empty places (-1), but they stop the ripening."},
    {kNegativeIndex, "T11", kNegativeIndexSentence},
    {kDiagonal, "T12", kDiagonalSentence},
    {kRipensInPlace, "T13", "A tomato that has just ripened spreads on the same day, because the box is changed while it is scanned."},
    {kNoRipeIsZero, "T14", "It prints 0 when no tomato is ripe, but then none ever ripens, and the answer is -1."},
    // Days are kept in a table, or in the queue.
    {kMarksOnLeaving, "T15", "It marks a tomato only when it leaves the queue, so a neighbour of the same day gives it a later one: mark it when it joins.", 2, true},
}};
// clang-format on

std::vector<Prediction> predict(const Model& model, const Input& input) {
  return predict_each<predict_one>(model, input);
}

}  // namespace wayout::problems::tomato
