#include "support/oracles.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace wayout::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;

constexpr std::int64_t kFar = 1'000'000'000'000;

bool holds(const std::vector<Position>& cells, Position cell) { return std::ranges::contains(cells, cell); }

bool is_exit(const Board& board, Position cell) {
  return board.exits.empty() ? !board.inside(cell) : holds(board.exits, cell);
}

class Blaze {
 public:
  Blaze(const Board& board, Speed fire)
      : board_(board), fire_(fire), steps_(plain_steps(board, board.fires, board.exits)) {}

  [[nodiscard]] bool allows(Position cell, std::int64_t minute) const {
    if (board_.at(cell) == '#') return false;
    const std::int64_t steps = steps_[board_.index(cell)];
    return steps < 0 || minute * fire_.cells() < steps * fire_.minutes();
  }

 private:
  const Board& board_;
  Speed fire_;
  Field steps_;
};

std::vector<Position> border_cells(const Board& board) {
  std::vector<Position> cells;
  for (int i = 0; i < board.size(); ++i) {
    if (board.on_border(board.cell(i))) cells.push_back(board.cell(i));
  }
  return cells;
}

std::int64_t cost_of(const Board& board, int wall_cost, Position cell) {
  if (board.at(cell) == '#') return wall_cost > 0 ? wall_cost : kFar;
  return board.at(cell) == '.' ? 0 : board.at(cell) - '0';
}

Board with_open(Board board, const std::vector<Position>& doors) {
  for (std::string& row : board.rows)
    std::ranges::replace_if(row, [](char cell) { return cell != '.'; }, '#');
  for (const Position door : doors) board[door] = '.';
  return board;
}

// Dijkstra's algorithm, from whatever is already known. The last entry is the outside.
void relax(const Board& board, int wall_cost, std::vector<std::int64_t>& best) {
  std::set<std::pair<std::int64_t, int>> queue;
  for (int i = 0; i <= board.size(); ++i) {
    if (best[i] < kFar) queue.emplace(best[i], i);
  }
  while (!queue.empty()) {
    const std::int64_t cost = queue.begin()->first;
    const int from = queue.extract(queue.begin()).value().second;
    const auto step_to = [&](Position cell) {
      const int to = board.inside(cell) ? board.index(cell) : board.size();
      const std::int64_t through = cost + (board.inside(cell) ? cost_of(board, wall_cost, cell) : 0);
      if (through < best[to]) queue.emplace(best[to] = through, to);
    };
    if (from == board.size()) {
      std::ranges::for_each(border_cells(board), step_to);
    } else {
      std::ranges::for_each(around(board.cell(from)), step_to);
    }
  }
}

AssertionResult is_walk(const Board& board, const Route& route, Position start) {
  const std::vector<Position> cells(route.begin(), route.end());
  if (cells.size() != route.size() || cells.front() != start || cells.back() != route.back()) {
    return AssertionFailure() << "the route has the wrong size or ends";
  }
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const bool joined = i == 0 || std::ranges::contains(around(cells[i - 1]), cells[i]);
    if (!joined || board.at(cells[i]) == '#')
      return AssertionFailure() << "cannot step to " << to_string(cells[i]);
  }
  return AssertionSuccess();
}

}  // namespace

Field plain_steps(const Board& board, const std::vector<Position>& sources,
                  const std::vector<Position>& closed) {
  Field steps(board.size(), -1);
  std::vector<Position> queue;
  const auto visit = [&](Position cell, int count) {
    if (board.at(cell) == '#' || steps[board.index(cell)] >= 0 || holds(closed, cell)) return;
    steps[board.index(cell)] = count;
    queue.push_back(cell);
  };
  for (const Position source : sources) visit(source, 0);
  for (std::size_t head = 0; head != queue.size();) {
    const Position cell = queue[head++];
    for (const Position next : around(cell)) visit(next, steps[board.index(cell)] + 1);
  }
  return steps;
}

std::optional<std::int64_t> simulate_fire(const Board& board, Speed fire, Position start, std::int64_t wait) {
  if (is_exit(board, start)) return 0;
  const Blaze blaze(board, fire);
  std::vector<bool> seen(board.size());
  std::vector<Position> now;
  if (blaze.allows(start, wait)) now.push_back(start);
  for (std::int64_t minute = wait + 1; !now.empty(); ++minute) {
    std::vector<Position> next;
    for (const Position cell : now) {
      for (const Position step : around(cell)) {
        if (is_exit(board, step)) return minute - wait;
        if (!blaze.allows(step, minute) || seen[board.index(step)]) continue;
        seen[board.index(step)] = true;
        next.push_back(step);
      }
    }
    now = next;
  }
  return std::nullopt;
}

