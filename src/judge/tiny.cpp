// Shrinking changes one thing at a time, and can stall far from the least failure. This starts afresh.

#include <algorithm>

#include "judge/steps.hpp"

namespace wayout::judge {
namespace {

constexpr int kLargestTiny = 25;
constexpr int kDrawsForEachCell = 200;
constexpr int kMostRunsForAShape = 3;
// A failure this small is easy to read, and worth no runs that are made blindly.
constexpr int kSmallEnough = 12;

std::optional<Sketch> random_cells(const ContestFormat& format, int rows, int columns, Random& random) {
  Sketch sketch(rows, columns, kFloor);
  for (char& cell : sketch.cells) {
    const char drawn = random.pick(std::array{kFloor, kFloor, kWall, kWall, kWall, kFire, kDoor, kDoor});
    cell = format.grammar.has(drawn) ? drawn : kFloor;
  }
  const InputLimits& limits = format.limits;
  for (const auto& [mark, count] :
       {std::pair{kStart, limits.starts}, {kPrisoner, limits.prisoners}, {kExit, limits.exits}}) {
    for (int i = 0; i < count; ++i) sketch.cells[random.below(sketch.size())] = mark;
  }
  return is_legal(sketch, format) ? std::optional(std::move(sketch)) : std::nullopt;
}

}  // namespace

Task<Done> find_tiny_failure(Examiner& examiner, const Model& model, Finding& finding) {
  const ContestFormat& format = examiner.format();
  Trial& best = *finding.fault;
  const auto is_smaller = [&](const Trial& trial) {
    return trial.verdict == best.verdict && total_cells(trial.input) < total_cells(best.input);
  };
  const std::int64_t before = total_cells(best.input);
  const Trial* least = &best;
  for (const Trial& trial : examiner.small_trials()) {
    if (is_smaller(trial) && total_cells(trial.input) < total_cells(least->input)) least = &trial;
  }
  if (least != &best) {
    // A remembered trial has only the start of its output.
    Trial again = co_await examiner.attempt_briefly(least->input);
    if (is_smaller(again)) best = std::move(again);
  }
  Random random(examiner.settings().seed);
  const bool has_guide = explains(model, best, format);
  for (int cells = 1; cells <= kLargestTiny && (has_guide || total_cells(best.input) > kSmallEnough);
       ++cells) {
    for (int rows = 1; rows <= cells && cells < total_cells(best.input); ++rows) {
      int runs = 0;
      for (int draws = cells % rows == 0 ? kDrawsForEachCell * cells : 0;
           draws > 0 && runs < kMostRunsForAShape; --draws) {
        if (!examiner.has_time() || cells >= total_cells(best.input)) break;
        const std::optional<Sketch> sketch = random_cells(format, rows, cells / rows, random);
        if (!sketch) continue;
        Input input(1, *sketch);
        if (has_guide &&
            could_agree(format.problem.predict(model, input), format.problem.predict({}, input), format))
          continue;
        ++runs;
        Trial trial = co_await examiner.attempt_briefly(std::move(input));
        if (is_smaller(trial)) best = std::move(trial);
      }
    }
  }
  if (total_cells(best.input) < before) best = co_await shrink(examiner, best);
  co_return {};
}

}  // namespace wayout::judge
