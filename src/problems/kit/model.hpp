// Common mistakes, each modelled as a switch on one plain solver for its problem.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

#include "problems/kit/sketch.hpp"

namespace wayout::problems {

struct Mistake {
  /// The switch in its problem's model.
  int slip;
  /// The problem's letter, and a number.
  std::string_view id;
  std::string_view sentence;
  /// How many forms of it are modelled.
  int forms = 1;
  /// Whether the order in which neighbours are tried changes what it prints.
  bool depends_on_order = false;
  /// A kind of cell that a format must have, or must lack, for it to be possible.
  char needs = kFloor;
  char lacks = '\0';
};

/// One that has no model, as a format's checker tells it from the output.
struct RemarkedMistake {
  /// Part of what the checker says.
  std::string_view remark;
  Mistake mistake;
};

/// One way of writing a program, with any number of mistakes.
class Model {
 public:
  static constexpr int kMostSlips = 32;

  std::array<Direction, 4> order = {Direction::kRight, Direction::kUp, Direction::kDown, Direction::kLeft};
  /// Ways of writing that are no mistake; the problem says what they mean.
  int habits = 0;

  /// From 0, or -1 if it does not make that mistake.
  [[nodiscard]] int form(int slip) const { return forms_[slip] - 1; }
  [[nodiscard]] bool is(int slip) const { return forms_[slip] != 0; }
  [[nodiscard]] Model with(int slip, int form) const {
    Model changed = *this;
    changed.forms_[slip] = static_cast<std::uint8_t>(form + 1);
    return changed;
  }
  [[nodiscard]] Model without(int slip) const { return with(slip, -1); }

  friend bool operator==(const Model&, const Model&) = default;

 private:
  std::array<std::uint8_t, kMostSlips> forms_{};
};

/// What a model prints for one case.
struct Prediction {
  enum class Kind : std::uint8_t {
    kBetween,  // `low` to `high`: a range where it depends on how ties are broken
    kCrash,
    kNoAnswer,  // its minimum is over nothing: a placeholder is printed, or it crashes
    kAnything,  // as after a read past an array's end
  };
  Kind kind = Kind::kBetween;
  Answer low = std::numeric_limits<Answer>::min();
  Answer high = kNoEscape;

  static Prediction exactly(Answer answer) { return {Kind::kBetween, answer, answer}; }

  [[nodiscard]] bool admits(Answer answer) const {
    constexpr Answer kLeastPlaceholder = 9999;
    if (kind == Kind::kNoAnswer) return answer < 0 || answer >= kLeastPlaceholder;
    return kind != Kind::kCrash && answer >= low && answer <= high;
  }
  [[nodiscard]] bool admits_crash() const { return kind != Kind::kBetween; }
};

}  // namespace wayout::problems