AssertionResult is_latest_start(const Board& board, Speed fire, Position start,
                                std::optional<std::int64_t> latest) {
  const auto escapes = [&](std::int64_t wait) { return simulate_fire(board, fire, start, wait).has_value(); };
  const bool right = !latest               ? !escapes(0)
                     : *latest == kForever ? escapes(fire.minutes() * board.size())
                                           : *latest >= 0 && escapes(*latest) && !escapes(*latest + 1);
  if (right) return AssertionSuccess();
  return AssertionFailure() << latest.value_or(-1) << " is not the latest start of " << to_string(start);
}

AssertionResult replays(const Board& board, Speed fire, const Escape& escape) {
  if (AssertionResult walk = is_walk(board, escape.route, board.starts[0]); !walk) return walk;
  const Blaze blaze(board, fire);
  std::int64_t minute = 0;
  for (const Position cell : escape.route) {
    if (!blaze.allows(cell, minute++)) return AssertionFailure() << "burnt at " << to_string(cell);
  }
  const bool out = board.exits.empty() ? board.on_border(escape.route.back()) && escape.minutes == minute
                                       : is_exit(board, escape.route.back()) && escape.minutes == minute - 1;
  return out ? AssertionSuccess() : AssertionFailure() << "the route does not get out in its minutes";
}

std::optional<std::int64_t> cheapest_door_subset(const Board& board, int wall_cost) {
  std::vector<Position> doors;
  for (int i = 0; i < board.size(); ++i) {
    if (cost_of(board, wall_cost, board.cell(i)) % kFar != 0) doors.push_back(board.cell(i));
  }
  const std::vector<Position> border = border_cells(board);
  std::optional<std::int64_t> best;
  for (std::uint32_t subset = 0; subset < 1U << doors.size(); ++subset) {
    std::vector<Position> opened;
    std::int64_t cost = 0;
    for (std::size_t i = 0; i < doors.size(); ++i) {
      if ((subset >> i & 1) == 0) continue;
      opened.push_back(doors[i]);
      cost += cost_of(board, wall_cost, doors[i]);
    }
    if (best && cost >= *best) continue;
    const Field steps = plain_steps(with_open(board, opened), border);
    if (std::ranges::all_of(board.prisoners, [&](Position cell) { return steps[board.index(cell)] >= 0; }))
      best = cost;
  }
  return best;
}

std::optional<std::int64_t> cheapest_tree(const Board& board, int wall_cost) {
  const std::size_t subsets = std::size_t{1} << board.prisoners.size();
  std::vector best(subsets, std::vector<std::int64_t>(board.size() + 1, kFar));
  for (std::size_t i = 0; i < board.prisoners.size(); ++i)
    best[std::size_t{1} << i][board.index(board.prisoners[i])] = 0;
  for (std::size_t subset = 1; subset < subsets; ++subset) {
    for (int i = 0; i <= board.size(); ++i) {
      const std::int64_t own = i < board.size() ? cost_of(board, wall_cost, board.cell(i)) : 0;
      for (std::size_t part = (subset - 1) & subset; part > 0; part = (part - 1) & subset) {
        best[subset][i] = std::min(best[subset][i], best[part][i] + best[subset ^ part][i] - own);
      }
    }
    relax(board, wall_cost, best[subset]);
  }
  return best.back().back() < kFar ? std::optional(best.back().back()) : std::nullopt;
}

Field plain_doors(const Board& board, int wall_cost, std::optional<Position> from) {
  std::vector<std::int64_t> best(board.size() + 1, kFar);
  best[from ? board.index(*from) : board.size()] = 0;
  relax(board, wall_cost, best);
  Field field(board.size());
  for (int i = 0; i < board.size(); ++i) field[i] = best[i] < kFar ? static_cast<std::int32_t>(best[i]) : -1;
  return field;
}

AssertionResult replays(const Board& board, int wall_cost, const Jailbreak& plan) {
  std::int64_t cost = 0;
  for (const Position door : plan.doors) {
    if (!board.inside(door) || board.at(door) == '.')
      return AssertionFailure() << "no door at " << to_string(door);
    cost += cost_of(board, wall_cost, door);
  }
  if (cost != plan.cost) return AssertionFailure() << "the doors cost " << cost << ", not " << plan.cost;
  if (std::ranges::adjacent_find(plan.doors, [](Position a, Position b) { return !(a < b); }) !=
      plan.doors.end()) {
    return AssertionFailure() << "the doors repeat or are out of order";
  }
  if (plan.routes.size() != board.prisoners.size()) return AssertionFailure() << "not a route a prisoner";
  const Board opened = with_open(board, plan.doors);
  const Field steps = plain_steps(opened, border_cells(board));
  for (std::size_t i = 0; i < plan.routes.size(); ++i) {
    const Route& route = plan.routes[i];
    if (AssertionResult walk = is_walk(opened, route, board.prisoners[i]); !walk) return walk;
    if (!board.on_border(route.back()) || std::ssize(route) != steps[board.index(route.front())] + 1) {
      return AssertionFailure() << "route " << i << " is not a shortest walk out";
    }
  }
  return AssertionSuccess();
}

}  // namespace wayout::testing
