#pragma once

// Set-wise questions about a board that the evaluation, the search and the endgames share.

#include <bit>

#include "rules/movegen.hpp"

namespace damas {

/// `std::popcount` is a library call where the processor is not known to count bits.
constexpr int count_squares(Bitboard set) {
  set -= set >> 1 & 0x55555555;
  set = (set & 0x33333333) + (set >> 2 & 0x33333333);
  return static_cast<int>(((set + (set >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/// The same pieces as the opponent sees them.
constexpr Boards swapped(Boards boards) { return {boards.enemy, boards.own, boards.kings}; }

/// The same squares with the board turned half round.
[[gnu::always_inline]] constexpr Bitboard turned(Bitboard set) {
  set = (set & 0x55555555) << 1 | (set >> 1 & 0x55555555);
  set = (set & 0x33333333) << 2 | (set >> 2 & 0x33333333);
  set = (set & 0x0F0F0F0F) << 4 | (set >> 4 & 0x0F0F0F0F);
  set = (set & 0x00FF00FF) << 8 | (set >> 8 & 0x00FF00FF);
  return std::rotl(set, 28);
}

static_assert(turned(bit_of(Square(1))) == bit_of(Square(32)));
static_assert(turned(bit_of(Square(14))) == bit_of(Square(19)));

/// The squares one step towards `D` from `set`.
template <Direction D>
constexpr Bitboard stepped(Bitboard set) {
  return moved<D, 1>(set & room_for<D, 1>);
}

/// The squares one step from `set` as the men of `S` move.
template <Side S>
constexpr Bitboard ahead_of(Bitboard set) {
  return S == Side::light
             ? stepped<Direction::up_left>(set) | stepped<Direction::up_right>(set)
             : stepped<Direction::down_left>(set) | stepped<Direction::down_right>(set);
}

constexpr Bitboard neighbours(Bitboard set) {
  return ahead_of<Side::light>(set) | ahead_of<Side::dark>(set);
}

template <Side S>
constexpr bool can_step(Boards boards) {
  const Bitboard reach = ahead_of<S>(boards.own) | ahead_of<opponent(S)>(boards.own & boards.kings);
  return (reach & empty_squares(boards)) != 0;
}

template <Side S>
constexpr bool can_move(Boards boards) {
  return can_step<S>(boards) || can_capture<S>(boards);
}

/// Whether the opponent could capture if it were to move.
template <Side S>
constexpr bool is_threatened(Boards boards) {
  return can_capture<opponent(S)>(swapped(boards));
}

}  // namespace damas
