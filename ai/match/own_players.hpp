#pragma once

// The players that run in this process.

#include "damas/engine.hpp"
#include "damas/levels.hpp"
#include "evaluation/network.hpp"
#include "match/player.hpp"
#include "search/techniques.hpp"

namespace damas::match {

/// One of the computer's levels. Only Hard heeds `request`.
PlayerMaker level_player(Level level, const SearchRequest& request);

/// Hard with an idea switched off or with other weights, so that a match can weigh the change.
struct AlteredHard {
  SearchRequest request;
  Techniques techniques{};
  /// Null for the built-in ones.
  std::shared_ptr<const network::Weights> weights{};
};

PlayerMaker altered_player(const AlteredHard& hard);

}  // namespace damas::match
