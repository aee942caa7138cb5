#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "damas/move.hpp"
#include "damas/position.hpp"

namespace damas {

enum class Rules : std::uint8_t {
  damas,       ///< A capture may be declined, and Light opens.
  english,     ///< A capture is compulsory, and Dark opens.
  spanish,     ///< Kings fly, and the most pieces must be taken, then the most kings.
  portuguese,  ///< The Spanish moves, on the dark squares.
  italian,     ///< A man cannot capture a king, and the best capture must be made.
  russian,     ///< Men capture backwards, kings fly, and a man is crowned in mid-chain.
  brazilian,   ///< Men capture backwards, kings fly, and the most pieces must be taken.
  pool,        ///< Men capture backwards, kings fly, and Dark opens.
};

/// The enumerator's name, such as `english`.
std::string_view to_string(Rules rules);
std::optional<Rules> rules_named(std::string_view name);

Position start_position(Rules rules);

/// Captures first, then steps, each in order of their routes. Empty when the side to move has lost.
Moves legal_moves(const Position& position, Rules rules);

}  // namespace damas
