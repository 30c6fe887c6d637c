#include "core/steiner/greedy.hpp"

#include <algorithm>

namespace wayout::steiner {
namespace {

// A tree as a set of undirected arcs, in which a stretch can be swapped for another.
class Exchange {
 public:
  Exchange(const Graph& graph, const Tree& tree, Budget& budget)
      : graph_(graph),
        budget_(budget),
        used_(graph.edges().size()),
        degree_(budget.filled(graph.size(), 0)),
        distance_(budget.filled(graph.size(), kTooDear)),
        came_by_(budget.filled(graph.size(), 0)) {
    for (const int arc : tree.arcs) mark(arc, true);
  }

  Tree run() {
    for (bool improved = true; improved;) {
      improved = false;
      for (const int arc : arcs_from(graph_.terminals().front())) {
        if (used_[graph_.arcs()[arc].edge] && is_key(graph_.source_of(arc))) improved |= exchange(arc);
      }
    }
    Tree tree{0, arcs_from(graph_.terminals().front())};
    for (const int arc : tree.arcs) tree.cost += graph_.arcs()[arc].cost;
    return tree;
  }

 private:
  [[nodiscard]] bool is_key(int node) const {
    return degree_[node] > 2 || graph_.terminal_index(node) != kNone;
  }

  void mark(int arc, bool used) {
    used_[graph_.arcs()[arc].edge] = used;
    size_ += used ? 1 : -1;
    degree_[graph_.arcs()[arc].to] += used ? 1 : -1;
    degree_[graph_.source_of(arc)] += used ? 1 : -1;
  }

  // The arcs of the piece of the tree that holds `root`, leading away from it.
  [[nodiscard]] std::vector<int> arcs_from(int root) const {
    std::vector<int> arcs;
    const auto branch = [&](int node, int came_by) {
      budget_.spend(graph_.arcs_from(node).size());
      for (const Arc& arc : graph_.arcs_from(node)) {
        if (used_[arc.edge] && arc.reverse != came_by) arcs.push_back(graph_.index_of(arc));
      }
    };
    branch(root, kNone);
    for (std::size_t head = 0; head != arcs.size();) {
      const int arc = arcs[head++];
      branch(graph_.arcs()[arc].to, arc);
    }
    return arcs;
  }

  bool exchange(int first) {
    std::vector<int> stretch{first};
    Cost cost = graph_.arcs()[first].cost;
    while (!is_key(graph_.arcs()[stretch.back()].to)) {
      const Arc& next = *std::ranges::find_if(
          graph_.arcs_from(graph_.arcs()[stretch.back()].to),
          [&](const Arc& arc) { return used_[arc.edge] && arc.reverse != stretch.back(); });
      stretch.push_back(graph_.index_of(next));
      cost += next.cost;
    }
    const int end = graph_.arcs()[stretch.back()].to;
    for (const int arc : stretch) mark(arc, false);
    const std::vector<int> cheaper = rejoin(graph_.source_of(first), end, cost - graph_.nodes()[end].cost);
    for (const int arc : cheaper.empty() ? stretch : cheaper) mark(arc, true);
    return !cheaper.empty();
  }

  // A way between the pieces that hold these two nodes for less than `limit`, or nothing.
  std::vector<int> rejoin(int other, int root, Cost limit) {
    // The search starts from the smaller piece.
    std::vector<int> piece = arcs_from(root);
    if (2 * piece.size() > size_) piece = arcs_from(root = other);
    NodeQueue queue;
    std::vector<int> touched;
    const auto reach = [&](int node, Cost distance, int arc) {
      touched.push_back(node);
      came_by_[node] = arc;
      queue.push(distance_[node] = distance, node);
    };
    reach(root, 0, kNone);
    for (const int arc : piece) reach(graph_.arcs()[arc].to, 0, kNone);
    const auto in_tree = [&](int node) { return degree_[node] > 0 || graph_.terminal_index(node) != kNone; };
    std::vector<int> way;
    while (!queue.empty() && way.empty()) {
      auto [so_far, node] = queue.pop();
      budget_.spend(graph_.arcs_from(node).size());
      if (so_far > distance_[node]) continue;
      for (const Arc& arc : graph_.arcs_from(node)) {
        const Cost distance = so_far + (in_tree(arc.to) ? graph_.edges()[arc.edge].cost : arc.cost);
        if (distance < std::min(limit, distance_[arc.to])) reach(arc.to, distance, graph_.index_of(arc));
      }
      if (!in_tree(node)) continue;
      for (; came_by_[node] != kNone; node = graph_.source_of(came_by_[node])) way.push_back(came_by_[node]);
    }
    for (const int node : touched) distance_[node] = kTooDear;
    return way;
  }

  const Graph& graph_;
  Budget& budget_;
  std::vector<bool> used_;
  std::size_t size_ = 0;  // of the tree, in arcs
  std::vector<int> degree_;
  std::vector<Cost> distance_;
  std::vector<int> came_by_;
};

}  // namespace

Tree greedy_tree(const Graph& graph, int root, std::span<const Cost> left, Budget& budget) {
  std::vector<Cost> distance = budget.filled(graph.size(), kTooDear);
  std::vector<int> came_by = budget.filled(graph.size(), kNone);
  std::vector<bool> joined(graph.size());
  NodeQueue queue;
  const auto join = [&](int node) {
    joined[node] = true;
    queue.push(distance[node] = 0, node);
  };
  join(graph.terminals()[root]);
  Tree tree{0, {}};
  for (std::size_t missing = graph.terminals().size() - 1; missing > 0;) {
    if (queue.empty()) return {};
    auto [so_far, node] = queue.pop();
    budget.spend(graph.arcs_from(node).size());
    if (so_far > distance[node]) continue;
    if (graph.terminal_index(node) != kNone && !joined[node]) {
      tree.cost += so_far;
      if (tree.cost >= kTooDear) return {};
      for (; !joined[node]; node = graph.source_of(came_by[node])) {
        tree.arcs.push_back(came_by[node]);
        join(node);
      }
      --missing;
      continue;
    }
    for (const Arc& arc : graph.arcs_from(node)) {
      if (so_far + arc.cost >= distance[arc.to] || (!left.empty() && left[graph.index_of(arc)] != 0))
        continue;
      came_by[arc.to] = graph.index_of(arc);
      queue.push(distance[arc.to] = so_far + arc.cost, arc.to);
    }
  }
  return tree;
}

Tree improved_tree(const Graph& graph, Tree tree, Budget& budget) {
  return tree.cost == kTooDear ? std::move(tree) : Exchange(graph, tree, budget).run();
}

}  // namespace wayout::steiner
