#pragma once

#include <cstdint>

#include "rules/bitboard.hpp"
#include "rules/growing_list.hpp"
#include "rules/rule_book.hpp"

namespace damas {

/// A move as the search needs it: where it leads, with no route.
struct Child {
  Boards boards;
  /// The bit numbers of its two ends, as `32 * from + to`.
  std::uint16_t ends;
  bool captures;
  /// A king's step, which a later move can undo.
  bool reversible;
};

using MoveList = GrowingList<Child>;

/// The kernel's generator for one side under one rule set. Behind these pointers it is compiled
/// for each, so that the search and the endgame builder need be compiled only once.
struct MoveFinder {
  bool (*can_capture)(Boards boards);
  /// Even if a capture is due.
  bool (*can_step)(Boards boards);
  /// These two append the legal ones, in the generator's order.
  void (*add_moves)(Boards boards, MoveList& moves);
  void (*add_captures)(Boards boards, MoveList& moves);

  bool can_move(Boards boards) const { return can_step(boards) || can_capture(boards); }
};

MoveFinder move_finder(Rules rules, Side side);

}  // namespace damas
