#pragma once

#include <vector>

#include "damas/game.hpp"

namespace damas {

/// The rule set whose players draw their openings by ballot.
inline constexpr Rules ballot_rules = Rules::english;

/// One of the American Checker Federation's three-move openings.
struct Ballot {
  /// Its place among all 174, of which some are barred or played only by mail.
  int number;
  /// The game after its three moves.
  Game opening;
};

/// The 144 ballots that are played across the board, in the order of their numbers.
std::vector<Ballot> ballots();

}  // namespace damas
