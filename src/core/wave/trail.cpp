// Walking a route back along the trail.

#include <bit>
#include <utility>

#include "core/wave/wave.hpp"

namespace wayout::detail {
namespace {

// `goes_on` sees each cell of the walk in turn, and says whether to leave it.
template <class GoesOn>
Route walk_back(const WaveState& state, const Hit& hit, GoesOn&& goes_on) {
  const std::uint32_t* const taken = state.trail[kTaken].words();
  const std::uint32_t* const low = state.trail[kLevelBit0].words();
  const std::uint32_t* const high = state.trail[kLevelBit1].words();
  // A plane is inverted where the wanted level has a 0, so that and-ing leaves the cells that match:
  //   levels  3 2 1 0      wanted 2:   high  1100      ~low  0101      both  0100
  const auto has_level = [&](Spot cell, std::int64_t level) {
    const auto all_if_clear = [level](int bit) { return static_cast<std::uint32_t>(level >> bit & 1) - 1; };
    return (taken[cell.word] & (low[cell.word] ^ all_if_clear(0)) & (high[cell.word] ^ all_if_clear(1)) &
            cell.bit) != 0;
  };
  const std::ptrdiff_t height = state.layout.height();
  // As tables by Direction, since the next turn is unpredictable: a step's change of word, and its turn of
  // the bit, which wraps round on entering the next strip.
  constexpr std::array<std::ptrdiff_t, 4> kWordSteps{-1, 1, 0, 0};
  constexpr std::array<int, 4> kTurns{0, 0, -1, 1};
  constexpr std::array<std::uint32_t, 4> kEdges{0, 0, 1, 1U << 31};
  const auto step = [&](Spot cell, int way) {
    return Spot{cell.word + kWordSteps[way] + (cell.bit == kEdges[way] ? kTurns[way] * height : 0),
                std::rotl(cell.bit, kTurns[way])};
  };
  Route route(hit.cell);
  Spot here = state.layout.spot(state.layout.flipped(hit.cell));
  bool going = goes_on(here);
  for (std::int64_t level = hit.level; going && level > 0;) {
    unsigned ways = 0;
    for (int way = 0; way < 4; ++way) ways |= unsigned{has_level(step(here, way), level - 1)} << way;
    const int way = std::countr_zero(ways);
    const Direction on_the_map = kDirections.at(state.layout.is_turned() ? (way + 2) % 4 : way);
    int steps = 0;
    do {
      here = step(here, way);
      going = goes_on(here);
      ++steps;
    } while (steps < level && going && has_level(step(here, way), level - steps - 1));
    route.extend(on_the_map, steps);
    level -= steps;
  }
  return route;
}

}  // namespace

Route Wave::route_from(const Hit& hit) const {
  return walk_back(state_, hit, [](Spot) { return true; });
}

Route Wave::branch_from(const Hit& hit) {
  if (walked_.is_empty()) walked_.reset(state_.layout);
  return walk_back(state_, hit, [words = walked_.words()](Spot cell) {
    return (std::exchange(words[cell.word], words[cell.word] | cell.bit) & cell.bit) == 0;
  });
}

}  // namespace wayout::detail
