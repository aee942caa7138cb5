#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <algorithm>
#include "damas/position.hpp"
#include "pdn/token.hpp"

namespace damas::pdn {

/// A stretch of the text in which no `{` is ever closed. Remembering it keeps a file full of them
/// from taking quadratic time.
struct OpenComment {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool saw_end = false;

  /// For a text that has lost its first `bytes`.
  void move_back(std::size_t bytes) {
    begin -= std::min(begin, bytes);
    end -= std::min(end, bytes);
  }
};

/// Finds the token at any offset of a text that may be only the first part of the input.
class Lexer {
 public:
  explicit Lexer(std::string_view text, const OpenComment& known = {})
      : text_(text), open_comment_(known) {}

  std::string_view text() const { return text_; }
  /// A lexer of the text before `end`.
  Lexer until(std::size_t end) const { return Lexer(text_.substr(0, end)); }
  const OpenComment& open_comment() const { return open_comment_; }
  /// At most `longest` bytes on.
  std::size_t line_end(std::size_t at, std::size_t longest = UINT32_MAX);

  /// The first token at or after `at`.
  Token token(std::size_t at);
  /// `first` and the rest of its line up to any tag, as a title.
  Token line(Token first, std::size_t longest = UINT32_MAX);
  /// Whether `[Name "` stands at `at`.
  bool tag_starts(std::size_t at) { return opening_quote(at) != 0; }

  /// Whether any answer so far could change if the text went on.
  bool saw_end() const { return saw_end_; }

 private:
  using Kind = Token::Kind;
  struct Match {
    Kind kind;
    std::size_t end;
  };

  char peek(std::size_t at);
  template <class Predicate>
  std::size_t skip(std::size_t at, Predicate holds);
  // These three give the length of what stands at `at`, or 0.
  std::size_t one_of(std::size_t at, std::span<const std::string_view> spellings);
  std::size_t space(std::size_t at);
  std::size_t separator(std::size_t at);
  std::size_t skip_spaces(std::size_t at);
  std::size_t skip_invisible(std::size_t at);
  // These give the offset after what they read, or 0 if it is not there.
  std::size_t opening_quote(std::size_t at);
  std::size_t column(std::size_t at, int& number);
  std::size_t square(std::size_t at, WrittenSquare& written);
  std::size_t decimal_draw(std::size_t at);
  std::size_t bare_fen(std::size_t at);
  std::size_t half(std::size_t at);
  std::size_t dots(std::size_t at);

  Match match(Token& token);
  Match tag(std::size_t at);
  Match comment(std::size_t at);
  Match parenthesis(std::size_t at);
  Match star(std::size_t at);
  Match move_or_other(Token& token);
  Match move(Token& token);
  Match word(std::size_t at);

  std::string_view text_;
  OpenComment open_comment_;
  bool saw_end_ = false;
};

}  // namespace damas::pdn
