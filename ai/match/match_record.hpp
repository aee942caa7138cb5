#pragma once

#include <array>
#include <string>

#include "damas/pdn.hpp"
#include "match/referee.hpp"

namespace damas::match {

/// A match's game with its tags and result. `names` are the first player's, then the second's.
PdnGame to_record(const PlayedGame& played, const std::string& event, int round,
                  const std::array<std::string, 2>& names);

}  // namespace damas::match
