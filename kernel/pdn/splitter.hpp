#pragma once

#include <string_view>
#include <vector>

#include "pdn/lexer.hpp"

namespace damas::pdn {

/// Where the first game of a text ends.
struct Split {
  /// The game's tokens, with those of the text around it. A move holds its number.
  std::vector<Token> tokens;
  /// How many of `tokens` stand above the game.
  std::size_t preface_size = 0;
  std::size_t end = 0;
  bool has_game = false;
  /// The split could change if the text went on.
  bool saw_end = false;
  /// What the last split learnt that still holds for this text.
  OpenComment open_comment;
};

/// Fills `split`, whose storage is used again. `is_last` says that no input follows `text`.
void split_first_game(std::string_view text, bool is_last, Split& split);

}  // namespace damas::pdn
