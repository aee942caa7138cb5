#pragma once

#include "bitboard.hpp"

namespace damas {

/// A guess at the score of a position in which `S` is to move, blind to captures. This is all that
/// the search knows of the evaluation. It is the same for a position and its mirror image.
template <class RuleSet, Side S>
int evaluate(Boards boards);

}  // namespace damas
