#pragma once

#include <cstdint>
#include <vector>

#include "game/game_in_play.hpp"

namespace damas::play {

/// Each has a file of its name in `desktop/sounds`.
enum class Sound : std::uint8_t {
  step,
  capture,
  crowning,
  refusal,
  edge,
  your_turn,
  low_time,
  end
};

/// In the order in which they are played. `game` is as the event left it.
std::vector<Sound> sounds_of(const Event& event, const GameInPlay& game);

}  // namespace damas::play
