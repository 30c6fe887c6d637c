#pragma once

#include "problems/kit/model_steps.hpp"

namespace wayout::problems::fire {

enum Slip : std::uint8_t {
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
  kMissesAnEdge,
  kFirePerDequeue,
  kMiscountsTime,
  kDepthFirst,
  kSwapsSides,
  kExitBurns,
  kEndsWithTheFire,
  kUnreachedIsAnExit,
  kFireBoundsSwapped,
  kFireSparesAnEdge,
  kFireWaits,
  kReturnsInTheLoop,
  kOneFlameAMinute,
  kFiresInTurn,
  kMissesADirection,
  kFireRacesAhead,
  kPicksAnyExit,
  kCountsAStepMore,
  kRowsAreOneList,
  kRereadsTheSize,
  kFireLags,
};

/// Habits that are no mistake, but change what some mistakes print.
enum Habit : std::uint8_t {
  kChecksOnlyAtExit = 1,
  kFireStopsAtPerson = 2,
  kFireStopsAtStart = 4,
  kHabits = 6
};

// A comment gives the forms of the mistake below it, in order.
// clang-format off
inline constexpr std::array<Mistake, 32> kMistakes{{
    // The last or the first. The others are floor (0, 1), block the person (2, 3), or block both (4, 5).
    // Or the first of each row, where the others block the person (6) or are floor (7).
    {kOneFire, "F01", "It keeps only one fire, or one in each row, but a map may have many: start the search from all of them.", 8},
    // It crashes, or puts a fire at 0,0.
    {kAssumesFire, "F02", "It assumes that there is a fire, but a map may have none.", 2},
    // Everywhere, or only for a start on the doorstep.
    {kUnreachedIsBurnt, "F03", "It treats a cell that the fire never reaches as already burnt, but such a cell is safe forever.", 2},
    // Everywhere, on the border only, or everywhere with its count spoilt by a cell that has burnt.
    {kWinsTies, "F04", "It lets the person arrive together with the fire, or moves the person first, but the fire wins a tie.", 3},
    // And the fire's search comes back, reading times from its table (1) or its queue (2).
    {kFireIsWalkable, "F05", "It lets the person walk on a fire's starting cell, probably because time 0 also means unvisited.", 3},
    // It walks on, and may come back (1); prints 0; finds no way; misses only rows (4) or columns (5).
    {kMissesBorderStart, "F06", "It misses a start on the border, from which the person is out in one step.", 6, false, kFloor, kExit},
    {kSkipsLastStep, "F07", "It does not count the last step, so its answers are one too small."},
    // On the step out too, or not.
    {kBurntWhileLeaving, "F08", "It kills the person when fire enters the cell being left, but one may leave a cell in the minute it catches.", 2},
    {kFireThroughWalls, "F09", "It lets the fire pass through walls, as with Manhattan distance, but walls stop the fire too."},
    {kDiagonalFire, "F10", "It spreads the fire diagonally, but fire moves only up, down, left and right."},
    // For the fire, or for both (2, 3). Odd forms reduce the coordinates.
    {kNegativeIndex, "F11", kNegativeIndexSentence, 4},
    // The top and the left, or any one.
    {kMissesAnEdge, "F12", "It does not take every edge as an exit, but the top, bottom, left and right all are.", 5, false, kFloor, kExit},
    // Its whole front: before the person steps, after, or first of all (2). One cell (3). As many cells as
    // there were fires (4), even from an empty queue (5).
    {kFirePerDequeue, "F13", "It advances the fire for each dequeued cell, but the fire should advance once a minute.", 6, true},
    // Cells dequeued, cells enqueued, or a count that also rises from sibling to sibling.
    {kMiscountsTime, "F14", kCountsTheQueueSentence, 3, true},
    // By recursion, or with a stack.
    {kDepthFirst, "F15", kDepthFirstSentence, 2, true},
    // Read by the character, the cells fall into other rows. Read by the line, an index runs off the end.
    {kSwapsSides, "F16", kSwapsSidesSentence, 2},
    // And so closes it, or only passes through it.
    {kExitBurns, "F17", "It lets the fire enter the exit, but the exit never burns.", 2, false, kExit},
    // Tested before or after the fire spreads.
    {kEndsWithTheFire, "F18", "Its loop ends when the fire has nowhere left to spread, but the person must walk on after that.", 2},
    {kUnreachedIsAnExit, "F19", "It takes a border cell that the person never reached as reached at once, because 0 also means unreached in its table.", 1, false, kFloor, kExit},
    // For the column, the row, or both.
    {kFireBoundsSwapped, "F20", "The fire's bounds check mixes up rows and columns, which goes wrong on maps that are not square.", 3},
    {kFireSparesAnEdge, "F21", "The fire never spreads into the cells of some edge of the map: a bounds check is off by one.", 7},
    {kFireWaits, "F22", "The fire does not spread while the person walks, but it must advance once every minute."},
    // The person's, or the fire's.
    {kReturnsInTheLoop, "F23", kReturnsInTheLoopSentence, 2},
    // One, or as many as there were fires.
    {kOneFlameAMinute, "F24", "Only a fixed number of burning cells spread each minute, but the whole front of the fire must.", 2, true},
    // The first to come keeps a cell, passing the other fires or not (1); or the last does (2).
    {kFiresInTurn, "F25", "It searches from each fire in turn, so a cell keeps the time of some fire and not of the nearest: put them all in one queue first.", 3},
    // Four each for the fire, the person, and both.
    {kMissesADirection, "F26", "It never steps in one of the four directions: check the table of steps and its loop.", 12},
    // During a scan of the grid, or to the very end.
    {kFireRacesAhead, "F27", "The fire spreads several cells in one minute, because cells that have just caught spread at once.", 2},
    // The first, the last, or the furthest.
    {kPicksAnyExit, "F28", "It prints the time of some reachable border cell, and not the least of them.", 3, false, kFloor, kExit},
    {kCountsAStepMore, "F29", kOneTooManySentence},
    // The person's table, the fire's, or both.
    {kRowsAreOneList, "F30", "All rows of a table are one and the same list, as with [[0] * C] * R in Python: make a new list for each row.", 3},
    // The person's loop, the fire's, or both.
    {kRereadsTheSize, "F31", "The loop over one minute's cells reads the queue's size again as it changes: take the size once, before the loop.", 3, true},
    // At half speed, or two minutes late.
    {kFireLags, "F32", "Its fire falls behind by more than a tie: it must spread a cell every minute, from minute 0.", 2},
}};

inline constexpr std::array<RemarkedMistake, 4> kPathMistakes{{
    {"read backwards", {-1, "F33", "It prints its path backwards: a path that is traced from the exit must be reversed."}},
    {"swapped, it would work", {-1, "F34", "Its letters do not match its steps: check U, D, L and R against the table of steps."}},
    {"a shortest way", {-1, "F35", "Its path is not a shortest one, and the detour meets a monster: trace it through the parents of a breadth-first search."}},
    {"but its path has", {-1, "F36", "The length that it prints is not that of its path: count the steps, and not the cells."}},
}};
// clang-format on
static_assert(kMistakes.size() <= Model::kMostSlips);

}  // namespace wayout::problems::fire
