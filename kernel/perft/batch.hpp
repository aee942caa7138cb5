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
// all that is here depends on `Lanes`, and every other header comes in earlier, by counter.hpp.

#include "perft/counter.hpp"
#include "perft/vector_rules.hpp"

namespace damas::perft {

/// Positions expanded together. Their children should fit the first-level cache.
inline constexpr std::size_t batch_size = 128;

/// Positions, with an array for each bitboard. `pieces` is used by chains alone: it is what may
/// jump next. There is room for the children of any batch, of which little is ever touched.
template <class Lanes>
struct Queue {
  using Vector = typename Lanes::Vector;
  // The excess takes whole vectors at the end, and keeps the arrays in different cache sets.
  using Column = std::array<Bitboard, batch_size * max_moves + 208>;

  alignas(64) Column own;
  Column enemy;
  Column kings;
  Column pieces;

  static Vector load(const Column& column, std::size_t at) {
    Vector vector;
    __builtin_memcpy(&vector, &column[at], sizeof vector);
    return vector;
  }

  static void store(Column& column, std::size_t at, Vector vector) {
    __builtin_memcpy(&column[at], &vector, sizeof vector);
  }

  VectorBoards<Lanes> boards(std::size_t at) const {
    return {load(own, at), load(enemy, at), load(kings, at)};
  }

  /// Appends the chosen `lanes`.
  void push(std::size_t& size, unsigned lanes, const VectorBoards<Lanes>& boards) {
    store(own, size, Lanes::compress(boards.own, lanes));
    store(enemy, size, Lanes::compress(boards.enemy, lanes));
    store(kings, size, Lanes::compress(boards.kings, lanes));
    size += Lanes::count_lanes(lanes);
  }

  void push(std::size_t& size, unsigned lanes, const VectorBoards<Lanes>& boards, Vector movers) {
    store(pieces, size, Lanes::compress(movers, lanes));
    push(size, lanes, boards);
  }

  /// Fills the last vector with positions that have no move.
  void pad(std::size_t size) { store(own, size, Vector{}); }
  void pad_chains(std::size_t size) { store(pieces, size, Vector{}); }
};

template <class Lanes>
struct Queues {
  std::array<Queue<Lanes>, Counter::max_depth> plies;  // By depth left, less one.
  std::array<Queue<Lanes>, 2> chains;                  // Unfinished: this jump's and the next's.
};

/// Makes the children of one batch.
template <class Lanes, class RuleSet, Side S>
class Expansion {
 public:
  Expansion(Queues<Lanes>& queues, Queue<Lanes>& children)
      : children_(&children), chains_(&queues.chains[0]), spare_(&queues.chains[1]) {}

  /// Returns the number of children.
  std::size_t run(const Queue<Lanes>& parents, std::size_t begin, std::size_t end) {
    // Packing the positions that must capture apart from those that may step keeps the lanes busy.
    Queue<Lanes>& quiet = *spare_;
    std::size_t quiet_count = 0;
    for (std::size_t at = begin; at < end; at += Lanes::width) {
      const Boards boards = parents.boards(at);
      const Vector capturers = has_kings(boards) ? R::template capturers<true>(boards)
                                                 : R::template capturers<false>(boards);
      const unsigned capturing = Lanes::nonzero(capturers);
      chains_->push(chain_count_, capturing, boards, capturers);
      if constexpr (RuleSet::capture_is_compulsory) {
        quiet.push(quiet_count, Lanes::nonzero(boards.own) & ~capturing, boards);
      } else {
        make_steps(boards);
      }
    }
    quiet.pad(quiet_count);
    for (std::size_t at = 0; at < quiet_count; at += Lanes::width) {
      make_steps(quiet.boards(at));
    }
    for (bool first_jump = true; chain_count_ != 0; first_jump = false) {
      advance_chains(first_jump);
    }
    children_->pad(child_count_);
    return child_count_;
  }

