#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

#include "perft/count_table.hpp"
#include "perft/leaf_counter.hpp"
#include "rules/growing_list.hpp"

namespace damas::perft {

/// Throws `Error` if the sum does not fit.
std::uint64_t checked_sum(std::uint64_t a, std::uint64_t b);

/// One thread's way down the tree: through the table, if there is one, to where a `LeafCounter`
/// takes over.
class TreeWalker {
 public:
  TreeWalker(Rules rules, Path path, CountTable* table, const std::atomic<bool>& stopped);

  /// The plies that are left to the `LeafCounter`.
  static int counter_depth(Rules rules, Path path, bool has_table);

  /// Once `stopped` is set, the result and the table's contents mean nothing.
  std::uint64_t count(Boards boards, Side to_move, int depth);

 private:
  std::uint64_t sum_children(Boards boards, Side to_move, int depth);

  Rules rules_;
  std::unique_ptr<LeafCounter> counter_;
  int counter_depth_;
  CountTable* table_;
  const std::atomic<bool>* stopped_;
};

/// Appends the position after each legal move.
void add_children(Rules rules, Boards boards, Side to_move, GrowingList<Boards>& children);

}  // namespace damas::perft
