#include "steiner/rooms.hpp"

#include <algorithm>

#include "grid/opening_cost.hpp"
#include "wayout/error.hpp"

namespace wayout::steiner {
namespace {

constexpr int kOutsideRoom = 0;

// Numbers the rooms by joining each run of floor to the runs above it.
class RoomLabels {
 public:
  RoomLabels(const Map& map, Budget& budget) : labels_(map.cells(), kNone) {
    for (Position cell; cell.row < map.rows(); ++cell.row) {
      budget.spend(map.columns());
      int run = kNone;
      for (cell.column = 0; cell.column < map.columns(); ++cell.column) {
        const std::int64_t index = map.index(cell);
        if (!map.is_floor(cell)) {
          run = kNone;
          continue;
        }
        const int above = cell.row > 0 ? labels_[index - map.columns()] : kNone;
        if (run == kNone) run = above != kNone ? above : add_label();
        if (above != kNone && above != run) join(above, run);
        if (map.on_border(cell)) join(kOutsideRoom, run);
        labels_[index] = run;
      }
    }
    // Parents come before their children, so one pass turns each label's parent into its room's number.
    for (int label = 0; label < std::ssize(parents_); ++label) {
      parents_[label] = parents_[label] == label ? rooms_++ : parents_[parents_[label]];
    }
    for (int& label : labels_) label = label == kNone ? kNone : parents_[label];
  }

  [[nodiscard]] int rooms() const { return rooms_; }
  /// A room number for each cell, or kNone.
  std::vector<int>& by_cell() { return labels_; }

 private:
  int add_label() {
    parents_.push_back(static_cast<int>(parents_.size()));
    return parents_.back();
  }
  int find(int label) {
    while (parents_[label] != label) label = parents_[label] = parents_[parents_[label]];
    return label;
  }
  void join(int first, int second) {
    first = find(first);
    second = find(second);
    parents_[std::max(first, second)] = std::min(first, second);
  }

  std::vector<int> labels_;
  std::vector<int> parents_{kOutsideRoom};
  int rooms_ = 0;
};

std::vector<int> terminals_of(const Map& map, const std::vector<int>& room_of) {
  std::vector<int> terminals{kOutsideRoom};
  for (const Position prisoner : map.prisoners()) terminals.push_back(room_of[map.index(prisoner)]);
  std::ranges::sort(terminals);
  terminals.erase(std::unique(terminals.begin(), terminals.end()), terminals.end());
  if (std::ssize(terminals) - 1 > kMaxPrisonerGroups) {
    throw InputError("the prisoners are in " + std::to_string(terminals.size() - 1) +
                     " separate rooms, which is past the limit of " + std::to_string(kMaxPrisonerGroups));
  }
  return terminals;
}

}  // namespace

Graph room_graph(const Map& map, int wall_cost, Parts& parts, Budget& budget) {
  const std::size_t label_bytes = 2 * sizeof(int) * map.cells();
  budget.require(label_bytes);
  RoomLabels labels(map, budget);
  std::vector<int>& node_of = labels.by_cell();
  std::vector<int> terminals = terminals_of(map, node_of);

  std::vector<Node> nodes(labels.rooms());
  std::vector<Edge> edges;
  for (Position cell; cell.row < map.rows(); ++cell.row) {
    budget.spend(map.columns());
    for (cell.column = 0; cell.column < map.columns(); ++cell.column) {
      const int cost = node_of[map.index(cell)] == kNone ? detail::opening_cost(map, wall_cost, cell) : 0;
      if (cost == 0) continue;
      budget.require(label_bytes + kBytesPerNode * nodes.size());
      const int door = node_of[map.index(cell)] = static_cast<int>(nodes.size());
      nodes.push_back({cost, parts.door(map.index(cell))});
      // Doors still to come have no node yet, and add their own edge to this one.
      for (const Direction direction : kDirections) {
        const Position next = moved(cell, direction);
        const int neighbour = map.contains(next) ? node_of[map.index(next)] : kOutsideRoom;
        if (neighbour != kNone) edges.push_back({door, neighbour});
      }
    }
  }
  return {std::move(nodes), std::move(edges), std::move(terminals)};
}

}  // namespace wayout::steiner
