#pragma once

#include <string>

#include "damas/game.hpp"
#include "tactics/verdict.hpp"

namespace damas::tactics {

/// Plays a tactic out from `game`, and says what is untrue in it. Empty if it is all true.
std::string untruth_in(const Tactic& tactic, Game game, int owed = 0);

/// The same for the reason given against playing `move` in `game`.
std::string untruth_in(const Reason& reason, const Game& game, const Move& move);

}  // namespace damas::tactics
