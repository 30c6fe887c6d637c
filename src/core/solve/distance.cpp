#include "wayout/distance.hpp"

#include <cstring>
#include <new>

#include "core/solve/field.hpp"
#include "core/solve/terrain_query.hpp"

namespace wayout {
namespace {

using detail::Footing;

// In cells. One that is exactly at the limit must not fall outside by rounding.
double widened(const Terrain& terrain, const Footing& footing, double limit) {
  if (std::isnan(limit)) throw InputError("the limit must be a number");
  limit = std::clamp(limit / terrain.cell_size(), -detail::kEndless, detail::kEndless);
  return limit + 1e-12 * std::abs(limit) + footing.slack();
}

void finish(const Terrain& terrain, detail::TileSearch& search, std::span<double> field, double limit,
            detail::Watch& watch) {
  const double last = widened(terrain, search.footing(), limit);
  search.run(last, watch);
  if (limit == kInfinity && terrain.cell_size() == 1) return;
  for (const double size = terrain.cell_size(); double& time : field)
    time = time > last ? kInfinity : time * size;
}

// The bit engine writes its steps into the first half of the buffer, and they are widened from the back.
void count_steps(const Footing& footing, double step, std::span<const Source> sources, std::span<double> out,
                 detail::Scratch& scratch) {
  scratch.cells.clear();
  for (const Source& source : sources) scratch.cells.push_back(source.cell);
  void* const memory = out.data();
  auto* const steps = new (memory) std::int32_t[out.size()];
  detail::fill_steps(scratch, *footing.ground, {.fires = scratch.cells}, {steps, out.size()});
  std::array<std::int32_t, 256> piece;
  for (std::size_t end = out.size(); end > 0;) {
    const std::size_t count = std::min(end, piece.size());
    end -= count;
    std::memcpy(piece.data(), static_cast<const char*>(memory) + end * sizeof(std::int32_t),
                count * sizeof(std::int32_t));
    for (std::size_t i = 0; i < count; ++i)
      new (&out[end + i]) double(piece[i] < 0 ? kInfinity : sources.front().time + step * piece[i]);
  }
}

template <class TimeAt>
std::optional<Path> descend_by(const Terrain& terrain, const TimeAt& time_at, Position from, Moves moves) {
  if (terrain.ground().is_wall(from) || !std::isfinite(time_at(from))) return std::nullopt;
  std::vector<Position> walk;
  Path path = detail::walk_down(Footing::of(terrain, moves), time_at, from, {}, walk);
  path.cost *= terrain.cell_size();
  return path;
}

template <class TimeAt>
Position step_by(const Terrain& terrain, const TimeAt& time_at, Position from, Moves moves) {
  if (terrain.ground().is_wall(from) || !std::isfinite(time_at(from))) return from;
  const Footing footing = Footing::of(terrain, moves);
  if (const auto next = detail::lower_neighbour(footing, time_at, from)) return *next;
  if (!footing.is_as_good(time_at(from) + footing.cost(from) / 2, time_at(from))) return from;
  std::vector<Position> walk{from};
  return detail::cross_level_ground(footing, time_at, {}, walk) ? walk[1] : from;
}

auto reader_of(const Terrain& terrain, std::span<const double> field) {
  detail::check_field_size(terrain.ground(), field.size());
  return
      [&terrain, field](Position cell) { return field[terrain.ground().index(cell)] / terrain.cell_size(); };
}

auto reader_of(const Terrain& terrain, const SparseField& field) {
  return [&terrain, &field](Position cell) { return field.at(cell) / terrain.cell_size(); };
}

}  // namespace

void distances(const Terrain& terrain, std::span<const Source> sources, std::span<double> out,
               const SearchOptions& options, double limit) {
  detail::check_field_size(terrain.ground(), out.size());
  detail::check_sources(terrain.ground(), sources, "source");
  const Footing footing = Footing::of(terrain, options.moves.value_or(Moves::kEight));
  const detail::ScratchLease scratch(options.workspace);
  if (footing.moves == Moves::kFour && footing.costs == nullptr && limit == kInfinity && !sources.empty() &&
      std::ranges::count(sources, sources.front().time, &Source::time) == std::ssize(sources)) {
    if (options.should_stop && options.should_stop()) throw Cancelled();
    return count_steps(footing, footing.cheapest * terrain.cell_size(), sources, out, *scratch);
  }
  std::ranges::fill(out, kInfinity);
  detail::Watch watch(options.should_stop);
  scratch->walker.reset(footing, out);
  for (const Source& source : detail::in_cells(terrain, sources, *scratch))
    scratch->walker.seed(source.cell, source.time);
  finish(terrain, scratch->walker, out, limit, watch);
}

void spread(const Terrain& terrain, std::span<double> field, const SearchOptions& options, double limit) {
  const Ground& ground = terrain.ground();
  detail::check_field_size(ground, field.size());
  const detail::ScratchLease scratch(options.workspace);
  detail::Watch watch(options.should_stop);
  scratch->walker.reset(Footing::of(terrain, options.moves.value_or(Moves::kEight)), field);
  for (Position cell; cell.row < ground.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < ground.columns(); ++cell.column) {
      double& time = field[ground.index(cell)];
      // Scaling a field to flee turns the infinities of its walls negative.
      if (std::isinf(time) || ground.is_wall(cell)) {
        time = kInfinity;
      } else {
        detail::check_time(cell, time);
        time /= terrain.cell_size();
      }
    }
    watch.spend(ground.columns());
  }
  scratch->walker.seed_field();
  finish(terrain, scratch->walker, field, limit, watch);
}

