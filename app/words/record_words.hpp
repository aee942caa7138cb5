#pragma once

// A recorded game's heading, result and faults in words.

#include <string>

#include "files/heading.hpp"

namespace damas::play {

/// `Tinsley – Rex`, the side that opens first. It may be empty.
std::string players_in_words(const GameHeading& heading, Rules rules);
std::string event_and_date(const GameHeading& heading);
/// Nothing for a game that has no result.
std::string result_in_words(PdnResult result);
std::string pdn_fault_in_words(const PdnFault& fault, Rules rules);

}  // namespace damas::play
