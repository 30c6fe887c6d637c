// Rooms become nodes; bounds from above and below then shrink the graph, from one root after another, until
// they meet or stop helping; and the subset search settles what is left.

#include "steiner/steiner.hpp"

#include <algorithm>
#include <new>

#include "steiner/dual_ascent.hpp"
#include "steiner/greedy.hpp"
#include "steiner/reduce.hpp"
#include "steiner/rooms.hpp"
#include "steiner/subset_search.hpp"
#include "wayout/error.hpp"

namespace wayout::steiner {
namespace {

class Solver {
 public:
  Solver(const Map& map, const JailbreakOptions& options) : map_(map), options_(options), budget_(options) {}

  Outcome run() {
    Outcome outcome;
    try {
      solve();
    } catch (const OutOfBudget& ended) {
      outcome.gave_up = ended.what();
    } catch (const std::bad_alloc&) {
      outcome.gave_up = "memory ran out";
    }
    outcome.lower_bound = lower_bound_;
    if (best_ == kTooDear) return outcome;
    outcome.cost = best_;
    for (const int cell : parts_.cells(best_parts_)) outcome.doors.push_back(map_.position(cell));
    return outcome;
  }

 private:
  void solve() {
    Graph graph = room_graph(map_, options_.wall_cost, parts_, budget_);
    if (!graph.joins_terminals()) return;
    graph = reduce(graph, {}, parts_);
    keep_if_better(graph, greedy_tree(graph, 0, {}, budget_));
    if (best_ == kTooDear)
      throw InputError("the plans for this map cost more than the limit of 1,000,000,000");

    if (!shrink(graph)) return;
    budget_.require(graph.size() * (kBytesPerNode + 2 * sizeof(Cost) * graph.terminals().size()));
    // The outside is the root: it may touch much of the map, and only the root gathers its branches in one
    // order.
    const Dual dual = ascend(graph, 0, true, budget_);
    if (dual.bound >= best_) return;
    keep_if_better(graph,
                   search_subsets(graph, dual, best_, budget_, [this](Cost bound) { raise_bound(bound); }));
  }

  // Returns false once the best tree is proven.
  bool shrink(Graph& graph) {
    const int terminals = static_cast<int>(graph.terminals().size());
    // The search that follows is dearer for each terminal, so more roots are worth trying.
    const int patience = 1 + terminals / 4;
    for (int round = 0, idle = 0; idle < patience; ++round) {
      const Dual dual = ascend(graph, round % terminals, false, budget_);
      const Cost gap = best_ - lower_bound_;
      raise_bound(dual.bound);
      if (lower_bound_ < best_) {
        keep_if_better(graph,
                       improved_tree(graph, greedy_tree(graph, dual.root, dual.left, budget_), budget_));
      }
      if (lower_bound_ >= best_) return false;
      const std::size_t edges = graph.edges().size();
      graph = reduce(graph, hopeless_edges(graph, dual, best_), parts_);
      if (!graph.joins_terminals()) return false;
      const bool helped = graph.edges().size() < edges - edges / 16 || best_ - lower_bound_ < gap;
      idle = helped ? 0 : idle + 1;
    }
    return true;
  }

  void keep_if_better(const Graph& graph, const Tree& tree) {
    if (tree.cost >= best_) return;
    std::vector<int> parts;
    for (const int index : tree.arcs) {
      const Arc& arc = graph.arcs()[index];
      parts.insert(parts.end(), {graph.edges()[arc.edge].part, graph.nodes()[arc.to].part});
    }
    best_parts_ = std::move(parts);
    best_ = tree.cost;
    raise_bound(lower_bound_);
  }

  // The reduced graph holds every tree that beats the best, so its bounds hold up to the best's cost.
  void raise_bound(Cost bound) {
    lower_bound_ = std::min(std::max(lower_bound_, bound), best_);
    if (options_.on_progress) options_.on_progress(lower_bound_, best_);
  }

  const Map& map_;
  const JailbreakOptions& options_;
  Budget budget_;
  Parts parts_;
  Cost lower_bound_ = 0;
  Cost best_ = kTooDear;
  std::vector<int> best_parts_;
};

}  // namespace

Outcome join_prisoners(const Map& map, const JailbreakOptions& options) { return Solver(map, options).run(); }

}  // namespace wayout::steiner