 private:
  using Vector = typename Lanes::Vector;
  using Boards = VectorBoards<Lanes>;
  using R = VectorRules<Lanes, S>;

  void make_steps(const Boards& boards) {
    if (has_kings(boards)) {
      make_steps<R::left, true>(boards);
      make_steps<R::right, true>(boards);
      make_steps<R::back_left, true>(boards);
      make_steps<R::back_right, true>(boards);
    } else {
      make_steps<R::left, false>(boards);
      make_steps<R::right, false>(boards);
    }
  }

  template <Direction D, bool Kings>
  void make_steps(const Boards& boards) {
    Vector left = R::template steppers<D>(boards, boards.own);
    for (unsigned lanes = Lanes::nonzero(left); lanes != 0; lanes = Lanes::nonzero(left)) {
      const Vector rest = left & (left - 1U);
      children_->push(child_count_, lanes, R::template after_step<D, Kings>(boards, left ^ rest));
      left = rest;
    }
  }

  /// Takes every unfinished chain one jump further. One that has no jump is a whole move.
  void advance_chains(bool first_jump) {
    Queue<Lanes>& chains = *chains_;
    const std::size_t count = chain_count_;
    chains.pad_chains(count);
    chains_ = spare_;
    spare_ = &chains;
    chain_count_ = 0;
    for (std::size_t at = 0; at < count; at += Lanes::width) {
      const Boards boards = chains.boards(at);
      const Vector pieces = chains.load(chains.pieces, at);
      unsigned going_on = make_jumps<R::left>(boards, pieces);
      going_on |= make_jumps<R::right>(boards, pieces);
      if (Lanes::nonzero(pieces & boards.kings) != 0) {
        going_on |= make_jumps<R::back_left>(boards, pieces);
        going_on |= make_jumps<R::back_right>(boards, pieces);
      }
      if (!first_jump) {
        children_->push(child_count_, Lanes::nonzero(pieces) & ~going_on,
                        R::end_turn(boards, pieces));
      }
    }
  }

  /// Returns the lanes that had a jump.
  template <Direction D>
  unsigned make_jumps(const Boards& boards, Vector pieces) {
    Vector left = R::template jumpers<D>(boards, pieces);
    const unsigned jumped = Lanes::nonzero(left);
    unsigned lanes = jumped;
    do {  // Once even for no lane: that costs less than a branch that cannot be foreseen.
      const Vector rest = left & (left - 1U);
      const Vector from = left ^ rest;
      chains_->push(chain_count_, lanes, R::template after_jump<D>(boards, from),
                    R::template moved<D, 2>(from));
      left = rest;
      lanes = Lanes::nonzero(left);
    } while (lanes != 0);
    return jumped;
  }

  Queue<Lanes>* children_;
  Queue<Lanes>* chains_;
  Queue<Lanes>* spare_;
  std::size_t child_count_ = 0;
  std::size_t chain_count_ = 0;
};

/// Counts moves without making them. A chain that never forks is one move, as its first jump is,
/// so steps and first jumps are counted as bits. The rare position where a chain may fork goes to
/// the scalar generator.
template <class Lanes, class RuleSet, Side S>
class LastPly {
 public:
  static std::uint64_t count(const Queue<Lanes>& queue, std::size_t size) {
    std::uint64_t moves = 0;
    Vector sums{};
    for (std::size_t at = 0; at < size; at += Lanes::width) {
      const Boards boards = queue.boards(at);
      const Tally found = has_kings(boards) ? tally<true>(boards) : tally<false>(boards);
      sums = sums + Lanes::sum_bytes(found.byte_counts);
      if (found.may_fork != 0) [[unlikely]] {
        moves += count_forks(queue, at, found.may_fork);
      }
    }
    for (std::size_t lane = 0; lane < Lanes::width; ++lane) {
      moves += sums[lane];
    }
    return moves;
  }

