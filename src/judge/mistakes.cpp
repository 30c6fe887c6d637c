#include "judge/mistakes.hpp"

#include <algorithm>

namespace wayout::judge {
namespace {

// clang-format off
constexpr std::array<Mistake, 31> kMistakes{{
    {Slip::kOneFire, "F01", "It keeps only one fire, but a map may have many: start the search from all of them.", 2},
    {Slip::kAssumesFire, "F02", "It assumes that there is a fire, but a map may have none.", 2},
    {Slip::kUnreachedIsBurnt, "F03", "It treats a cell that the fire never reaches as already burnt, but such a cell is safe forever.", 1},
    {Slip::kWinsTies, "F04", "It lets the person arrive together with the fire, or moves the person first, but the fire wins a tie.", 1},
    {Slip::kFireIsWalkable, "F05", "It lets the person walk on a fire's starting cell, probably because time 0 also means unvisited.", 3},
    {Slip::kMissesBorderStart, "F06", "It misses a start on the border, from which the person is out in one step.", 2},
    {Slip::kSkipsLastStep, "F07", "It does not count the last step, out of the grid, so its answers are one too small.", 1},
    {Slip::kBurntWhileLeaving, "F08", "It kills the person when fire enters the cell being left, but one may leave a cell in the minute it catches.", 2},
    {Slip::kFireThroughWalls, "F09", "It lets the fire pass through walls, as with Manhattan distance, but walls stop the fire too.", 1},
    {Slip::kDiagonalFire, "F10", "It spreads the fire diagonally, but fire moves only up, down, left and right.", 1},
    {Slip::kNegativeIndex, "F11", "A negative index wraps around to the far side of the map, as in Python: check that rows and columns are at least 0.", 4},
    {Slip::kTwoEdgesOnly, "F12", "It takes only the bottom and right edges as exits, but the top and left edges are exits too.", 1},
    {Slip::kFirePerDequeue, "F13", "It advances the fire for each dequeued cell, but the fire should advance once a minute.", 1, true},
    {Slip::kTimeIsDequeues, "F14", "It counts dequeued cells as the time, but the time is each cell's own distance from the start.", 2, true},
    {Slip::kDepthFirst, "F15", "It searches depth first (DFS) and takes the first exit found, but only a breadth-first search finds the nearest.", 2, true},
    {Slip::kSwapsSides, "F16", "It has rows and columns swapped when it reads the size line.", 2},
    {Slip::kExitBurns, "F17", "It lets the fire enter the exit, but the exit never burns.", 1},
    {Slip::kAddsOptima, "J01", "It adds the two prisoners' separate best costs, but a shared door is paid only once.", 1},
    {Slip::kLargerOptimum, "J02", "It takes the larger of the two prisoners' separate best costs, but each may need doors of their own.", 1},
    {Slip::kDoorThrice, "J03", "It counts a door at the meeting cell three times: subtract 2 there.", 1},
    {Slip::kSealedCounts, "J04", "It takes the minimum over sealed cells that nobody reaches, summing their -1 or 0 as a distance: skip unreached cells.", 2},
    {Slip::kSumOverflows, "J05", "Adding three infinities at a sealed cell overflows a 32-bit integer: skip unreached cells.", 1},
    {Slip::kWallsCount, "J06", "It includes wall cells in the minimum over meeting cells.", 3},
    {Slip::kNoWayRound, "J07", "It does not let the prisoners go round the outside, but they may leave by different ways and meet there.", 1},
    {Slip::kMeetsInDoorsOnly, "J08", "It tries only doors as meeting points, but the three may meet on floor or outside.", 1},
    {Slip::kPlainQueue, "J09", "It uses a plain FIFO BFS with a visited flag, which finds the fewest steps and not the fewest doors: use a 0-1 BFS.", 1, true},
    {Slip::kBorderDoorFree, "J10", "It opens a door on the border for free.", 3},
    {Slip::kPrisonerBlocks, "J11", "It treats a prisoner's cell ($) as not walkable.", 1},
    {Slip::kUnionOfPaths, "J12", "It takes the union of the two separately best paths, but a longer path may share more doors.", 1},
    {Slip::kOneThenOther, "J13", "It frees one prisoner optimally and then the other, but the best plan may be best for neither alone.", 3},
    {Slip::kStalePadding, "J14", "It does not clear the padding around the map between cases, so an earlier case's walls remain.", 1},
}};
// clang-format on

void add_orders(std::vector<Model>& models, Model model) {
  const auto first = model.order;
  do {
    models.push_back(model);
    std::ranges::next_permutation(model.order);
  } while (model.mistake->depends_on_order && model.order != first);
}

}  // namespace

std::span<const Mistake> mistakes() { return kMistakes; }

std::vector<Model> models_for(const ContestFormat& format) {
  std::vector<Model> models;
  for (const Mistake& mistake : kMistakes) {
    if (mistake.id.starts_with('J') != format.is_jailbreak()) continue;
    if (mistake.slip == Slip::kExitBurns && format.exits() == 0) continue;
    for (int form = 0; form < mistake.forms; ++form) {
      for (int habits = 0; habits < (format.is_jailbreak() ? 1 : 4); ++habits) {
        add_orders(models, {.mistake = &mistake,
                            .form = form,
                            .checks_only_at_exit = (habits & 1) != 0,
                            .fire_stops_at_person = (habits & 2) != 0});
      }
    }
  }
  return models;
}

std::vector<Model> plainest_models(const ContestFormat& format) {
  std::vector<Model> models = models_for(format);
  const auto same_mistake = [](const Model& a, const Model& b) { return a.mistake == b.mistake; };
  models.erase(std::unique(models.begin(), models.end(), same_mistake), models.end());
  return models;
}

std::vector<Prediction> predict(const Model& model, const Input& input) {
  if (model.mistake->id.starts_with('J')) return predict_jailbreak(model, input);
  std::vector<Prediction> predictions;
  for (const Sketch& sketch : input) predictions.push_back(predict_fire(model, sketch));
  return predictions;
}

}  // namespace wayout::judge
