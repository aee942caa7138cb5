#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "damas/error.hpp"
#include "damas/fen.hpp"
#include "damas/rules.hpp"

namespace damas {

/// The square as the players of `rules` write it: `22` or `c3`.
std::string to_string(Square square, Rules rules);

/// Reads the rule set's number, or a letter and a digit on its board as Light sits. Where the rule
/// set has no numbers, they are the English ones. Empty if `text` names no square in play.
std::optional<Square> parse_square(std::string_view text, Rules rules);

/// The move with its full route, in the rule set's squares: `22-17` or `c3xe5xg7`.
std::string to_string(const Move& move, Rules rules);

/// The legal move that `text` names: squares joined by `-`, `x` or `:`. A capture may leave out
/// squares between its ends. Throws `Error` unless it can mean just one move.
Move parse_move(std::string_view text, const Position& position, Rules rules);

}  // namespace damas
