// The exact search: dynamic programming over subsets, run as A* in the manner of "Dijkstra meets Steiner"
// (Hougardy, Silvanus and Vygen).
//
// A label is the cheapest known subtree that hangs from a node and holds a set of terminals. It grows along
// an arc, or merges with another at the same node. Its cost leaves out that node, so a tree can fork inside a
// door and pay for it once. Two tests keep labels few:
//   - The rest of the tree must still enter every set of the dual ascent that holds the node or a terminal
//     outside the label. That bounds the whole tree's cost, which must be below the best known.
//   - If the label's terminals can be joined to any other terminal for less, the label is in no best tree.

#include "core/steiner/subset_search.hpp"

#include <algorithm>
#include <bit>
#include <queue>

#include "core/grid/bit_plane.hpp"
#include "core/grid/flat_table.hpp"
#include "core/steiner/rooms.hpp"

namespace wayout::steiner {
namespace {

using Mask = std::uint64_t;

struct Label {
  int node;
  int subset;
  Cost cost;
  int from;    // the label that it grew from, or one half of a merge; kNone for a lone terminal
  int detail;  // the arc that leads to `from`, or the other half
  bool merged;
  bool settled = false;
};

struct Subset {
  Mask terminals;
  std::size_t first_charge;    // where its entries in charges_ start, one a terminal
  Cost to_another = kTooDear;  // the cheapest known way to join these terminals to another
};

struct Settled {
  Mask terminals;
  Cost cost;
  int label;
};

// One table of a gigabyte would take seconds to grow, with no look at the clock. These grow one at a time.
class SplitTable {
 public:
  std::pair<int&, bool> try_add(std::uint64_t key, int value, Budget& budget) {
    detail::FlatTable<int>& part = parts_[key % kParts];
    const std::size_t before = part.bytes();
    const auto found = part.try_add(key, value);
    bytes_ += part.bytes() - before;
    budget.spend(1 + part.bytes() - before);
    return {found.first, found.second};
  }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  static constexpr std::size_t kParts = 31;  // a prime, so that every bit of a key counts

  std::array<detail::FlatTable<int>, kParts> parts_;
  std::size_t bytes_ = 0;
};

class SubsetSearch {
 public:
  SubsetSearch(const Graph& graph, const Dual& dual, Cost best, Budget& budget)
      : graph_(graph),
        dual_(dual),
        budget_(budget),
        best_(best),
        terminals_(graph.terminals().size()),
        root_(graph.terminals()[dual.root]),
        all_(detail::low_bits(static_cast<int>(terminals_)) ^ Mask{1} << dual.root),
        from_root_(left_from_root(graph, dual, best - dual.bound, budget)),
        to_terminal_(budget.filled<Cost>(graph.size() * terminals_)),
        settled_(budget.filled<std::vector<Settled>>(graph.size())) {
    for (std::size_t terminal = 0; terminal < terminals_; ++terminal) {
      const std::vector<Cost> distance = distances(graph, {&graph.terminals()[terminal], 1}, best, budget,
                                                   [](const Arc& arc) { return arc.cost; });
      for (int node = 0; node < graph.size(); ++node) {
        budget.spend();
        to_terminal_[node * terminals_ + terminal] = distance[node];
      }
    }
  }

  Tree run(const std::function<void(Cost)>& on_bound) {
    detail::for_each_bit(all_, [&](int terminal) {
      offer({graph_.terminals()[terminal], subset_of(Mask{1} << terminal), 0, kNone, kNone, false});
    });
    for (Cost bound = 0; !queue_.empty();) {
      const Queued next = queue_.top();
      queue_.pop();
      budget_.spend();
      if (next.estimate > bound) on_bound(bound = next.estimate);
      if (std::exchange(labels_[next.label].settled, true)) continue;
      const Label label = labels_[next.label];
      if (label.node == root_ && subsets_[label.subset].terminals == all_) return tree_of(next.label);
      if (label.cost > subsets_[label.subset].to_another) continue;
      grow(label, next.label);
      merge(label, next.label);
      budget_.require(bytes());
    }
    return {};
  }

 private:
  struct Queued {
    Cost estimate;
    Cost cost;
    int label;

    // Among equal estimates the largest subtree goes first: it is nearest to being a whole tree.
    bool operator<(const Queued& other) const {
      return estimate != other.estimate ? estimate > other.estimate : cost < other.cost;
    }
  };

  // Counts arrays at the size they take while doubling.
  [[nodiscard]] std::size_t bytes() const {
    return graph_.size() * (kBytesPerNode + 2 * sizeof(Cost) * terminals_) +
           2 * (labels_.size() * (sizeof(Label) + sizeof(Settled)) + queue_.size() * sizeof(Queued) +
                subsets_.size() * sizeof(Subset) + charges_.size() * sizeof(Cost)) +
           label_index_.bytes() + subset_index_.bytes();
  }

