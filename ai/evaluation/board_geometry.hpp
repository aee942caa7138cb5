#pragma once

// Set-wise questions about a board that the evaluation, the search and the endgames share.

#include <bit>

#include "rules/bitboard.hpp"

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

/// The squares one step from `set` as the men of `S` move.
template <Side S>
constexpr Bitboard ahead_of(Bitboard set) {
  return S == Side::light
             ? one_step<Direction::up_left>(set) | one_step<Direction::up_right>(set)
             : one_step<Direction::down_left>(set) | one_step<Direction::down_right>(set);
}

constexpr Bitboard neighbours(Bitboard set) {
  return ahead_of<Side::light>(set) | ahead_of<Side::dark>(set);
}

}  // namespace damas
