#pragma once

// The rules on a vector of positions, one to a lane. See batch.hpp for `Lanes`, and for why this
// file includes nothing new.

#include "perft/counter.hpp"

namespace damas::perft {

template <class Lanes>
struct VectorBoards {
  typename Lanes::Vector own;
  typename Lanes::Vector enemy;
  typename Lanes::Vector kings;
};

/// Whether the side to move has a king in any lane. Without one, half the work can be skipped.
template <class Lanes>
bool has_kings(const VectorBoards<Lanes>& boards) {
  return Lanes::nonzero(boards.own & boards.kings) != 0;
}

template <class Lanes, Side S>
struct VectorRules {
  using Vector = typename Lanes::Vector;
  using Boards = VectorBoards<Lanes>;

  // The two forward directions, then the two that only kings take.
  static constexpr Direction left = S == Side::light ? Direction::up_left : Direction::down_right;
  static constexpr Direction right = S == Side::light ? Direction::up_right : Direction::down_left;
  static constexpr Direction back_left =
      S == Side::light ? Direction::down_left : Direction::up_right;
  static constexpr Direction back_right =
      S == Side::light ? Direction::down_right : Direction::up_left;

  /// As `damas::moved`.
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

  /// The squares, whatever stands on them, from which a jump leads towards `D`.
  template <Direction D>
  static Vector jump_starts(Vector enemy, Vector empty) {
    return moved<D, -1>(enemy & moved<D, -1>(empty)) & room_for<D, 2>;
  }

  static Vector empty_squares(const Boards& boards) { return ~(boards.own | boards.enemy); }

  /// Those of `pieces` that may head towards `D`.
  template <Direction D>
  static Vector heading(const Boards& boards, Vector pieces) {
    return is_forward(S, D) ? pieces : pieces & boards.kings;
  }

  template <Direction D>
  static Vector steppers(const Boards& boards, Vector pieces) {
    return heading<D>(boards, pieces) & room_for<D, 1> & moved<D, -1>(empty_squares(boards));
  }

  template <Direction D>
  static Vector jumpers(const Boards& boards, Vector pieces) {
    return heading<D>(boards, pieces) & jump_starts<D>(boards.enemy, empty_squares(boards));
  }

  template <bool Kings>
  static Vector capturers(const Boards& boards) {
    const Vector forward = jumpers<left>(boards, boards.own) | jumpers<right>(boards, boards.own);
    if constexpr (Kings) {
      return forward | jumpers<back_left>(boards, boards.own) |
             jumpers<back_right>(boards, boards.own);
    }
    return forward;
  }

  /// After the step of `from`, as the opponent sees it. Without `Kings`, `from` is a man.
  template <Direction D, bool Kings>
  static Boards after_step(const Boards& boards, Vector from) {
    const Vector to = moved<D, 1>(from);
    Vector kings = boards.kings;
    if constexpr (!is_forward(S, D)) {
      kings = kings ^ from ^ to;
    } else if constexpr (Kings) {
      kings = (kings & ~from) | moved<D, 1>(kings & from) | (to & crowning_row<S>);
    } else {
      kings = kings | (to & crowning_row<S>);
    }
    return {boards.enemy, boards.own ^ from ^ to, kings};
  }

  /// After one jump of `from`, with the same side still to move and nothing crowned.
  template <Direction D>
  static Boards after_jump(const Boards& boards, Vector from) {
    const Vector captured = moved<D, 1>(from);
    return {boards.own ^ from ^ moved<D, 2>(from), boards.enemy ^ captured,
            (boards.kings & ~(from | captured)) | moved<D, 2>(boards.kings & from)};
  }

  static Boards end_turn(const Boards& boards, Vector to) {
    return {boards.enemy, boards.own, boards.kings | (to & crowning_row<S>)};
  }

  /// The lanes where a chain of forward jumps forks. The board is three jumps long, so it does
  /// that after the first or the second.
  static unsigned men_may_fork(const Boards& boards) {
    const Vector a = jump_starts<left>(boards.enemy, empty_squares(boards));
    const Vector b = jump_starts<right>(boards.enemy, empty_squares(boards));
    const Vector first = moved<left, 2>(boards.own & a) | moved<right, 2>(boards.own & b);
    const Vector second = moved<left, 2>(first & a) | moved<right, 2>(first & b);
    return Lanes::nonzero((first | second) & a & b);
  }

  /// The lanes where a king's chain forks, and a few more. It needs a second jump, and a square
  /// where three jumps meet: the one it came by and two to choose from. A king may circle back, so
  /// its own square counts as empty.
  static unsigned kings_may_fork(const Boards& boards) {
    const Vector kings = boards.own & boards.kings;
    const Vector vacant = empty_squares(boards) | kings;
    const Vector a = jump_starts<left>(boards.enemy, vacant);
    const Vector b = jump_starts<right>(boards.enemy, vacant);
    const Vector c = jump_starts<back_left>(boards.enemy, vacant);
    const Vector d = jump_starts<back_right>(boards.enemy, vacant);
    const Vector two_meet = (a & b) | (c & d) | ((a | b) & (c | d));
    const Vector three_meet = (a & b & (c | d)) | (c & d & (a | b));
    const Vector first = moved<left, 2>(kings & a) | moved<right, 2>(kings & b) |
                         moved<back_left, 2>(kings & c) | moved<back_right, 2>(kings & d);
    return Lanes::nonzero(first & two_meet) & Lanes::nonzero(vacant & three_meet);
  }
};

}  // namespace damas::perft
