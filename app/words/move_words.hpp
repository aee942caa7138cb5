#pragma once

// Squares, pieces and moves in words.

#include <cstddef>
#include <span>
#include <string>

#include "game/session.hpp"

namespace damas::play {

/// Empty parts are left out.
std::string joined(std::string_view separator, const std::vector<std::string>& parts);
/// Whole sentences, one after another.
std::string paragraph(const std::vector<std::string>& sentences);

/// `row 4, column 2`
std::string place(Square square);
/// `row 4, column 2; row 4, column 4`
std::string square_list(std::span<const Square> squares);
/// `Row 3, column 1, light man`
std::string square_in_words(Square square, std::optional<Piece> piece);

/// Who made move number `index`, from where to where, what it captured, and whether it crowned.
std::string move_in_words(const Session& session, std::size_t index);
/// The same in a few words, for a list: `From row 3, column 1 to row 4, column 2`.
std::string move_in_brief(const Move& move);
/// `2 captures, crowned`, or nothing for a plain step.
std::string move_effects(const Move& move);
/// `12. Light`, for move number `index` of `game`.
std::string move_heading(const Game& game, std::size_t index);
/// The text under the board.
std::string last_move_in_words(const Session& session);
/// Where all the pieces are.
std::string position_in_words(const Position& position);

}  // namespace damas::play
