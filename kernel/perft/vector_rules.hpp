#pragma once

// The first part of rules/movegen.hpp, and rules/precedence.hpp, on a vector of positions.

#include "perft/vector_bitboard.hpp"

namespace damas::perft {

template <class Lanes, MoveRules R, Side S>
struct VectorJumps {
  using Vector = typename Lanes::Vector;
  using Boards = VectorBoards<Lanes>;
  using V = VectorBitboard<Lanes>;
  using H = Heading<S>;

  /// The squares from which a man could jump towards `D`.
  template <Direction D>
  static Vector starts_for_men(const Boards& boards) {
    if constexpr (is_forward(S, D) || R.men_capture_backwards) {
      const Vector prey = R.men_capture_kings ? boards.enemy : boards.enemy & ~boards.kings;
      return V::template jump_starts<D>(prey, V::empty_squares(boards));
    } else {
      return Vector{};
    }
  }

  /// Those of `pieces` that can jump towards `D`. Without `Kings`, all are taken for men.
  template <Direction D, bool Kings>
  static Vector jumpers(const Boards& boards, Vector pieces) {
    constexpr bool men_jump_as_kings_do =
        R.men_capture_kings && (is_forward(S, D) || R.men_capture_backwards);
    Vector starts = starts_for_men<D>(boards);
    if constexpr (Kings && !men_jump_as_kings_do) {
      starts |= boards.kings & V::template jump_starts<D>(boards.enemy, V::empty_squares(boards));
    }
    return pieces & starts;
  }

  template <bool Kings>
  static Vector all_jumpers(const Boards& boards, Vector pieces) {
    return jumpers<H::left, Kings>(boards, pieces) | jumpers<H::right, Kings>(boards, pieces) |
           jumpers<H::back_left, Kings>(boards, pieces) |
           jumpers<H::back_right, Kings>(boards, pieces);
  }
};

/// The own kings that can capture if kings fly, found by looking back from each possible victim.
template <class Lanes>
typename Lanes::Vector flying_capturers(const VectorBoards<Lanes>& boards) {
  using V = VectorBitboard<Lanes>;
  using enum Direction;
  const typename Lanes::Vector empty = V::empty_squares(boards);
  const typename Lanes::Vector enemy = boards.enemy;
  // NOLINTBEGIN(misc-redundant-expression): the directions differ.
  return boards.own & boards.kings &
         (V::template in_sight<down_right>(V::template with_room<up_left>(enemy, empty), empty) |
          V::template in_sight<down_left>(V::template with_room<up_right>(enemy, empty), empty) |
          V::template in_sight<up_right>(V::template with_room<down_left>(enemy, empty), empty) |
          V::template in_sight<up_left>(V::template with_room<down_right>(enemy, empty), empty));
  // NOLINTEND(misc-redundant-expression)
}

/// As `rank_after_hop`. It leaves alone the bits above a rank.
template <class Lanes, Precedence P>
typename Lanes::Vector ranks_after_hop(typename Lanes::Vector ranks,
                                       typename Lanes::Vector king_that_takes,
                                       typename Lanes::Vector king_taken) {
  using V = VectorBitboard<Lanes>;
  const typename Lanes::Vector one = typename Lanes::Vector{} + 1U;
  if constexpr (P.with_a_king) {
    ranks |= V::keep_if_any(king_that_takes, one << rank_bits::by_a_king);
  }
  if constexpr (P.most_kings) {
    ranks += V::keep_if_any(king_taken, one << rank_bits::kings);
  }
  if constexpr (P.earliest_king) {
    const typename Lanes::Vector earlier_victims = ranks >> rank_bits::pieces & 0xFU;
    ranks |= V::keep_if_any(king_taken, one << rank_bits::first_victim >> earlier_victims);
  }
  return P.most_pieces ? ranks + (one << rank_bits::pieces) : ranks;
}

}  // namespace damas::perft
