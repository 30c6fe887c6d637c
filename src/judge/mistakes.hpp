// Common mistakes, each modelled as a switch on one plain solver for its problem.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "judge/sketch.hpp"

namespace wayout::judge {

enum class Slip : std::uint8_t {
  kOneFire,
  kAssumesFire,
  kUnreachedIsBurnt,
  kWinsTies,
  kFireIsWalkable,
  kMissesBorderStart,
  kSkipsLastStep,
  kBurntWhileLeaving,
  kFireThroughWalls,
  kDiagonalFire,
  kNegativeIndex,
  kTwoEdgesOnly,
  kFirePerDequeue,
  kTimeIsDequeues,
  kDepthFirst,
  kSwapsSides,
  kExitBurns,
  kAddsOptima,
  kLargerOptimum,
  kDoorThrice,
  kSealedCounts,
  kSumOverflows,
  kWallsCount,
  kNoWayRound,
  kMeetsInDoorsOnly,
  kPlainQueue,
  kBorderDoorFree,
  kPrisonerBlocks,
  kUnionOfPaths,
  kOneThenOther,
  kStalePadding,
};

struct Mistake {
  Slip slip;
  /// F for Fire or J for Jailbreak, and a number.
  std::string_view id;
  std::string_view sentence;
  /// How many forms of it are modelled.
  int forms;
  /// Whether the order in which neighbours are tried changes what it prints.
  bool depends_on_order = false;
};

std::span<const Mistake> mistakes();

/// One way of writing a program with a mistake.
struct Model {
  const Mistake* mistake;
  int form = 0;
  std::array<Direction, 4> order = {Direction::kRight, Direction::kUp, Direction::kDown, Direction::kLeft};
  // Two habits that are no mistake, but change what some Fire mistakes print.
  bool checks_only_at_exit = false;
  bool fire_stops_at_person = false;

  [[nodiscard]] bool is(Slip slip) const { return mistake->slip == slip; }
};

/// Every model for the format's problem, grouped by mistake, the plainest form first.
std::vector<Model> models_for(const ContestFormat& format);
std::vector<Model> plainest_models(const ContestFormat& format);

/// An answer as a number. For a format that prints a path, it is one more than the steps.
using Answer = std::int64_t;
inline constexpr Answer kNoEscape = std::numeric_limits<Answer>::max();
/// A word that is no answer at all.
inline constexpr Answer kGarbage = kNoEscape - 1;

/// What a model prints for one case.
struct Prediction {
  enum class Kind : std::uint8_t {
    kBetween,  // `low` to `high`: a range where it depends on how ties are broken
    kCrash,
    kNoAnswer,  // its minimum is over nothing: a placeholder is printed, or it crashes
  };
  Kind kind = Kind::kBetween;
  Answer low = std::numeric_limits<Answer>::min();
  Answer high = kNoEscape;

  static Prediction exactly(Answer answer) { return {Kind::kBetween, answer, answer}; }
  [[nodiscard]] bool admits(Answer answer) const {
    if (kind == Kind::kNoAnswer) return answer < 0 || answer >= 9999;
    return kind == Kind::kBetween && answer >= low && answer <= high;
  }
};

/// A prediction for each case. The maps must be small: the models are plain and slow.
std::vector<Prediction> predict(const Model& model, const Input& input);

Prediction predict_fire(const Model& model, const Sketch& sketch);
std::vector<Prediction> predict_jailbreak(const Model& model, const Input& input);

}  // namespace wayout::judge
