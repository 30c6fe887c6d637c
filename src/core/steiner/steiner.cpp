// Rooms become nodes; bounds from above and below then shrink the graph, from one root after another, until
// they meet or stop helping; and the subset search settles what is left.

#include "core/steiner/steiner.hpp"

#include <algorithm>

#include "core/steiner/dual_ascent.hpp"
#include "core/steiner/greedy.hpp"
#include "core/steiner/reduce.hpp"
#include "core/steiner/rooms.hpp"
#include "core/steiner/subset_search.hpp"

namespace wayout::steiner {
namespace {

class Solver {
 public:
  Solver(const Ground& ground, Budget& budget, detail::BestPlan& plan)
      : ground_(ground), budget_(budget), plan_(plan) {}

  void solve(std::span<const Position> rooms, int wall_cost) {
    Graph graph = reduce(room_graph(ground_, rooms, wall_cost, parts_, budget_), {}, parts_, budget_);
    keep_if_better(graph, greedy_tree(graph, 0, {}, budget_));
    if (best() == kTooDear) return;

    if (!shrink(graph)) return;
    budget_.require(static_cast<std::uint64_t>(graph.size()) *
                    (kBytesPerNode + 2 * sizeof(Cost) * graph.terminals().size()));
    // The outside is the root: it may touch much of the map, and only the root gathers its branches in one
    // order.
    const Dual dual = ascend(graph, 0, true, budget_);
    if (dual.bound >= best()) return;
    keep_if_better(graph, search_subsets(graph, dual, best(), budget_,
                                         [this](Cost bound) { plan_.raise_bound(bound); }));
  }

 private:
  [[nodiscard]] Cost best() const {
    return static_cast<Cost>(std::min<std::int64_t>(plan_.cost(), kTooDear));
  }

  // Returns false once the best tree is proven. The reduced graph holds every tree that beats the best, so
  // its bounds hold up to the best's cost.
  bool shrink(Graph& graph) {
    const int terminals = static_cast<int>(graph.terminals().size());
    // The search that follows is dearer for each terminal, so more roots are worth trying.
    const int patience = 1 + terminals / 4;
    for (int round = 0, idle = 0; idle < patience; ++round) {
      const Dual dual = ascend(graph, round % terminals, false, budget_);
      const std::int64_t gap = best() - plan_.lower_bound();
      plan_.raise_bound(dual.bound);
      if (plan_.lower_bound() < best()) {
        // Improving a tree takes longer than the rest of a round, and seldom saves more than a twentieth.
        Tree tree = greedy_tree(graph, dual.root, dual.left, budget_);
        if (tree.cost - best() <= best() / 20) tree = improved_tree(graph, std::move(tree), budget_);
        keep_if_better(graph, tree);
      }
      if (plan_.lower_bound() >= best()) return false;
      const std::size_t edges = graph.edges().size();
      graph = reduce(graph, hopeless_edges(graph, dual, best(), budget_), parts_, budget_);
      if (!graph.joins_terminals(budget_)) return false;
      const bool helped = graph.edges().size() < edges - edges / 16 || best() - plan_.lower_bound() < gap;
      idle = helped ? 0 : idle + 1;
    }
    return true;
  }

  void keep_if_better(const Graph& graph, const Tree& tree) {
    if (tree.cost >= best()) return;
    std::vector<int> parts;
    for (const int index : tree.arcs) {
      const Arc& arc = graph.arcs()[index];
      parts.insert(parts.end(), {graph.edges()[arc.edge].part, graph.nodes()[arc.to].part});
    }
    std::vector<Position> doors;
    for (const int cell : parts_.cells(std::move(parts))) doors.push_back(ground_.position(cell));
    plan_.improve(tree.cost, std::move(doors));
  }

  const Ground& ground_;
  Budget& budget_;
  detail::BestPlan& plan_;
  Parts parts_;
};

}  // namespace

void join_rooms(const Ground& ground, std::span<const Position> rooms, int wall_cost, Budget& budget,
                detail::BestPlan& best) {
  Solver(ground, budget, best).solve(rooms, wall_cost);
}

}  // namespace wayout::steiner
