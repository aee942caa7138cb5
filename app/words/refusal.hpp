#pragma once

#include "game/session.hpp"

namespace damas::play {

struct Refusal {
  Sentence why;
  std::vector<Square> pieces{};  ///< Those that the sentence names.
};

/// Why `square` may not be picked now.
Refusal refusal_of_pick(const Session& session, Square square);

std::string chain_goes_on(const std::vector<Square>& destinations);

}  // namespace damas::play
