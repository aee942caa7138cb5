#include "perft/tree_walker.hpp"

#include "damas/error.hpp"

namespace damas::perft {

std::uint64_t checked_sum(std::uint64_t a, std::uint64_t b) {
  if (a + b < a) {
    throw Error("the count does not fit in 64 bits: it is more than 18446744073709551615");
  }
  return a + b;
}

void add_children(Rules rules, Boards boards, Side to_move, GrowingList<Boards>& children) {
  const auto add = [&children](Boards next, NoTrail) { children.push_back(next); };
  with_move_rules(rules, to_move, [&]<MoveRules R, Side S>() { for_each_move<R, S>(boards, add); });
}

TreeWalker::TreeWalker(Rules rules, Path path, CountTable* table, const std::atomic<bool>& stopped)
    : rules_(rules),
      counter_(make_counter(path, rules)),
      counter_depth_(counter_depth(rules, path, table != nullptr)),
      table_(table),
      stopped_(&stopped) {}

int TreeWalker::counter_depth(Rules rules, Path path, bool has_table) {
  if (!has_table) {
    return LeafCounter::max_depth;
  }
  // Each ply given to the table saves work, until a count costs little more than a probe or its
  // vectors run half empty. A tree with compulsory captures is the thinner.
  return (path == Path::scalar ? 2 : 4) + (rule_set(rules).moves.capture_is_compulsory ? 1 : 0);
}

std::uint64_t TreeWalker::count(Boards boards, Side to_move, int depth) {
  if (depth == 0 || stopped_->load(std::memory_order_relaxed)) {
    return 1;
  }
  const CountTable::Key key{boards, to_move, depth};
  if (table_ != nullptr) {
    if (const std::optional<std::uint64_t> known = table_->find(key)) {
      return *known;
    }
  }
  const std::uint64_t leaves = depth <= counter_depth_ ? counter_->count(boards, to_move, depth)
                                                       : sum_children(boards, to_move, depth);
  if (table_ != nullptr) {
    table_->store(key, leaves);
  }
  return leaves;
}

std::uint64_t TreeWalker::sum_children(Boards boards, Side to_move, int depth) {
  // Listed first, so that their buckets come from memory all at once.
  GrowingList<Boards> children;
  add_children(rules_, boards, to_move, children);
  if (table_ != nullptr) {
    for (const Boards& child : children) {
      table_->prefetch({child, opponent(to_move), depth - 1});
    }
  }
  std::uint64_t leaves = 0;
  for (const Boards& child : children) {
    leaves = checked_sum(leaves, count(child, opponent(to_move), depth - 1));
  }
  return leaves;
}

}  // namespace damas::perft