 private:
  using Vector = typename Lanes::Vector;
  using Boards = VectorBoards<Lanes>;
  using R = VectorRules<Lanes, S>;

  struct Tally {
    Vector byte_counts;
    unsigned may_fork;
  };

  template <bool Kings>
  static Tally tally(const Boards& boards) {
    Vector movers = boards.own;
    if constexpr (RuleSet::capture_is_compulsory) {
      movers = Lanes::keep_if_zero(R::template capturers<Kings>(boards), movers);
    }
    unsigned may_fork = R::men_may_fork(boards);
    Vector counts =
        count_towards<R::left>(boards, movers) + count_towards<R::right>(boards, movers);
    if constexpr (Kings) {
      counts = counts + count_towards<R::back_left>(boards, movers) +
               count_towards<R::back_right>(boards, movers);
      may_fork |= R::kings_may_fork(boards);
    }
    return {counts, may_fork};
  }

  /// No piece can both step and jump in one direction, so one set holds both.
  template <Direction D>
  static Vector count_towards(const Boards& boards, Vector movers) {
    return Lanes::byte_counts(R::template steppers<D>(boards, movers) |
                              R::template jumpers<D>(boards, boards.own));
  }

  static unsigned count_forks(const Queue<Lanes>& queue, std::size_t first, unsigned lanes) {
    unsigned moves = 0;
    for (; lanes != 0; lanes &= lanes - 1) {
      const std::size_t at = first + static_cast<std::size_t>(std::countr_zero(lanes));
      moves += extra_chains({queue.own[at], queue.enemy[at], queue.kings[at]}, S);
    }
    return moves;
  }
};

template <class Lanes, class RuleSet>
class BatchCounter final : public Counter {
 public:
  std::uint64_t count(Boards boards, Side to_move, int depth) override {
    const auto ply = static_cast<std::size_t>(depth - 1);
    Queue<Lanes>& root = queues_.plies[ply];
    using Vector = typename Lanes::Vector;
    root.store(root.own, 0, Vector{boards.own});
    root.store(root.enemy, 0, Vector{boards.enemy});
    root.store(root.kings, 0, Vector{boards.kings});
    return to_move == Side::light ? count_below<Side::light>(ply, 1)
                                  : count_below<Side::dark>(ply, 1);
  }

 private:
  template <Side S>
  [[gnu::noinline]] std::uint64_t count_below(std::size_t ply, std::size_t size) {
    if (ply == 0) {
      return count_last<S>(size);
    }
    std::uint64_t leaves = 0;
    for (std::size_t begin = 0; begin < size; begin += batch_size) {
      const std::size_t end = begin + batch_size < size ? begin + batch_size : size;
      leaves += count_below<opponent(S)>(ply - 1, expand<S>(ply, begin, end));
    }
    return leaves;
  }

  // Each hot loop is compiled once, as one piece, so that its vectors stay in registers.

  template <Side S>
  [[gnu::noinline, gnu::flatten]] std::size_t expand(std::size_t ply, std::size_t begin,
                                                     std::size_t end) {
    return Expansion<Lanes, RuleSet, S>(queues_, queues_.plies[ply - 1])
        .run(queues_.plies[ply], begin, end);
  }

  template <Side S>
  [[gnu::noinline, gnu::flatten]] std::uint64_t count_last(std::size_t size) const {
    return LastPly<Lanes, RuleSet, S>::count(queues_.plies[0], size);
  }

  Queues<Lanes> queues_;
};

template <class Lanes>
std::unique_ptr<Counter> make_batch_counter(Rules rules) {
  if (rules == Rules::english) {
    return std::make_unique_for_overwrite<BatchCounter<Lanes, EnglishRules>>();
  }
  if (rules == Rules::damas) {
    return std::make_unique_for_overwrite<BatchCounter<Lanes, DamasRules>>();
  }
  return make_scalar_counter(rules);
}

}  // namespace damas::perft