void nearest_sources(const Terrain& terrain, std::span<const Source> sources, std::span<const double> field,
                     std::span<std::int32_t> out, const SearchOptions& options) {
  const Ground& ground = terrain.ground();
  const auto time_at = reader_of(terrain, field);
  detail::check_field_size(ground, out.size());
  detail::check_sources(ground, sources, "source");
  const Footing footing = Footing::of(terrain, options.moves.value_or(Moves::kEight));
  const detail::ScratchLease scratch(options.workspace);
  detail::Watch watch(options.should_stop);
  std::vector<Position>& front = scratch->cells;
  std::vector<Position>& next_front = scratch->more_cells;
  next_front.clear();
  std::ranges::fill(out, -1);
  // Each source in turn claims the free cells that it reaches in their least time.
  for (std::int32_t number = 0; number < std::ssize(sources); ++number) {
    const auto claim = [&](Position cell, double arrival) {
      std::int32_t& owner = out[ground.index(cell)];
      if (owner >= 0 || time_at(cell) == kInfinity || !footing.is_as_good(arrival, time_at(cell))) return;
      owner = number;
      next_front.push_back(cell);
    };
    if (!ground.is_wall(sources[number].cell))
      claim(sources[number].cell, sources[number].time / terrain.cell_size());
    for (; !next_front.empty(); watch.spend(static_cast<int>(front.size()))) {
      std::swap(front, next_front);
      next_front.clear();
      for (std::size_t i = 0; i < front.size(); ++i) {
        // A front crosses many rows, so most of the time would go on waiting for memory.
        constexpr std::size_t kAhead = 8;
        if (const Position soon = front[std::min(i + kAhead, front.size() - 1)]; !ground.on_border(soon)) {
          for (const int down : {-1, 0, 1}) {
            const std::int64_t index = ground.index({soon.row + down, soon.column});
            __builtin_prefetch(&field[index]);
            __builtin_prefetch(&out[index]);
            if (footing.costs != nullptr) __builtin_prefetch(&footing.costs[index]);
          }
        }
        const Position cell = front[i];
        const double time = time_at(cell);
        footing.for_each_move(
            cell, [&](Position next) { claim(next, time + footing.step(cell, next)); },
            [&](std::int64_t next) { return out[next] < 0; });
      }
    }
  }
}

double SparseField::at(Position cell) const {
  const auto found =
      std::ranges::partition_point(cells, [&](const Source& each) { return each.cell < cell; });
  return found != cells.end() && found->cell == cell ? found->time : kInfinity;
}

SparseField distances_within(const Terrain& terrain, std::span<const Source> sources, double limit,
                             const SearchOptions& options) {
  detail::check_sources(terrain.ground(), sources, "source");
  const Footing footing = Footing::of(terrain, options.moves.value_or(Moves::kEight));
  const double last = widened(terrain, footing, limit);
  const detail::ScratchLease scratch(options.workspace);
  detail::Watch watch(options.should_stop);
  scratch->walker.reset(footing);
  for (const Source& source : detail::in_cells(terrain, sources, *scratch))
    scratch->walker.seed(source.cell, source.time);
  scratch->walker.run(last, watch);
  SparseField field{scratch->walker.cells_within(last)};
  if (terrain.cell_size() == 1) return field;
  for (Source& each : field.cells) each.time *= terrain.cell_size();
  return field;
}

std::optional<Path> descend(const Terrain& terrain, std::span<const double> field, Position from,
                            Moves moves) {
  return descend_by(terrain, reader_of(terrain, field), from, moves);
}

std::optional<Path> descend(const Terrain& terrain, const SparseField& field, Position from, Moves moves) {
  return descend_by(terrain, reader_of(terrain, field), from, moves);
}

Position step_down(const Terrain& terrain, std::span<const double> field, Position from, Moves moves) {
  return step_by(terrain, reader_of(terrain, field), from, moves);
}

Position step_down(const Terrain& terrain, const SparseField& field, Position from, Moves moves) {
  return step_by(terrain, reader_of(terrain, field), from, moves);
}

}  // namespace wayout
