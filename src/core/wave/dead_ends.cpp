#include "core/wave/dead_ends.hpp"

#include <algorithm>

#include "core/grid/texture.hpp"
#include "core/kernel/kernels.hpp"

namespace wayout::detail {

bool DeadEnds::start(const Ground& ground) {
  // On fewer cells, the passes would have only a few vectors to work on.
  constexpr int kFewCells = 1000;
  constexpr int kSamples = 16;
  if (!steering_.allows(kDeadEnds) ||
      (!steering_.forced && (ground.cells() < kFewCells || !Texture(ground, kSamples).is_maze())))
    return false;
  ++steering_.uses[kDeadEnds];
  spare_ = open_ = Access::passable(ground);
  kept_.assign(open_.size(), 0);
  for (int row = 0; row < ground.rows(); ++row) {
    for (const int column : {0, ground.columns() - 1}) set_bit(kept_, ground.index({row, column}));
  }
  return true;
}

void DeadEnds::trim(const Ground& ground, int searches) {
  // The three planes of a band fit the second-level cache.
  constexpr std::ptrdiff_t kBandWords = 16 << 10;
  const Kernels& kernels = detail::kernels();
  // The words of the first and the last row are left out, so that every neighbour lies in the plane.
  const std::ptrdiff_t margin = ground.columns() / 64 + 1;
  const auto end = static_cast<std::ptrdiff_t>((ground.cells() - ground.columns()) / 64);
  for (std::ptrdiff_t first = margin; first < end; first += kBandWords) {
    const std::ptrdiff_t words = std::min(kBandWords, end - first);
    const auto pass = [&](const BitPlane& from, BitPlane& to) {
      return kernels.trim_dead_ends(&from[first], &kept_[first], &to[first], words, ground.columns());
    };
    // A word that changed is a cell saved, or more.
    do {
      pass(open_, spare_);
    } while (pass(spare_, open_) * searches * kernels.words_for_a_trim > words);
  }
}

}  // namespace wayout::detail
