#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "damas/rules.hpp"
#include "rules/bitboard.hpp"

namespace damas::perft {

/// A subtree that one thread counts.
struct Task {
  Boards boards;
  std::size_t first_move;  ///< Its place in `legal_moves` at the root.
  std::uint64_t leaves = 0;
};

/// Every position of one ply, in the order of a depth-first walk, so that neighbours share much.
struct Tasks {
  std::vector<Task> list;
  Side to_move;
  int depth;  ///< Left below each.
};

/// Goes down from `root` at least one ply, and on until there are some hundreds of tasks to a
/// thread or only `least_depth` plies are left.
Tasks split(const Position& root, Rules rules, int depth, int threads, int least_depth);

}  // namespace damas::perft
