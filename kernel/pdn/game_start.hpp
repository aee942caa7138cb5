#pragma once

// Tells the start of a game from titles such as `[Draft]`, `1. Openings` and `11-15 lines`.

#include <optional>

#include "pdn/lexer.hpp"

namespace damas::pdn {

bool starts_game(Lexer& lexer, const Token& token);

/// Where a game starts further on in the line of `first`, after a label: `Game one: 1. 11-15`.
std::optional<Token> game_after_label(Lexer& lexer, const Token& first);

}  // namespace damas::pdn
