#include "perft/tasks.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "perft/tree_walker.hpp"

namespace damas::perft {

Tasks split(const Position& root, Rules rules, int depth, int threads, int least_depth) {
  assert(depth >= 1 && threads >= 1);
  Tasks tasks{{}, opponent(root.side_to_move()), depth - 1};
  for (const Move& move : legal_moves(root, rules)) {
    tasks.list.push_back({boards_of(after(root, move)), tasks.list.size()});
  }
  // Even one thread gets enough for its progress to move smoothly.
  const auto wanted = static_cast<std::size_t>(std::max(4096, 256 * threads));
  while (tasks.list.size() < wanted && tasks.depth > least_depth) {
    Tasks finer{{}, opponent(tasks.to_move), tasks.depth - 1};
    for (const Task& task : tasks.list) {
      GrowingList<Boards> children;
      add_children(rules, task.boards, tasks.to_move, children);
      for (const Boards& child : children) {
        finer.list.push_back({child, task.first_move});
      }
    }
    tasks = std::move(finer);
  }
  return tasks;
}

}  // namespace damas::perft
