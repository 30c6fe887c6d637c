#pragma once

#include <cstdint>
#include <optional>

#include "judge/examiner.hpp"

namespace wayout::judge {

struct Finding {
  /// The smallest input found on which the program is wrong.
  std::optional<Trial> fault;
  const Mistake* mistake = nullptr;

  // The search, up to the first fault if there was one
  std::int64_t runs = 0;
  std::int64_t maps = 0;
  double seconds = 0;
  int large_inputs_tried = 0;
  int large_inputs = 0;
  /// The run that the budget ended, if it ended one.
  CutShort cut_short;
  /// No fault was found, but no run finished, or the last one seemed to hang on a small input.
  bool is_inconclusive = false;
};

/// Looks for a fault, then names and shrinks it.
Finding hunt(const TestSettings& settings);

}  // namespace wayout::judge
