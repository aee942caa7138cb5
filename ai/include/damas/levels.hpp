#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string_view>

#include "damas/game.hpp"

namespace damas {

enum class Level : std::uint8_t { easy, medium, hard };

/// `easy`, `medium` or `hard`.
std::string_view to_string(Level level);
std::optional<Level> level_named(std::string_view name);

/// The same seed gives the same choices on every platform.
using Random = std::mt19937_64;

/// Any legal move, each equally likely. Throws `Error` if there is none.
Move easy_move(const Game& game, Random& random);

/// The capture that takes the most pieces; failing that, a move that leaves the opponent nothing
/// to capture, if there is one. Ties are broken at random. Throws `Error` if there is no move.
Move medium_move(const Game& game, Random& random);

}  // namespace damas
