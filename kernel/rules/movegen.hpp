#pragma once

// The move generator. It keeps no list: each move goes to a visitor as `visit(next, trail)`, where
// `next` is the resulting position as the opponent sees it.

#include <algorithm>
#include <bit>

#include "rules/bitboard.hpp"
#include "rules/rule_sets.hpp"

namespace damas {

/// A trail is told of each hop, so that one generator serves callers that want the route and
/// callers that do not. This one remembers nothing and costs nothing.
struct NoTrail {
  constexpr NoTrail hop(Bitboard /*from*/, Bitboard /*captured*/, Bitboard /*to*/) const {
    return {};
  }
};

/// Those of `pieces` that may head towards `D`: men only go forward.
template <Side S, Direction D>
constexpr Bitboard heading(Boards boards, Bitboard pieces) {
  return is_forward(S, D) ? pieces : pieces & boards.kings;
}

/// The own pieces that can step towards `D`.
template <Side S, Direction D>
constexpr Bitboard steppers(Boards boards) {
  return heading<S, D>(boards, boards.own) & room_for<D, 1> & moved<D, -1>(empty_squares(boards));
}

/// Those of `pieces` that can jump towards `D`.
template <Side S, Direction D>
constexpr Bitboard jumpers(Boards boards, Bitboard pieces) {
  return heading<S, D>(boards, pieces) & room_for<D, 2> & moved<D, -1>(boards.enemy) &
         moved<D, -2>(empty_squares(boards));
}

/// Those of `pieces` that can capture in any direction.
template <Side S>
[[gnu::always_inline]] constexpr Bitboard capturers(Boards boards, Bitboard pieces) {
  return jumpers<S, Direction::up_left>(boards, pieces) |
         jumpers<S, Direction::up_right>(boards, pieces) |
         jumpers<S, Direction::down_left>(boards, pieces) |
         jumpers<S, Direction::down_right>(boards, pieces);
}

template <Side S>
[[gnu::always_inline]] constexpr bool can_capture(Boards boards) {
  return capturers<S>(boards, boards.own) != 0;
}

template <Side S>
constexpr int count_steps(Boards boards) {
  int count = 0;
  for_each_direction([&]<Direction D>() { count += std::popcount(steppers<S, D>(boards)); });
  return count;
}

/// Moves an own piece, which stays what it was, and lifts `captured` off the board.
constexpr Boards with_piece_moved(Boards boards, Bitboard from, Bitboard captured, Bitboard to) {
  const Bitboard king = (boards.kings & from) != 0 ? to : 0;
  return {(boards.own & ~from) | to, boards.enemy & ~captured,
          (boards.kings & ~(from | captured)) | king};
}

/// Crowns the piece that stopped on `to` if that is the far row, and hands the move over.
/// Crowning only now is what ends a chain there: a man on the far row has no jump forward.
template <Side S>
constexpr Boards end_turn(Boards boards, Bitboard to) {
  return {boards.enemy, boards.own, boards.kings | (to & crowning_row<S>)};
}

/// Visits every complete chain that one of `pieces` can make.
template <Side S, class Trail, class Visit>
constexpr void for_each_chain(Boards boards, Bitboard pieces, const Trail& trail, Visit& visit) {
  for_each_direction([&]<Direction D>() {
    for (Bitboard left = jumpers<S, D>(boards, pieces); left != 0; left &= left - 1) {
      const Bitboard from = lowest_bit(left);
      const Bitboard captured = moved<D, 1>(from);
      const Bitboard to = moved<D, 2>(from);
      const Boards landed = with_piece_moved(boards, from, captured, to);
      if (capturers<S>(landed, to) != 0) {
        for_each_chain<S>(landed, to, trail.hop(from, captured, to), visit);
      } else {
        visit(end_turn<S>(landed, to), trail.hop(from, captured, to));
      }
    }
  });
}

template <Side S, class Visit, class Trail = NoTrail>
constexpr void for_each_capture(Boards boards, Visit&& visit, const Trail& trail = {}) {
  for_each_chain<S>(boards, boards.own, trail, visit);
}

template <Side S, class Visit, class Trail = NoTrail>
constexpr void for_each_step(Boards boards, Visit&& visit, const Trail& trail = {},
                             Bitboard starts = all_bits) {
  for_each_direction([&]<Direction D>() {
    for (Bitboard left = steppers<S, D>(boards) & starts; left != 0; left &= left - 1) {
      const Bitboard from = lowest_bit(left);
      const Bitboard to = moved<D, 1>(from);
      visit(end_turn<S>(with_piece_moved(boards, from, 0, to), to), trail.hop(from, 0, to));
    }
  });
}

/// Visits the legal moves that start on one of `starts`, captures first.
template <class RuleSet, Side S, class Visit, class Trail>
[[gnu::always_inline]] constexpr void for_each_move_of(Boards boards, Bitboard starts, Visit& visit,
                                                       const Trail& trail) {
  if (can_capture<S>(boards)) {
    for_each_chain<S>(boards, boards.own & starts, trail, visit);
    if (RuleSet::capture_is_compulsory) {
      return;
    }
  }
  for_each_step<S>(boards, visit, trail, starts);
}

/// Visits every legal move, captures first.
template <class RuleSet, Side S, class Visit, class Trail = NoTrail>
constexpr void for_each_move(Boards boards, Visit&& visit, const Trail& trail = {}) {
  for_each_move_of<RuleSet, S>(boards, all_bits, visit, trail);
}

/// The most chains that a king on one square could have, whatever stands on the board.
///
/// A king's jumps keep to eight squares, and the nine squares between them are never landed on.
/// Filling those nine with enemies and clearing the eight allows every jump. Any other position
/// prunes that tree of routes, and pruning a tree never adds a leaf.
constexpr int most_chains_of_one_piece() {
  int most = 0;
  for (const Square start : all_squares) {
    const Bitboard between =
        squares_where([start](Square square) { return (square.row() + start.row()) % 2 != 0; });
    int chains = 0;
    for_each_capture<Side::light>({bit_of(start), between, bit_of(start)},
                                  [&chains](Boards, NoTrail) { ++chains; });
    most = std::max(most, chains);
  }
  return most;
}

/// `most_chains_of_one_piece()`, which a test confirms: it is too slow to work out in every build.
inline constexpr int max_chains_per_piece = 16;

/// No position has more moves than this. A piece has at most four steps.
inline constexpr int max_moves = Position::max_pieces_per_side * (max_chains_per_piece + 4);

}  // namespace damas
