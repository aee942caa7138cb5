#pragma once

#include "pdn/lexer.hpp"

namespace damas::pdn {

/// The lexer's tokens, with what only their neighbours can tell: whether `;` starts a note, whether
/// `2` or `2)` numbers a move, and whether `(1-0)` is the result.
class Scanner {
 public:
  explicit Scanner(Lexer& lexer) : lexer_(lexer) {}

  /// The first token at or after `at`.
  Token token(std::size_t at, bool in_variation = false);
  Token after(const Token& before, bool in_variation = false) {
    return token(before.end, in_variation);
  }

 private:
  using Kind = Token::Kind;

  Token settled_number(Token number, bool in_variation);
  Token settled_parenthesis(Token open);
  /// Whether the next move number comes with no words before it.
  bool numbers_a_move(const Token& first, bool in_variation);
  bool starts_note(const Token& semicolon, bool in_variation);
  std::size_t note_end(const Token& semicolon, bool in_variation);

  Lexer& lexer_;
};

}  // namespace damas::pdn
