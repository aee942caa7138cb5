#pragma once

// The state of the game in words.

#include <string>
#include <vector>

#include "game/session.hpp"

namespace damas::play {

struct Status {
  std::string headline;  ///< Whose turn it is, or who won.
  std::string detail{};  ///< Why the game ended, or what is being asked. May be empty.
};

Status status_of(const Session& session);
/// What to do next, for when there is nothing else to say. May be empty.
std::string prompt_for(const Session& session);
/// The status as it is spoken.
std::string status_in_full(const Session& session);
/// What is spoken after a take-back or a jump to another position.
std::string position_reached(const Session& session);

/// `Light: 12 pieces`, or `You: 12 pieces` and `Computer: 12 pieces`.
std::string pieces_left(const Session& session, Side side);
/// All that a newcomer needs to know, a sentence at a time.
std::vector<std::string> instructions(Rules rules, People people);

/// `0.5 s`
std::string duration_in_words(int milliseconds);
std::string level_name(Level level);
std::string rules_name(Rules rules);

}  // namespace damas::play
