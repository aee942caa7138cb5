#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "damas/position.hpp"

namespace damas::pdn {

// What word processors put for a space, `-` and `"`.
inline constexpr std::array<std::string_view, 4> wide_spaces{"\u00A0", "\u2009", "\u200B",
                                                             "\u202F"};
inline constexpr std::array<std::string_view, 6> typographic_dashes{"‐", "‑", "‒", "–", "—", "−"};
inline constexpr std::array<std::string_view, 5> typographic_quotes{"“", "”", "„", "«", "»"};

struct Token {
  enum class Kind : std::uint8_t {
    end,
    tag,
    bad_tag,
    comment,
    unclosed_comment,
    percent_line,
    title_line,  ///< Made by `Lexer::line`, for text between games.
    move_number,
    move,
    result,
    glyph,
    open,
    close,
    setup,
    word,  ///< Stray text with no digit in it, which cannot be a mistyped move.
    junk,
  };

  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  Kind kind = Kind::end;
  bool after_line_end = false;
  bool after_blank_line = false;
  /// A move's squares as they are numbered, whether or not the board has them.
  std::uint8_t square_count = 0;
  std::array<std::uint8_t, Position::max_pieces_per_side + 1> squares{};

  std::span<const std::uint8_t> route() const { return {squares.data(), square_count}; }
  std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// Finds the token at any offset of a text that may be only the first part of the input.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  /// The first token at or after `at`.
  Token token(std::size_t at);
  /// `first` and the rest of its line up to any tag, as a title.
  Token line(Token first);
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
  std::size_t line_end(std::size_t at);
  // These give the offset after what they read, or 0 if it is not there.
  std::size_t opening_quote(std::size_t at);
  std::size_t square(std::size_t at, std::uint8_t& number);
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
  bool saw_end_ = false;
};

}  // namespace damas::pdn
