#pragma once

#include "perft/position_queue.hpp"

namespace damas::perft {

/// Makes the moves that capture nothing.
template <class Lanes, bool KingsFly, Side S>
class VectorSteps {
 public:
  using Queue = PositionQueue<Lanes>;

  /// Fills `children` from its start, and returns their number.
  [[gnu::noinline, gnu::flatten]] static std::size_t make(const Queue& parents, std::size_t begin,
                                                          std::size_t end, Queue& children) {
    std::size_t count = 0;
    for (std::size_t at = begin; at < end; at += Lanes::width) {
      const Boards boards = parents.boards(at);
      if (V::has_kings(boards)) {
        make_towards<H::left, true>(boards, children, count);
        make_towards<H::right, true>(boards, children, count);
        make_towards<H::back_left, true>(boards, children, count);
        make_towards<H::back_right, true>(boards, children, count);
      } else {
        make_towards<H::left, false>(boards, children, count);
        make_towards<H::right, false>(boards, children, count);
      }
    }
    return count;
  }

 private:
  using Vector = typename Lanes::Vector;
  using Boards = VectorBoards<Lanes>;
  using V = VectorBitboard<Lanes>;
  using H = Heading<S>;

  template <Direction D, bool Kings>
  static void make_towards(const Boards& boards, Queue& children, std::size_t& count) {
    const Vector pieces = is_forward(S, D) ? boards.own : boards.own & boards.kings;
    Vector left = V::template with_room<D>(pieces, V::empty_squares(boards));
    for (unsigned lanes = Lanes::nonzero(left); lanes != 0; lanes = Lanes::nonzero(left)) {
      const Vector rest = left & (left - 1U);
      const Vector from = left ^ rest;
      children.push(count, lanes, after_step<D, Kings>(boards, from));
      if constexpr (Kings && KingsFly) {
        fly_further<D>(boards, from & boards.kings, children, count);
      }
      left = rest;
    }
  }

  /// As the opponent sees it. Without `Kings`, `from` is a man.
  template <Direction D, bool Kings>
  static Boards after_step(const Boards& boards, Vector from) {
    const Vector to = V::template moved<D, 1>(from);
    Vector kings = boards.kings;
    if constexpr (!is_forward(S, D)) {
      kings = kings ^ from ^ to;
    } else if constexpr (Kings) {
      kings = (kings & ~from) | V::template moved<D, 1>(kings & from) | (to & crowning_row<S>);
    } else {
      kings = kings | (to & crowning_row<S>);
    }
    return {boards.enemy, boards.own ^ from ^ to, kings};
  }

  /// Makes the steps of two squares or more.
  template <Direction D>
  static void fly_further(const Boards& boards, Vector king, Queue& children, std::size_t& count) {
    const Vector empty = V::empty_squares(boards);
    Vector to = V::template one_step<D>(V::template moved<D, 1>(king)) & empty;
    for (unsigned lanes = Lanes::nonzero(to); lanes != 0; lanes = Lanes::nonzero(to)) {
      children.push(count, lanes, {boards.enemy, boards.own ^ king ^ to, boards.kings ^ king ^ to});
      to = V::template one_step<D>(to) & empty;
    }
  }
};

}  // namespace damas::perft
