#include "core/tiles/tile_search.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

#include "core/grid/bit_plane.hpp"
#include "core/kernel/kernels.hpp"
#include "core/tiles/cell_queue.hpp"

namespace wayout::detail {
namespace {

constexpr auto kLaterFirst = [](const auto& a, const auto& b) { return a.key > b.key; };

void copy_cells(Position size, const double* from, std::ptrdiff_t from_stride, double* to,
                std::ptrdiff_t to_stride) {
  for (int row = 0; row < size.row; ++row)
    std::copy_n(from + row * from_stride, size.column, to + row * to_stride);
}

bool has_at_most(const TileBits& cells, int most) {
  for (const std::uint64_t rows : std::bit_cast<std::array<std::uint64_t, 4>>(cells))
    most -= count_bits(rows);
  return most >= 0;
}

void read_doors(const Ground& ground, Position corner, Position size, TileValues& costs) {
  const std::vector<std::uint8_t>& surcharges = Access::surcharges(ground);
  for (int row = 0; row < size.row; ++row) {
    const std::int64_t first = ground.index({corner.row + row, corner.column});
    const std::uint64_t doors = load_bits(Access::doors(ground).data(), first);
    double* const out = &costs[row * kSweepSide];
    for (int column = 0; column < size.column; ++column) {
      const int more = first + column < std::ssize(surcharges) ? surcharges[first + column] : 0;
      out[column] = static_cast<int>(doors >> column & 1) * (1 + more);
    }
  }
}

// The kernel takes whole tiles, so one at the edge of the map is copied.
Rim sweep_part(SweepJob job, Position size) {
  TileValues times;
  TileValues costs{};
  times.fill(kInfinity);
  copy_cells(size, job.values, job.stride, times.data(), kSweepSide);
  if (job.costs != nullptr) {
    copy_cells(size, job.costs, job.cost_stride, costs.data(), kSweepSide);
    job.costs = costs.data();
  }
  double* const home = std::exchange(job.values, times.data());
  const std::ptrdiff_t stride = std::exchange(job.stride, kSweepSide);
  job.cost_stride = kSweepSide;
  const Rim lowered = kernels().sweep_tile(job);
  copy_cells(size, times.data(), kSweepSide, home, stride);
  return lowered;
}

}  // namespace

void TileSearch::reset(const Footing& footing, std::span<double> field) {
  for (const Tile& tile : tiles_) slots_[tile.number] = -1;
  tiles_.clear();
  own_times_.clear();
  heap_.clear();
  const Ground& ground = *footing.ground;
  footing_ = footing;
  field_ = field;
  stride_ = field.empty() ? std::min(ground.columns(), kSweepSide) : ground.columns();
  tiles_across_ = (ground.columns() - 1) / kSweepPitch + 1;
  slots_.resize(std::max(slots_.size(), tile_number({(ground.rows() - 1) / kSweepPitch + 1, 0})), -1);
  aim_ = {};
  bounds_ = nullptr;
  best_ = {{}, kInfinity};
  visits_ = 0;
}

Position TileSearch::size_of(const Tile& tile) const {
  return {std::min(kSweepSide, footing_.ground->rows() - tile.corner.row),
          std::min(kSweepSide, footing_.ground->columns() - tile.corner.column)};
}

int TileSearch::add_tile(Position corner, std::size_t number) {
  const Ground& ground = *footing_.ground;
  Tile& tile = tiles_.emplace_back(
      corner, number, field_.empty() ? own_times_.size() : static_cast<std::size_t>(ground.index(corner)));
  const Position size = size_of(tile);
  const std::uint64_t* const passable = Access::passable(ground).data();
  const std::uint64_t on_map = low_bits(size.column);
  std::int64_t first = ground.index(corner);
  for (int row = 0; row < size.row; ++row, first += ground.columns())
    tile.open[row] = static_cast<std::uint16_t>(load_bits(passable, first) & on_map);
  if (field_.empty()) own_times_.resize(own_times_.size() + size.row * stride_, kInfinity);
  return slots_[number] = static_cast<int>(tiles_.size() - 1);
}

template <class Visit>
void TileSearch::for_each_holder(Position cell, Visit&& visit) {
  const auto first_corner = [](int line) { return std::max(line - 1, 0) / kSweepPitch * kSweepPitch; };
  for (int top = first_corner(cell.row); top <= cell.row; top += kSweepPitch) {
    for (int left = first_corner(cell.column); left <= cell.column; left += kSweepPitch)
      visit(slot_of({top, left}, tile_number({top / kSweepPitch, left / kSweepPitch})),
            Position{cell.row - top, cell.column - left});
  }
}

void TileSearch::block(Position cell) {
  for_each_holder(cell, [&](int slot, Position at) { tiles_[slot].open[at.row] &= ~(1U << at.column); });
}

void TileSearch::stop_at(Position goal) {
  for_each_holder(goal, [&](int slot, Position at) {
    tiles_[slot].goals[at.row] |= 1U << at.column;
    tiles_[slot].has_goals = true;
  });
}

void TileSearch::aim_at(std::span<const Position> goals) {
  aim_ = Aim(footing_, goals);
  for (const Position goal : goals) stop_at(goal);
}

bool TileSearch::copy_tile(Position corner, TileValues& out) const {
  const int slot = slots_[tile_number({corner.row / kSweepPitch, corner.column / kSweepPitch})];
  if (slot < 0) return false;
  out.fill(kInfinity);
  copy_cells(size_of(tiles_[slot]), times_of(tiles_[slot]), stride_, out.data(), kSweepSide);
  return true;
}

void TileSearch::seed(Position cell, double time) {
  if (bounds_ != nullptr && bounds_->kind == Bound::kCap && time >= bounds_->at(cell)) return;
  if (bounds_ != nullptr && bounds_->kind == Bound::kFloor) time = std::max(time, bounds_->at(cell));
  for_each_holder(cell, [&](int slot, Position at) {
    Tile& tile = tiles_[slot];
    double& known = times_of(tile)[at.row * stride_ + at.column];
    if ((tile.open[at.row] >> at.column & 1) == 0 || known < time) return;
    known = time;
    tile.news[at.row] |= 1U << at.column;
    wait(slot, time + aim_.guess(cell));
  });
}

void TileSearch::seed_field() {
  const Ground& ground = *footing_.ground;
  for (int top = 0; top < ground.rows(); top += kSweepPitch) {
    for (int left = 0; left < ground.columns(); left += kSweepPitch) {
      const int slot = slot_of({top, left}, tile_number({top / kSweepPitch, left / kSweepPitch}));
      Tile& tile = tiles_[slot];
      const Position size = size_of(tile);
      double least = kInfinity;
      for (int row = 0; row < size.row; ++row) {
        const double* const times = times_of(tile) + row * stride_;
        unsigned news = 0;
        for (int column = 0; column < size.column; ++column) {
          news |= unsigned{times[column] < kInfinity} << column;
          least = std::min(least, times[column]);
        }
        tile.news[row] = static_cast<std::uint16_t>(news);
      }
      wait(slot, least);
    }
  }
}

void TileSearch::wait(int slot, double key) {
  if (key >= tiles_[slot].key) return;
  heap_.push_back({key, slot});
  std::ranges::push_heap(heap_, kLaterFirst);
  tiles_[slot].key = key;
}

void TileSearch::run(double limit, Watch& watch, double past_best) {
  while (!heap_.empty() && heap_.front().key <= limit && heap_.front().key < best_.time + past_best) {
    const auto [key, slot] = heap_.front();
    std::ranges::pop_heap(heap_, kLaterFirst);
    heap_.pop_back();
    Tile& tile = tiles_[slot];
    if (key != tile.key) continue;
    watch.spend(kSweepPitch * kSweepPitch);
    const Rim lowered = visit(tile);
    if (tile.has_goals || aim_.is_at_the_outside()) look_for_goals(tile);
    const auto side = [&](int first_bit, unsigned wanted) {
      return static_cast<unsigned>(lowered >> first_bit) & wanted;
    };
    if (const unsigned cells = side(0, 0xFFFF)) pass_on<-1, 0>(slot, cells);
    if (const unsigned cells = side(16, 0xFFFF)) pass_on<1, 0>(slot, cells);
    if (const unsigned cells = side(32, 0xFFFF)) pass_on<0, -1>(slot, cells);
    if (const unsigned cells = side(48, 0xFFFF)) pass_on<0, 1>(slot, cells);
    if (side(0, 0x8001'8001) == 0) continue;
    if (side(0, 1) != 0) pass_on<-1, -1>(slot, 1);
    if (side(15, 1) != 0) pass_on<-1, 1>(slot, 1);
    if (side(16, 1) != 0) pass_on<1, -1>(slot, 1);
    if (side(31, 1) != 0) pass_on<1, 1>(slot, 1);
  }
}

Rim TileSearch::visit(Tile& tile) {
  ++visits_;
  tile.key = kInfinity;
  const TileBits news = std::exchange(tile.news, {});
  const bool is_new = tile.kind == Kind::kUnknown;
  if (is_new) tile.kind = is_thin(tile.open) ? Kind::kThin : Kind::kWide;
  const Position size = size_of(tile);

  TileValues bounds;
  const bool is_bound = bounds_ != nullptr && bounds_->fill(tile.corner, size, bounds);
  TileValues doors;
  if (footing_.counts_doors) read_doors(*footing_.ground, tile.corner, size, doors);
  const SweepJob job{.values = times_of(tile),
                     .stride = stride_,
                     .costs = footing_.counts_doors ? doors.data()
                              : footing_.costs != nullptr
                                  ? footing_.costs + footing_.ground->index(tile.corner)
                                  : nullptr,
                     .cost_stride = footing_.counts_doors ? kSweepSide : footing_.ground->columns(),
                     .cheapest = footing_.cheapest,
                     .open = tile.open,
                     .moves = footing_.moves,
                     .bound = is_bound ? bounds_->kind : Bound::kNone,
                     .bounds = bounds,
                     .slack = footing_.slack(),
                     .news = news};
  if (tile.kind == Kind::kThin) return step_through_tile(job, ~0U).lowered;
  // Late news in a few cells seldom spreads further, and stepping this many costs a fraction of a sweep.
  constexpr int kFewCells = 8;
  const Stepped tried =
      !is_new && has_at_most(news, kFewCells) ? step_through_tile(job, kFewCells) : Stepped{};
  if (tried.is_settled) return tried.lowered;
  return tried.lowered |
         (size == Position{kSweepSide, kSweepSide} ? kernels().sweep_tile(job) : sweep_part(job, size));
}

void TileSearch::look_for_goals(const Tile& tile) {
  const Ground& ground = *footing_.ground;
  const Position size = size_of(tile);
  const unsigned sides =
      (tile.corner.column == 0 ? 1U : 0U) |
      (tile.corner.column + size.column == ground.columns() ? 1U << (size.column - 1) : 0U);
  for (int row = 0; row < size.row; ++row) {
    const bool is_outer = tile.corner.row + row == 0 || tile.corner.row + row == ground.rows() - 1;
    unsigned goals = tile.has_goals ? tile.goals[row] : is_outer ? ~0U : sides;
    for (goals &= tile.open[row]; goals != 0; goals &= goals - 1) {
      const int column = std::countr_zero(goals);
      const Position cell{tile.corner.row + row, tile.corner.column + column};
      const double time = times_of(tile)[row * stride_ + column] + (tile.has_goals ? 0 : footing_.cost(cell));
      if (time < best_.time) best_ = {cell, time};
    }
  }
}

// `cells` are bits along the side that faces the neighbour, or 1 for a corner.
template <int kDown, int kRight>
void TileSearch::pass_on(int slot, unsigned cells) {
  const Position corner{tiles_[slot].corner.row + kDown * kSweepPitch,
                        tiles_[slot].corner.column + kRight * kSweepPitch};
  if (corner.row < 0 || corner.column < 0) return;
  const int next_slot = slot_of(corner, tiles_[slot].number + kDown * tiles_across_ + kRight);
  Tile& next = tiles_[next_slot];
  const double* const from = times_of(tiles_[slot]) + (kDown * stride_ + kRight) * kSweepPitch;
  double* const to = times_of(next);
  const bool cuts_corners = footing_.moves == Moves::kEightCuttingCorners;
  double key = kInfinity;
  for (; cells != 0; cells &= cells - 1) {
    const int along = std::countr_zero(cells);
    const int row = kDown == 0 ? along : kDown < 0 ? kSweepPitch : 0;
    const int column = kRight == 0 ? along : kRight < 0 ? kSweepPitch : 0;
    const double time = from[row * stride_ + column];
    to[row * stride_ + column] = time;
    // Steps along the rim are taken already, so the cell is news only if a step leads inward.
    const unsigned is_news = cuts_corners ? 1 : next.open[row + kDown] >> (column + kRight) & 1;
    next.news[row] |= is_news << column;
    const double guessed = time + aim_.guess({corner.row + row, corner.column + column});
    key = std::min(key, is_news != 0 ? guessed : kInfinity);
  }
  wait(next_slot, key);
}

std::vector<Source> TileSearch::cells_within(double limit) {
  order_.assign_range(std::views::iota(0, static_cast<int>(tiles_.size())));
  std::ranges::sort(order_, {}, [&](int slot) { return tiles_[slot].number; });
  // Every cell is written, and only those within the limit are kept, so that the edge costs no branch.
  Source* const first = listed_.room(own_times_.size());
  Source* end = first;
  for (auto band = order_.begin(); band != order_.end();) {
    const int top = tiles_[*band].corner.row;
    const auto band_end =
        std::find_if(band, order_.end(), [&](int slot) { return tiles_[slot].corner.row != top; });
    for (int row = 0; row < std::min(kSweepPitch, size_of(tiles_[*band]).row); ++row) {
      for (const int slot : std::span(band, band_end)) {
        const Tile& tile = tiles_[slot];
        const double* times = times_of(tile) + row * stride_;
        // A tile that was never visited has early times only on its rim.
        const int columns =
            tile.kind == Kind::kUnknown && row > 0 ? 1 : std::min(kSweepPitch, size_of(tile).column);
        for (int column = 0; column < columns; ++column) {
          *end = {{top + row, tile.corner.column + column}, times[column]};
          end += times[column] <= limit ? 1 : 0;
        }
      }
    }
    band = band_end;
  }
  return {first, end};
}

}  // namespace wayout::detail
