#pragma once

// The move generator, for every rule set. It keeps no list: each move goes to a visitor as
// `visit(next, trail)`, where `next` is the resulting position as the opponent sees it.
//
// From top to bottom: which pieces can move, making a move, chains of captures, precedence among
// them, steps, and all the legal moves.

#include <algorithm>

#include "rules/bitboard.hpp"
#include "rules/precedence.hpp"
#include "rules/rule_book.hpp"

namespace damas {

/// A trail is told of each hop, so that one generator serves callers that want the route and
/// callers that do not. This one remembers nothing and costs nothing.
struct NoTrail {
  constexpr NoTrail hop(Bitboard /*from*/, Bitboard /*captured*/, Bitboard /*to*/) const {
    return {};
  }
};

// Which pieces can move.

/// The own pieces that can step one square towards `D`. Men only step forward.
template <Side S, Direction D>
constexpr Bitboard steppers(Boards boards) {
  const Bitboard pieces = is_forward(S, D) ? boards.own : boards.own & boards.kings;
  return pieces & room_for<D, 1> & moved<D, -1>(empty_squares(boards));
}

/// Those of `pieces` that can jump a neighbour towards `D`.
template <MoveRules R, Side S, Direction D>
constexpr Bitboard jumpers(Boards boards, Bitboard pieces) {
  if (!is_forward(S, D) && !R.men_capture_backwards) {
    pieces &= boards.kings;
  }
  if (!R.men_capture_kings) {
    pieces &= boards.kings | ~moved<D, -1>(boards.kings);
  }
  return pieces & room_for<D, 2> & moved<D, -1>(boards.enemy) & moved<D, -2>(empty_squares(boards));
}

template <MoveRules R, Side S>
[[gnu::always_inline]] constexpr bool can_jump(Boards boards, Bitboard pieces) {
  return (jumpers<R, S, Direction::up_left>(boards, pieces) |
          jumpers<R, S, Direction::up_right>(boards, pieces) |
          jumpers<R, S, Direction::down_left>(boards, pieces) |
          jumpers<R, S, Direction::down_right>(boards, pieces)) != 0;
}

/// The own pieces that move and capture at a distance.
template <MoveRules R>
constexpr Bitboard flying_kings(Boards boards) {
  return R.kings_fly ? boards.own & boards.kings : 0;
}

/// The enemies that flying kings on `kings` can capture towards `D`.
template <Direction D>
constexpr Bitboard flight_victims(Bitboard kings, Bitboard enemy, Bitboard empty) {
  return one_step<D>(kings | slide<D>(kings, empty)) & enemy & room_for<D, 1> & moved<D, -1>(empty);
}

constexpr bool can_capture_in_flight(Bitboard kings, Bitboard enemy, Bitboard empty) {
  return (flight_victims<Direction::up_left>(kings, enemy, empty) |
          flight_victims<Direction::up_right>(kings, enemy, empty) |
          flight_victims<Direction::down_left>(kings, enemy, empty) |
          flight_victims<Direction::down_right>(kings, enemy, empty)) != 0;
}

template <MoveRules R, Side S>
[[gnu::always_inline]] constexpr bool can_capture(Boards boards) {
  const Bitboard kings = flying_kings<R>(boards);
  return can_jump<R, S>(boards, boards.own) ||
         (kings != 0 && can_capture_in_flight(kings, boards.enemy, empty_squares(boards)));
}

// Making a move.

/// Moves an own piece, which stays what it was, and lifts `captured` off the board.
constexpr Boards with_piece_moved(Boards boards, Bitboard from, Bitboard captured, Bitboard to) {
  const Bitboard king = (boards.kings & from) != 0 ? to : 0;
  return {(boards.own & ~from) | to, boards.enemy & ~captured,
          (boards.kings & ~(from | captured)) | king};
}

/// Crowns the piece that stopped on `to` if that is the far row, and hands the move over.
template <Side S>
constexpr Boards end_turn(Boards boards, Bitboard to) {
  return {boards.enemy, boards.own, boards.kings | (to & crowning_row<S>)};
}

// Chains of captures. A victim is lifted from `boards` at once, so that none is taken twice. It
// stays in `taken` until the move ends, where it blocks a flying king. No short jump can land on
// it.

template <Side S, Direction D, class Trail, class Visit>
constexpr void for_each_landing(Boards boards, Bitboard taken, Bitboard king, Bitboard victim,
                                const Trail& trail, Visit& visit);

/// Visits every complete chain of the flying king on `king`, and says whether there was one. Its
/// first victim is not one of `spared`.
template <Side S, class Trail, class Visit>
constexpr bool for_each_flight(Boards boards, Bitboard taken, Bitboard king, Bitboard spared,
                               const Trail& trail, Visit& visit) {
  const Bitboard empty = empty_squares(boards) & ~taken;
  bool captured = false;
  for_each_direction([&]<Direction D>() {
    if (const Bitboard victim = flight_victims<D>(king, boards.enemy & ~spared, empty)) {
      for_each_landing<S, D>(boards, taken, king, victim, trail, visit);
      captured = true;
    }
  });
  return captured;
}

/// The king takes `victim`, and must land where it can capture again if it can anywhere. Going
/// straight on is one move wherever it lands between the victims, so only the first square tries
/// it.
template <Side S, Direction D, class Trail, class Visit>
constexpr void for_each_landing(Boards boards, Bitboard taken, Bitboard king, Bitboard victim,
                                const Trail& trail, Visit& visit) {
  const Bitboard landings = slide<D>(victim, empty_squares(boards) & ~taken);
  const Bitboard straight_on = one_step<D>(landings);
  bool went_on = false;
  for (Bitboard left = landings; left != 0; left &= left - 1) {
    const Bitboard to = lowest_bit(left);
    went_on |= for_each_flight<S>(with_piece_moved(boards, king, victim, to), taken | victim, to,
                                  to == one_step<D>(victim) ? 0 : straight_on,
                                  trail.hop(king, victim, to), visit);
  }
  for (Bitboard left = went_on ? 0 : landings; left != 0; left &= left - 1) {
    const Bitboard to = lowest_bit(left);
    visit(end_turn<S>(with_piece_moved(boards, king, victim, to), to), trail.hop(king, victim, to));
  }
}

/// Visits every complete chain of short jumps by one of `pieces`. A man that may not capture
/// backwards has no jump from the far row, so its move ends there.
template <MoveRules R, Side S, class Trail, class Visit>
constexpr void for_each_jump(Boards boards, Bitboard taken, Bitboard pieces, const Trail& trail,
                             Visit& visit) {
  static_assert(R.men_capture_backwards != (R.crowning == Crowning::ends_the_move));
  static_assert(R.kings_fly || R.crowning != Crowning::goes_on_as_a_king);
  for_each_direction([&]<Direction D>() {
    for (Bitboard left = jumpers<R, S, D>(boards, pieces); left != 0; left &= left - 1) {
      const Bitboard from = lowest_bit(left);
      const Bitboard victim = moved<D, 1>(from);
      const Bitboard to = moved<D, 2>(from);
      Boards landed = with_piece_moved(boards, from, victim, to);
      const Trail longer = trail.hop(from, victim, to);
      if constexpr (R.crowning == Crowning::goes_on_as_a_king) {
        landed.kings |= to & crowning_row<S>;
        if ((landed.kings & to) != 0) {
          if (!for_each_flight<S>(landed, taken | victim, to, 0, longer, visit)) {
            visit(end_turn<S>(landed, to), longer);
          }
          continue;
        }
      }
      if (can_jump<R, S>(landed, to)) {
        for_each_jump<R, S>(landed, taken | victim, to, longer, visit);
      } else {
        visit(end_turn<S>(landed, to), longer);
      }
    }
  });
}

/// Visits every complete chain that starts on one of `starts`, whatever its precedence.
template <MoveRules R, Side S, class Visit, class Trail = NoTrail>
constexpr void for_each_chain(Boards boards, Visit&& visit, const Trail& trail = {},
                              Bitboard starts = all_bits) {
  const Bitboard kings = flying_kings<R>(boards);
  for_each_jump<R, S>(boards, 0, boards.own & ~kings & starts, trail, visit);
  if constexpr (R.kings_fly) {
    for (Bitboard left = kings & starts; left != 0; left &= left - 1) {
      for_each_flight<S>(boards, 0, lowest_bit(left), 0, trail, visit);
    }
  }
}

// Precedence.

/// A trail that also ranks its chain.
template <Precedence P, class Trail>
struct RankedTrail {
  Trail trail;
  Bitboard kings;  ///< Both sides', before the move.
  Rank rank = 0;

