#pragma once

#include <string>
#include <string_view>

#include "damas/error.hpp"
#include "damas/rules.hpp"

namespace damas {

/// Reads a position such as `B:WK1,8,12:B3,9`. Also takes ranges (`21-32`), either order of the
/// lists, an empty list, spaces, lower case, leading zeros, a final dot and algebraic squares.
/// Throws `PositionError`.
Position parse_fen(std::string_view text);

/// The side to move, then Light's and Dark's pieces by ascending square.
std::string to_fen(const Position& position);

/// The same in the squares of `rules`, where the two above use English numbers. Algebraic squares
/// are written from Dark's home row, left to right.
Position parse_fen(std::string_view text, Rules rules);
std::string to_fen(const Position& position, Rules rules);

}  // namespace damas
