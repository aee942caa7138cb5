#pragma once

#include <cassert>

#include "damas/rules.hpp"
#include "rules/movegen.hpp"

namespace damas {

/// The generator's trail for callers that want whole moves.
class detail::MoveBuilder {
 public:
  MoveBuilder hop(Bitboard from, Bitboard captured, Bitboard to) const {
    assert(move_.hops_ < Position::max_pieces_per_side);
    MoveBuilder longer = *this;
    Move& move = longer.move_;
    move.route_[move.hops_] = square_of(from);
    move.route_[++move.hops_] = square_of(to);
    if (captured != 0) {
      move.captured_[move.captures_++] = square_of(captured);
    }
    return longer;
  }

  Move finish(Boards before, Boards next) const {
    Move move = move_;
    move.crowns_ =
        (before.kings & bit_of(move.from())) == 0 && (next.kings & bit_of(move.to())) != 0;
    return move;
  }

 private:
  Move move_;
};

/// Adds to `moves` those legal moves that start on one of `starts`, in the generator's order.
void add_legal_moves(const Position& position, Rules rules, Bitboard starts, Moves& moves);

}  // namespace damas