  int subset_of(Mask terminals) {
    const auto [index, is_new] = subset_index_.try_add(terminals, static_cast<int>(subsets_.size()), budget_);
    if (!is_new) return index;
    subsets_.push_back({terminals, charges_.size()});
    // What each terminal's sets were charged while they held no terminal outside the subset.
    std::array<Cost, 64> charged{};
    std::ranges::copy(dual_.charged, charged.begin());
    detail::for_each_bit(all_ & ~terminals, [&](int other) {
      const Cost* before = &dual_.charged_before[graph_.terminals()[other] * terminals_];
      for (std::size_t terminal = 0; terminal < terminals_; ++terminal) {
        charged[terminal] = std::min(charged[terminal], before[terminal]);
      }
    });
    detail::for_each_bit(terminals, [&](int terminal) { charges_.push_back(charged[terminal]); });
    budget_.spend(terminals_);
    return index;
  }

  // The least that a whole tree with this subtree costs.
  [[nodiscard]] std::int64_t estimate(const Label& label) const {
    const Subset& subset = subsets_[label.subset];
    const Cost* before = &dual_.charged_before[label.node * terminals_];
    const Cost* charge = &charges_[subset.first_charge];
    Cost paid = 0;
    detail::for_each_bit(subset.terminals,
                         [&](int terminal) { paid += std::min(*charge++, before[terminal]); });
    return std::int64_t{label.cost} + dual_.bound - paid + from_root_[label.node];
  }

  void offer(const Label& label) {
    Subset& subset = subsets_[label.subset];
    if (label.cost > subset.to_another) return;
    const std::int64_t whole = estimate(label);
    if (whole >= best_) return;
    const std::uint64_t key = static_cast<std::uint64_t>(label.subset) << 32 | label.node;
    const auto [index, is_new] = label_index_.try_add(key, static_cast<int>(labels_.size()), budget_);
    if (is_new) {
      labels_.push_back(label);
    } else if (label.cost < labels_[index].cost) {
      labels_[index] = label;
    } else {
      return;
    }
    queue_.push({static_cast<Cost>(whole), label.cost, index});
    const Cost* distance = &to_terminal_[label.node * terminals_];
    detail::for_each_bit((all_ & ~subset.terminals) | Mask{1} << dual_.root, [&](int other) {
      subset.to_another = std::min(subset.to_another, label.cost + distance[other]);
    });
  }

  void grow(const Label& label, int index) {
    // A subtree goes on from a terminal only once it counts that terminal as its own.
    const int terminal = graph_.terminal_index(label.node);
    if (terminal != kNone && (subsets_[label.subset].terminals >> terminal & 1) == 0) return;
    for (const Arc& arc : graph_.arcs_from(label.node)) {
      const Cost cost = label.cost + graph_.arcs()[arc.reverse].cost;
      if (cost < best_) offer({arc.to, label.subset, cost, index, arc.reverse, false});
    }
    budget_.spend(graph_.arcs_from(label.node).size());
  }

  // Branches at the root can be gathered in any order, so only one is tried: by their lowest terminals.
  [[nodiscard]] bool in_root_order(Mask first, Mask second) const {
    if (std::countr_zero(second) < std::countr_zero(first)) std::swap(first, second);
    return std::countr_zero(second) == std::countr_zero(all_ & ~first);
  }

  void merge(const Label& label, int index) {
    const Mask terminals = subsets_[label.subset].terminals;
    for (const Settled& other : settled_[label.node]) {
      if ((other.terminals & terminals) != 0 || label.cost + other.cost >= best_) continue;
      if (label.node == root_ && !in_root_order(terminals, other.terminals)) continue;
      if (other.cost > subsets_[labels_[other.label].subset].to_another) continue;
      offer({label.node, subset_of(terminals | other.terminals), label.cost + other.cost, index, other.label,
             true});
    }
    budget_.spend(settled_[label.node].size());
    settled_[label.node].push_back({terminals, label.cost, index});
  }

  [[nodiscard]] Tree tree_of(int top) const {
    Tree tree{labels_[top].cost, {}};
    for (std::vector<int> stack{top}; !stack.empty();) {
      const Label& label = labels_[stack.back()];
      stack.pop_back();
      if (label.from == kNone) continue;
      stack.push_back(label.from);
      (label.merged ? stack : tree.arcs).push_back(label.detail);
    }
    return tree;
  }

  const Graph& graph_;
  const Dual& dual_;
  Budget& budget_;
  Cost best_;
  std::size_t terminals_;
  int root_;
  Mask all_;  // but the root
  std::vector<Cost> from_root_;
  std::vector<Cost> to_terminal_;  // at [node * terminals + terminal], the node's own cost included

  std::vector<Label> labels_;
  std::vector<Subset> subsets_;
  std::vector<Cost> charges_;
  SplitTable label_index_;
  SplitTable subset_index_;
  std::vector<std::vector<Settled>> settled_;
  std::priority_queue<Queued> queue_;
};

}  // namespace

Tree search_subsets(const Graph& graph, const Dual& dual, Cost best, Budget& budget,
                    const std::function<void(Cost)>& on_bound) {
  return SubsetSearch(graph, dual, best, budget).run(on_bound);
}

}  // namespace wayout::steiner
