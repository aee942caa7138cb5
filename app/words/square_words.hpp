#pragma once

// Squares and pieces in words.

#include <optional>
#include <span>
#include <string>

#include "damas/rules.hpp"
#include "words/sentences.hpp"

namespace damas::play {

/// How squares and moves are told.
struct Wording {
  Rules rules = Rules::damas;
  bool notation = false;  ///< As `22` or `c3`, and not by row and column.
};

/// `row 4, column 2`, or `17` in notation.
std::string place(Square square, Wording wording);
/// `row 4, column 2; row 4, column 4`
std::string square_list(std::span<const Square> squares, Wording wording);
/// `Row 3, column 1, light man`
std::string square_in_words(Square square, std::optional<Piece> piece, Wording wording);
/// Where all the pieces are.
std::string position_in_words(const Position& position, Wording wording);

}  // namespace damas::play
