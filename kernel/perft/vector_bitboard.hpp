#pragma once

// rules/bitboard.hpp on a vector of positions, one to a lane. See batch.hpp for `Lanes`, and for
// why this file includes nothing new.

#include "perft/leaf_counter.hpp"

namespace damas::perft {

template <class Lanes>
struct VectorBoards {
  typename Lanes::Vector own;
  typename Lanes::Vector enemy;
  typename Lanes::Vector kings;
};

/// The two forward directions of `S`, then the two backward ones.
template <Side S>
struct Heading {
  static constexpr bool light = S == Side::light;
  static constexpr Direction left = light ? Direction::up_left : Direction::down_right;
  static constexpr Direction right = light ? Direction::up_right : Direction::down_left;
  static constexpr Direction back_left = light ? Direction::down_left : Direction::up_right;
  static constexpr Direction back_right = light ? Direction::down_right : Direction::up_left;
};

template <class Lanes>
struct VectorBitboard {
  using Vector = typename Lanes::Vector;
  using Boards = VectorBoards<Lanes>;

  /// `set` in the lanes where `test` is not zero, and zero elsewhere.
  static Vector keep_if_any(Vector test, Vector set) {
    return set ^ Lanes::keep_if_zero(test, set);
  }

  static Vector lowest_bit(Vector set) { return set & -set; }

  static Vector empty_squares(const Boards& boards) { return ~(boards.own | boards.enemy); }

  /// Whether the side to move has a king in any lane. Without one, much of the work is skipped.
  static bool has_kings(const Boards& boards) {
    return Lanes::nonzero(boards.own & boards.kings) != 0;
  }

  template <Direction D, int Distance>
  static Vector moved(Vector set) {
    constexpr int by = Distance * rotation(D);
    if constexpr (rotation(D) * rotation(D) != 1) {
      return set << (by & 31) | set >> (-by & 31);
    } else if constexpr (by > 0) {
      return set << by;  // No such diagonal passes from bit 31 to bit 0, so a shift will do.
    } else {
      return set >> -by;
    }
  }

  template <Direction D>
  static Vector one_step(Vector set) {
    return moved<D, 1>(set & room_for<D, 1>);
  }

  template <Direction D>
  static Vector slide(Vector set, Vector empty) {
    constexpr Bitboard reachable = damas::one_step<D>(all_bits);
    Vector open = empty & reachable;
    Vector reached = open & moved<D, 1>(set);
    reached |= open & moved<D, 1>(reached);
    open &= moved<D, 1>(open);
    reached |= open & moved<D, 2>(reached);
    open &= moved<D, 2>(open);
    return reached | (open & moved<D, 4>(reached));
  }

  /// The first square that is not empty towards `D` from each of `set`, among others that are.
  template <Direction D>
  static Vector in_sight(Vector set, Vector empty) {
    return one_step<D>(set | slide<D>(set, empty));
  }

  /// Those of `set` that have an empty square next to them towards `D`.
  template <Direction D>
  static Vector with_room(Vector set, Vector empty) {
    return set & room_for<D, 1> & moved<D, -1>(empty);
  }

  /// The squares, whatever stands on them, from which a jump leads towards `D`.
  template <Direction D>
  static Vector jump_starts(Vector prey, Vector empty) {
    return moved<D, -1>(prey & moved<D, -1>(empty)) & room_for<D, 2>;
  }
};

}  // namespace damas::perft
