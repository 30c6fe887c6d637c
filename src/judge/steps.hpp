// The steps of a hunt, a file each. They fill in the finding as they go.
#pragma once

#include "judge/examiner.hpp"
#include "judge/finding.hpp"
#include "judge/pool.hpp"

namespace wayout::judge {

/// Settles the format, and returns whether the hunt can go on. If it can, `fault` is any sample that failed.
Task<bool> try_samples(Examiner& examiner, Finding& finding);

/// Drops cases, rows and columns and simplifies cells while the input stays legal and the verdict stays the
/// same, until no single step helps or the stage ends. Small inputs are run briefly.
Task<Trial> shrink(Examiner& examiner, Trial fault);

/// Names the mistakes that the evidence singles out, and returns the model that fits best, named or not.
Task<Model> name_mistakes(Examiner& examiner, const std::vector<Sample>& samples, Finding& finding);

/// `trials` has each small map once.
Task<Done> name_without_a_model(Examiner& examiner, const std::vector<const Trial*>& trials,
                                Finding& finding);

/// Looks among tiny maps for a smaller failure, where shrinking has stalled.
Task<Done> find_tiny_failure(Examiner& examiner, const Model& model, Finding& finding);

// Each adds clues, and names any mistake that they prove.
Task<Done> add_small_clues(Examiner& examiner, Finding& finding);
Task<Done> add_size_clues(Examiner& examiner, Finding& finding);
/// `origin` is what the fault's input was made from, if it is a large one. Returns whether it plainly
/// hangs, or grows faster than the map.
Task<bool> add_growth_clues(Examiner& examiner, const LargeInput* origin, Finding& finding);

}  // namespace wayout::judge
