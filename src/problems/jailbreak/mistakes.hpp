#pragma once

#include "problems/kit/model_steps.hpp"

namespace wayout::problems::jailbreak {

enum Slip : std::uint8_t {
  kAddsOptima,
  kLargerOptimum,
  kWrongRefund,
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
  kMeetsOnFloorOnly,
  kMeetsAtPartiesOnly,
  kReturnsInTheLoop,
};

// A comment gives the forms of the mistake below it, in order.
// clang-format off
inline constexpr std::array<Mistake, 17> kMistakes{{
    {kAddsOptima, "J01", "It adds the two prisoners' separate best costs, but a shared door is paid only once."},
    {kLargerOptimum, "J02", "It takes the larger of the two prisoners' separate best costs, but each may need doors of their own."},
    // It subtracts 0, 1 or 3.
    {kWrongRefund, "J03", "It does not count a door at the meeting cell exactly once: all three have paid for it, so subtract 2 there.", 3},
    // Unreached is -1 or 0 (odd forms). Sealed doors count too (0, 1), or only sealed floor does (2, 3), or only they do.
    {kSealedCounts, "J04", "It takes the minimum over sealed cells that nobody reaches, summing their -1 or 0 as a distance: skip unreached cells.", 6},
    {kSumOverflows, "J05", "Adding three infinities at a sealed cell overflows a 32-bit integer: skip unreached cells."},
    // Unreached is -1, 0, or an infinity that overflows.
    {kWallsCount, "J06", "It includes wall cells in the minimum over meeting cells.", 3},
    {kNoWayRound, "J07", "It does not let the prisoners go round the outside, but they may leave by different ways and meet there."},
    {kMeetsInDoorsOnly, "J08", "It tries only doors as meeting points, or skips cells with a count of 0 as unreached, but the three may meet outside or in a prisoner's room."},
    {kPlainQueue, "J09", "It uses a plain FIFO BFS with a visited flag, which finds the fewest steps and not the fewest doors: use a 0-1 BFS.", 1, true},
    // For all; for the helper; and that with no way round the outside.
    {kBorderDoorFree, "J10", "It opens a door on the border for free.", 3},
    {kPrisonerBlocks, "J11", "It treats a prisoner's cell ($) as not walkable."},
    {kUnionOfPaths, "J12", "It takes the union of the two separately best paths, but a longer path may share more doors."},
    // The better of both orders, or either one.
    {kOneThenOther, "J13", "It frees one prisoner optimally and then the other, but the best plan may be best for neither alone.", 3},
    {kStalePadding, "J14", "It does not clear the padding around the map between cases, so an earlier case's walls remain."},
    // A prisoner's cell counts as floor, or does not.
    {kMeetsOnFloorOnly, "J15", "It tries only floor as the meeting point, but the three ways may join inside a door or at a prisoner.", 2},
    {kMeetsAtPartiesOnly, "J16", "It lets the three meet only outside or at a prisoner, but their ways may join anywhere between: try every cell."},
    {kReturnsInTheLoop, "J17", kReturnsInTheLoopSentence},
}};
// clang-format on

}  // namespace wayout::problems::jailbreak
