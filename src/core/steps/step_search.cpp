#include "core/steps/step_search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/grid/access.hpp"
#include "core/grid/texture.hpp"

namespace wayout::detail {
namespace {

constexpr std::uint32_t kLastCount = 254;

constexpr int tiles_for(int cells) { return (cells - 2) / (kTileSide - 1) + 1; }

}  // namespace

bool StepSearch::can_search(const Ground& ground) {
  return kernels().sweep_steps != nullptr && std::min(ground.rows(), ground.columns()) > 1;
}

bool StepSearch::suits(const Ground& ground) {
  // A sweep carries a count round only one bend of a narrow passage.
  constexpr int kLeastSide = 16;
  constexpr int kSamples = 100;
  if (std::min(ground.rows(), ground.columns()) < kLeastSide) return false;
  const Texture texture(ground, kSamples);
  return !texture.is_narrow() && !texture.is_partly_winding();
}

void StepSearch::reset(const Ground& ground, std::span<const Position> closed,
                       std::span<std::int32_t> field) {
  ground_ = &ground;
  passable_ = closed.empty() ? &Access::passable(ground) : &(without_closed_ = Access::passable(ground));
  for (const Position cell : closed) set_bit(without_closed_, ground.index(cell), false);
  steps_ = reinterpret_cast<std::uint32_t*>(field.data());
  across_ = tiles_for(ground.columns());
  news_.assign(static_cast<std::size_t>(across_) * tiles_for(ground.rows()), {});
  heap_.clear();
}

void StepSearch::seed(CellRun cells) {
  for_each_cell(cells, [&](Position cell) {
    if (!is_open(ground_->index(cell))) return;
    steps_[ground_->index(cell)] = 0;
    for (const int row : {std::max(cell.row - 1, 0), std::min(cell.row, ground_->rows() - 2)}) {
      for (const int column : {std::max(cell.column - 1, 0), std::min(cell.column, ground_->columns() - 2)})
        tell(row / kPitch * across_ + column / kPitch, 0, 0, false);
    }
  });
}

void StepSearch::tell(int tile, std::uint32_t least, std::uint32_t most, bool is_across) {
  News& news = news_[tile];
  news.most = std::max(news.most, most);
  if (least >= news.least) return;
  heap_.push_back(std::uint64_t{least} << 32 | static_cast<std::uint32_t>(tile));
  std::ranges::push_heap(heap_, std::greater{});
  news.least = least;
  news.is_across = is_across;
}

void StepSearch::run_to_end() {
  while (!heap_.empty()) {
    const std::uint64_t first = heap_.front();
    std::ranges::pop_heap(heap_, std::greater{});
    heap_.pop_back();
    if (const auto tile = static_cast<int>(first & kNever); first >> 32 == news_[tile].least) visit(tile);
  }
}

void StepSearch::visit(int tile) {
  // Cells at or below the base all count 0. That lowers no neighbour of theirs, for those are settled
  // already.
  const News news = std::exchange(news_[tile], {.is_visited = true});
  const StepResult result = sweep(corner_of(tile), news.least, news.is_across);
  if (result.is_cut_short || news.most > news.least + kLastCount)
    tell(tile, news.least + kLastCount, news.most, false);
  for (int edge = 0; edge < 4; ++edge) pass_on(tile, edge, news.least, result);
}

StepResult StepSearch::sweep(Position corner, std::uint32_t base, bool is_across) {
  const int rows = std::min(kTileSide, ground_->rows() - corner.row);
  const int columns = std::min(kTileSide, ground_->columns() - corner.column);
  const std::int64_t first = ground_->index(corner);
  const std::ptrdiff_t stride = ground_->columns();
  Tile open{};
  for (int row = 0; row < rows; ++row)
    open.rows[row] =
        static_cast<std::uint32_t>(load_bits(passable_->data(), first + row * stride) & low_bits(columns));
  // The kernel reads a whole tile, but takes nothing from cells that count as unreached.
  if (rows == kTileSide && columns == kTileSide)
    return kernels().sweep_steps({steps_ + first, stride, open, base, is_across});
  std::array<std::uint32_t, std::size_t{kTileSide} * kTileSide> whole;
  whole.fill(kNever);
  for (std::ptrdiff_t row = 0; row < rows; ++row)
    std::copy_n(steps_ + first + row * stride, columns, &whole[row * kTileSide]);
  const StepResult result = kernels().sweep_steps({whole.data(), kTileSide, open, base, is_across});
  for (std::ptrdiff_t row = 0; row < rows; ++row)
    std::copy_n(&whole[row * kTileSide], columns, steps_ + first + row * stride);
  return result;
}

void StepSearch::pass_on(int tile, int edge, std::uint32_t base, const StepResult& result) {
  const std::array<std::uint8_t, kTileSide>& counts = result.edges[edge];
  std::uint8_t least = 255;
  for (const std::uint8_t count : counts) least = std::min(least, count);
  if (least == 255) return;
  const bool is_across = edge >= 2;
  const int sign = edge % 2 == 0 ? -1 : 1;
  Position start = corner_of(tile);
  int& line = is_across ? start.column : start.row;
  line += sign > 0 ? kPitch : 0;
  if (line == 0 || line + 1 >= (is_across ? ground_->columns() : ground_->rows())) return;
  const int next = tile + sign * (is_across ? 1 : across_);
  if (!news_[next].is_visited) {
    std::uint8_t beyond = 0;  // one more than the most, with 255 wrapping round to 0
    for (const std::uint8_t count : counts) beyond = std::max(beyond, static_cast<std::uint8_t>(count + 1));
    return tell(next, base + least, base + beyond - 1, is_across);
  }
  // A second visit is seldom needed: only where a step into the tile gains.
  const std::int64_t along = is_across ? ground_->columns() : 1;
  const std::int64_t first =
      ground_->index(start) + sign * (is_across ? 1 : std::int64_t{ground_->columns()});
  for (int place = 0; place < kTileSide; ++place) {
    if (counts[place] == 255) continue;
    const std::int64_t inner = first + along * (is_across ? place : place % 4 * 8 + place / 4);
    const std::uint32_t steps = base + counts[place];
    if (steps + 1 < steps_[inner] && is_open(inner)) tell(next, steps, steps, is_across);
  }
}

}  // namespace wayout::detail