  constexpr RankedTrail hop(Bitboard from, Bitboard captured, Bitboard to) const {
    return {trail.hop(from, captured, to), kings, rank_after_hop(P, rank, kings, from, captured)};
  }
};

template <MoveRules R, Side S>
constexpr Rank highest_rank(Boards boards) {
  using Ranked = RankedTrail<R.precedence, NoTrail>;
  Rank highest = 0;
  for_each_chain<R, S>(
      boards, [&](Boards, const Ranked& chain) { highest = std::max(highest, chain.rank); },
      Ranked{{}, boards.kings});
  return highest;
}

/// Visits the legal captures that start on one of `starts`.
template <MoveRules R, Side S, class Visit, class Trail = NoTrail>
constexpr void for_each_capture(Boards boards, Visit&& visit, const Trail& trail = {},
                                Bitboard starts = all_bits) {
  if constexpr (R.precedence == free_choice) {
    for_each_chain<R, S>(boards, visit, trail, starts);
  } else {
    using Ranked = RankedTrail<R.precedence, Trail>;
    const Rank highest = highest_rank<R, S>(boards);
    const auto visit_if_due = [&](Boards next, const Ranked& chain) {
      if (chain.rank == highest) {
        visit(next, chain.trail);
      }
    };
    for_each_chain<R, S>(boards, visit_if_due, Ranked{trail, boards.kings}, starts);
  }
}

// Steps.

/// Visits the moves without a capture that start on one of `starts`, even if a capture is due.
template <MoveRules R, Side S, class Visit, class Trail = NoTrail>
constexpr void for_each_step(Boards boards, Visit&& visit, const Trail& trail = {},
                             Bitboard starts = all_bits) {
  for_each_direction([&]<Direction D>() {
    for (Bitboard left = steppers<S, D>(boards) & starts; left != 0; left &= left - 1) {
      const Bitboard from = lowest_bit(left);
      Bitboard to = moved<D, 1>(from);
      do {
        visit(end_turn<S>(with_piece_moved(boards, from, 0, to), to), trail.hop(from, 0, to));
        to = one_step<D>(to) & empty_squares(boards);
      } while ((flying_kings<R>(boards) & from) != 0 && to != 0);
    }
  });
}

/// Visits the legal moves that start on one of `starts`, captures first.
template <MoveRules R, Side S, class Visit, class Trail = NoTrail>
[[gnu::always_inline]] constexpr void for_each_move(Boards boards, Visit&& visit,
                                                    const Trail& trail = {},
                                                    Bitboard starts = all_bits) {
  if (can_capture<R, S>(boards)) {
    for_each_capture<R, S>(boards, visit, trail, starts);
    if (R.capture_is_compulsory) {
      return;
    }
  }
  for_each_step<R, S>(boards, visit, trail, starts);
}

/// The most chains that one short king can have, whatever stands on the board. A test proves it.
inline constexpr int max_short_chains_per_piece = 16;

/// Where kings are short, no position has more moves than this: a piece has at most four steps.
/// Where they fly, keep moves in a `GrowingList`.
inline constexpr int max_moves_with_short_kings =
    Position::max_pieces_per_side * (max_short_chains_per_piece + 4);

}  // namespace damas
