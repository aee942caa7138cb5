#pragma once

// The vector paths: one algorithm for any width. A batch of positions from one ply is expanded
// into the next, a vector at a time, and the last ply is counted without being made.
//
// `Lanes` supplies what the operators of a vector type do not:
//
//     width, Vector        `width` bitboards
//     nonzero(v)           a bit for each lane that is not zero
//     keep_if_zero(t, v)   `v` in the lanes where `t` is zero, and zero elsewhere
//     compress(v, lanes)   those lanes, moved to the front
//     count_lanes(lanes)
//     byte_counts(v)       each byte replaced by the number of its bits
//     sum_bytes(v)         in each lane, a number; together they make the sum of all the bytes
//
// A path includes this file between two pragmas that select its instructions. Whatever is first
// seen there may be compiled with them, and the linker would hand it to the other paths too. So
// all the code in this folder depends on `Lanes`, and every other header comes in earlier, by
// leaf_counter.hpp.

#include "perft/expansion.hpp"
#include "perft/last_ply.hpp"

namespace damas::perft {

template <class Lanes, MoveRules R>
class BatchCounter final : public LeafCounter {
 public:
  explicit BatchCounter(Rules rules) : scalar_(make_scalar_counter(rules)) {}

  std::uint64_t count(Boards boards, Side to_move, int depth) override {
    assert(depth >= 1 && depth <= max_depth);
    using Vector = typename Lanes::Vector;
    Queue& root = queue_at(depth);
    Queue::store(root.own, 0, Vector{boards.own});
    Queue::store(root.enemy, 0, Vector{boards.enemy});
    Queue::store(root.kings, 0, Vector{boards.kings});
    return to_move == Side::light ? count_below<Side::light>(depth, 1)
                                  : count_below<Side::dark>(depth, 1);
  }

 private:
  using Queue = PositionQueue<Lanes>;

  Queue& queue_at(int depth) { return plies_[static_cast<std::size_t>(depth)]; }

  template <Side S>
  [[gnu::noinline]] std::uint64_t count_below(int depth, std::size_t size) {
    if (depth == 0) {
      return size;
    }
    std::uint64_t leaves = 0;
    if (depth == 1) {
      const auto counted = LastPly<Lanes, R, S>::count(queue_at(1), size);
      leaves = counted.moves;
      size = counted.unsure;
    }
    for (std::size_t begin = 0; begin < size; begin += batch_size) {
      const std::size_t end = std::min(begin + batch_size, size);
      const std::optional<std::size_t> children = expand<S>(depth, begin, end);
      leaves += children ? count_below<opponent(S)>(depth - 1, *children)
                         : count_one_by_one(S, depth, begin, end);
    }
    return leaves;
  }

  /// Compiled as one piece, like the other hot loops, so that its vectors stay in registers.
  template <Side S>
  [[gnu::noinline, gnu::flatten]] std::optional<std::size_t> expand(int depth, std::size_t begin,
                                                                    std::size_t end) {
    return Expansion<Lanes, R, S>(work_, queue_at(depth - 1)).run(queue_at(depth), begin, end);
  }

  std::uint64_t count_one_by_one(Side to_move, int depth, std::size_t begin, std::size_t end) {
    const Queue& queue = queue_at(depth);
    std::uint64_t leaves = 0;
    for (std::size_t at = begin; at < end; ++at) {
      leaves += scalar_->count({queue.own[at], queue.enemy[at], queue.kings[at]}, to_move, depth);
    }
    return leaves;
  }

  std::unique_ptr<LeafCounter> scalar_;
  std::array<Queue, max_depth + 1> plies_;  // By the depth that is left.
  WorkQueues<Lanes> work_;
};

template <class Lanes>
std::unique_ptr<LeafCounter> make_batch_counter(Rules rules) {
  return with_move_rules(rules, [rules]<MoveRules R>() -> std::unique_ptr<LeafCounter> {
    return std::make_unique<BatchCounter<Lanes, R>>(rules);
  });
}

}  // namespace damas::perft
