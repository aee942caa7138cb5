#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "damas/pdn.hpp"
#include "pdn/game_tree.hpp"
#include "pdn/lexer.hpp"

namespace damas::pdn {

/// Finds the legal moves that written moves stand for.
class Matcher {
 public:
  using Written = std::span<const Token* const>;

  explicit Matcher(Rules rules) : rules_(rules) {}

  /// What the first of `line` can mean, given the moves after it: one move, or none if it is not
  /// legal, or several if it is ambiguous. Valid until the next call.
  const Moves& meanings(const Position& position, Written line);

  /// Why a move has no meaning. The fault's line is left to the caller.
  PdnFault why_illegal(const Position& position, const Token& move, std::string_view text) const;

 private:
  void find_fits(const Position& position, const Token& move);
  std::size_t plies_that_replay(Position position, Written line);

  Rules rules_;
  Moves fits_;
};

/// Where a variation starts whose first move is from `square`: before the move that it stands
/// after, unless the other side starts it.
bool replaces_move(const Position& before, int square);

/// Where a variation branches off that is written in `margin` and starts on `square`: it replaces
/// the move there, unless the other side starts it.
GameTree::Node branching_node(const GameTree& tree, GameTree::Margin margin, Square square);

}  // namespace damas::pdn
