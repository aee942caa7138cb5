#pragma once

#include <string>
#include <vector>

#include "game/game_in_play.hpp"
#include "words/square_words.hpp"

namespace damas::play {

/// What is said of an event.
struct Telling {
  /// Shown beside the board, and spoken. It may be empty.
  Sentence notice{};
  /// Only spoken, because the screen already shows it.
  std::vector<std::string> speech{};
};

/// `game` is as the event left it.
Telling event_in_words(const Event& event, const GameInPlay& game, Wording wording);

/// The last move and the status, as spoken after a jump to another position.
std::string position_reached(const GameInPlay& game, Wording wording);

}  // namespace damas::play
