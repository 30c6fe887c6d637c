#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/grid/budget.hpp"
#include "core/steiner/node_queue.hpp"
#include "wayout/jailbreak.hpp"

namespace wayout::steiner {

using detail::Budget;

/// Two costs up to kTooDear still add up.
using Cost = std::int32_t;
inline constexpr Cost kTooDear = kMaxCost + 1;
inline constexpr int kNone = -1;

/// What nodes and edges stand for: a door, or several parts joined. It outlives every reduced graph.
class Parts {
 public:
  int door(std::int64_t cell) { return add({static_cast<int>(cell), kDoor}); }
  int join(int first, int second) {
    return first == kNone ? second : second == kNone ? first : add({first, second});
  }
  /// The cells of the doors in these parts.
  [[nodiscard]] std::vector<int> cells(std::vector<int> parts) const;

 private:
  static constexpr int kDoor = -2;
  int add(std::pair<int, int> part) {
    parts_.push_back(part);
    return static_cast<int>(parts_.size()) - 1;
  }
  std::vector<std::pair<int, int>> parts_;
};

/// A room, which is free, or a door.
struct Node {
  Cost cost = 0;
  int part = kNone;
};

/// Two nodes that touch or, after reduction, the doors in a line between them.
struct Edge {
  int from;
  int to;
  Cost cost = 0;
  int part = kNone;
};

/// One direction of an edge. Its cost includes the node that it enters, so a tree costs the sum of its arcs.
struct Arc {
  int to;
  Cost cost;
  int reverse;
  int edge;
};

/// A tree, as the arcs that lead away from its root.
struct Tree {
  Cost cost = kTooDear;
  std::vector<int> arcs;
};

class Graph {
 public:
  /// Keeps only the cheapest of parallel edges, and no loops. Terminals are free.
  Graph(std::vector<Node> nodes, std::vector<Edge> edges, std::vector<int> terminals, Budget& budget);

  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
  [[nodiscard]] const std::vector<Arc>& arcs() const { return arcs_; }
  [[nodiscard]] const std::vector<int>& terminals() const { return terminals_; }
  /// A node's place among the terminals, or kNone.
  [[nodiscard]] int terminal_index(int node) const { return terminal_index_[node]; }

  [[nodiscard]] std::span<const Arc> arcs_from(int node) const {
    return {arcs_.data() + first_arc_[node], arcs_.data() + first_arc_[node + 1]};
  }
  [[nodiscard]] int index_of(const Arc& arc) const { return static_cast<int>(&arc - arcs_.data()); }
  [[nodiscard]] int source_of(int arc) const { return arcs_[arcs_[arc].reverse].to; }

  /// Which nodes can be reached from the first terminal.
  [[nodiscard]] std::vector<bool> reachable(Budget& budget) const;
  [[nodiscard]] bool joins_terminals(Budget& budget) const;

 private:
  void index_arcs(Budget& budget);

  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<int> terminals_;
  std::vector<int> terminal_index_;
  std::vector<int> first_arc_;
  std::vector<Arc> arcs_;
};

/// Distances from the nearest source by `length(arc)`; those of `limit` or more read as `limit`.
template <class Length>
std::vector<Cost> distances(const Graph& graph, std::span<const int> sources, Cost limit, Budget& budget,
                            Length&& length) {
  std::vector<Cost> distance = budget.filled(graph.size(), limit);
  NodeQueue queue;
  for (const int source : sources) queue.push(distance[source] = 0, source);
  while (!queue.empty()) {
    const auto [so_far, node] = queue.pop();
    if (so_far > distance[node]) continue;
    budget.spend(graph.arcs_from(node).size());
    for (const Arc& arc : graph.arcs_from(node)) {
      if (so_far + length(arc) < distance[arc.to])
        queue.push(distance[arc.to] = so_far + length(arc), arc.to);
    }
  }
  return distance;
}

}  // namespace wayout::steiner
