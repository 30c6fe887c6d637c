// One search from the top left, with a switch for each mistake.

#include <algorithm>

#include "problems/kit/model_steps.hpp"
#include "problems/maze/maze.hpp"

namespace wayout::problems::maze {
namespace {

enum Slip : std::uint8_t {
  kSwapsSides,
  kDepthFirst,
  kCountsSteps,
  kOneTooMany,
  kPrintsTheFurthest,
  kCountsTheQueue,
  kOnlyOnward,
  kNegativeIndex,
  kDiagonal
};

void recurse(const Sketch& sketch, const ModelSteps& moves, int cell, std::vector<int>& steps) {
  for (const int next : moves.from(sketch, cell)) {
    if (steps[next] >= 0) continue;
    steps[next] = steps[cell] + 1;
    recurse(sketch, moves, next, steps);
  }
}

void use_a_stack(const Sketch& sketch, const ModelSteps& moves, std::vector<int>& steps) {
  for (std::vector<int> stack{0}; !stack.empty();) {
    const int cell = stack.back();
    stack.pop_back();
    for (const int next : moves.from(sketch, cell)) {
      if (steps[next] >= 0) continue;
      steps[next] = steps[cell] + 1;
      stack.push_back(next);
    }
  }
}

Prediction predict_one(const Model& model, const Sketch& sketch) {
  if (model.is(kSwapsSides) && sketch.rows != sketch.columns) return {Prediction::Kind::kCrash};
  const ModelSteps moves{model.order, model.is(kNegativeIndex), model.is(kDiagonal),
                         model.is(kOnlyOnward) ? kMissedWays[model.form(kOnlyOnward)] : 0};
  std::vector<int> steps(sketch.size(), -1);
  steps[0] = 0;
  std::vector<int> taken;
  if (!model.is(kDepthFirst)) taken = moves.spread(sketch, {0}, steps);
  if (model.form(kDepthFirst) == 0) recurse(sketch, moves, 0, steps);
  if (model.form(kDepthFirst) == 1) use_a_stack(sketch, moves, steps);
  // It then prints whatever its table began with.
  if (steps.back() < 0) return {Prediction::Kind::kBetween, -1, 1};
  std::int64_t answer = model.is(kPrintsTheFurthest) ? std::ranges::max(steps) : steps.back();
  if (model.is(kCountsTheQueue)) answer = std::ranges::find(taken, sketch.size() - 1) - taken.begin();
  return Prediction::exactly(answer + (model.is(kCountsSteps) ? 0 : 1) + (model.is(kOneTooMany) ? 1 : 0));
}

}  // namespace

// clang-format off
constinit const std::array<Mistake, 9> kMistakes{{
    {kSwapsSides, "M01", kSwapsSidesSentence},
    // By recursion, or with a stack.
    {kDepthFirst, "M02", kDepthFirstSentence, 2, true},
    {kCountsSteps, "M03", "It counts steps, but the answer counts cells, the first and the last among them."},
    {kOneTooMany, "M04", kOneTooManySentence},
    {kPrintsTheFurthest, "M05", "It prints the count of the last cell that it reached, and not that of the bottom right one."},
    {kCountsTheQueue, "M06", kCountsTheQueueSentence, 1, true},
    {kOnlyOnward, "M07", kOnlyOnwardSentence, kMissedWays.size()},
    {kNegativeIndex, "M08", kNegativeIndexSentence},
    {kDiagonal, "M09", kDiagonalSentence},
}};
// clang-format on

std::vector<Prediction> predict(const Model& model, const Input& input) {
  return predict_each<predict_one>(model, input);
}

}  // namespace wayout::problems::maze
