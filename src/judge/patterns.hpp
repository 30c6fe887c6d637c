// Clues that are counted from runs already made, one on each small map.
#pragma once

#include <vector>

#include "judge/finding.hpp"

namespace wayout::judge {

/// A pattern is reported on no fewer runs than this on either side of it.
inline constexpr int kLeastRuns = 4;

using Trials = std::vector<const Trial*>;

/// What the maps that it fails on share, and what its wrong answers do.
void add_patterns(const Trials& trials, Finding& finding);

/// With many faults at once, no trait parts the failures from the passes. Those on which it fails most are
/// where to start.
void add_failures_by_trait(const Trials& trials, Finding& finding);

}  // namespace wayout::judge
