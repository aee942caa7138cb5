#pragma once

#include <optional>

#include "damas/endgames.hpp"
#include "damas/engine.hpp"

namespace damas::play {

/// What is known so far about the position on the board.
struct Analysis {
  Position position;
  std::optional<SearchResult> search{};
  std::optional<EndgameValue> exact{};
  bool finished = false;
};

}  // namespace damas::play
