#pragma once

#include <optional>
#include <vector>

#include "damas/game.hpp"

namespace damas::play {

/// One step or jump of a piece, as the board animates it.
struct Hop {
  Position before;
  Square from;
  Square to;
  std::optional<Square> captured;

  Position after() const;
};

std::vector<Hop> hops_of(const Position& position, const Move& move);

/// A move that a person is entering: the chosen piece, and the hops it has made so far.
class MoveEntry {
 public:
  explicit MoveEntry(const Game& game) : shown_(game.position()), legal_(game.legal_moves()) {}

  /// The board with the hops so far made.
  const Position& shown() const { return shown_; }
  /// Where the chosen piece stands now.
  std::optional<Square> piece() const;
  bool in_chain() const { return route_.size() > 1; }
  /// The pieces that have a legal move, in order.
  std::vector<Square> movable() const;
  /// Where the chosen piece can go with its next hop, in order.
  std::vector<Square> destinations() const;

  /// `square` must be one of `movable()`, and no chain may be under way.
  void choose(Square square) { route_ = {square}; }
  /// `square` must be one of `destinations()`.
  Hop hop_to(Square square);
  /// The move, once its last hop has been made.
  std::optional<Move> finished_move() const;

 private:
  Moves candidates() const;

  Position shown_;
  Moves legal_;
  std::vector<Square> route_;
};

/// The pieces of `side` that the opponent could capture if it were to move now.
std::vector<Square> threatened(const Position& position, Side side, Rules rules);

bool contains(std::span<const Square> squares, Square square);

}  // namespace damas::play
