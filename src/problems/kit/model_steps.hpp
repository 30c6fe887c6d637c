// How a model steps from a cell, with the slips that any search on a grid allows.
#pragma once

#include <vector>

#include "problems/kit/model.hpp"

namespace wayout::problems {

struct ModelSteps {
  std::array<Direction, 4> order = kDirections;
  /// Whether row or column -1 is the last one, as in Python.
  bool wraps = false;
  bool has_diagonals = false;
  /// A bit for each Direction that is never taken.
  unsigned missed = 0;

  /// The cells that are one step away and no wall.
  [[nodiscard]] std::vector<int> from(const Sketch& sketch, int index) const {
    std::vector<int> found;
    const auto add = [&](Position next) {
      if (wraps)
        next = {next.row < 0 ? sketch.rows - 1 : next.row,
                next.column < 0 ? sketch.columns - 1 : next.column};
      if (sketch.at(next) != kWall) found.push_back(sketch.index(next));
    };
    const Position cell = sketch.position(index);
    for (const Direction way : order) {
      if ((missed >> static_cast<int>(way) & 1) == 0) add(moved(cell, way));
    }
    for (int corner = 0; has_diagonals && corner < 4; ++corner)
      add({cell.row + corner / 2 * 2 - 1, cell.column + corner % 2 * 2 - 1});
    return found;
  }

  /// A breadth-first search into the cells whose `steps` are -1. Returns them in the order in which it took
  /// them.
  std::vector<int> spread(const Sketch& sketch, std::vector<int> queue, std::vector<int>& steps) const {
    for (std::size_t head = 0; head < queue.size(); ++head) {
      for (const int next : from(sketch, queue[head])) {
        if (steps[next] >= 0) continue;
        steps[next] = steps[queue[head]] + 1;
        queue.push_back(next);
      }
    }
    return queue;
  }
};

/// For a model whose cases have nothing to do with each other.
template <Prediction (*kPredict)(const Model&, const Sketch&)>
std::vector<Prediction> predict_each(const Model& model, const Input& input) {
  std::vector<Prediction> predictions;
  for (const Sketch& sketch : input) predictions.push_back(kPredict(model, sketch));
  return predictions;
}

inline constexpr std::string_view kDepthFirstSentence =
    "It searches depth first (DFS) and keeps the first way that it finds to each cell, but only a "
    "breadth-first search finds the quickest.";
inline constexpr std::string_view kCountsTheQueueSentence =
    "It counts the cells that pass through the queue as the time, but the time is each cell's own distance "
    "from the start.";
inline constexpr std::string_view kSwapsSidesSentence =
    "It has rows and columns swapped when it reads the size line.";
inline constexpr std::string_view kNegativeIndexSentence =
    "A negative index wraps around to the far side of the map, as in Python: check that rows and columns are "
    "at least 0.";
inline constexpr std::string_view kReturnsInTheLoopSentence =
    "A search ends after its first cell, as when a return is indented into the loop.";
inline constexpr std::string_view kOneTooManySentence =
    "It counts one step too many, so its answers are one too large.";
inline constexpr std::string_view kOnlyOnwardSentence =
    "It does not step in all four directions, but the best way may have to go up or left.";
inline constexpr std::string_view kDiagonalSentence =
    "It steps diagonally too, but moves are only up, down, left and right.";

/// By form: up and left, or just one of them.
inline constexpr std::array<unsigned, 3> kMissedWays{0b101, 0b001, 0b100};

}  // namespace wayout::problems
