#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "damas/position.hpp"

namespace damas::pdn {

/// A square as a file writes it, before the rules are known: a number, or a column and a row.
class WrittenSquare {
 public:
  constexpr WrittenSquare() = default;
  /// Up to 99.
  static constexpr WrittenSquare numbered(int number) { return WrittenSquare(number); }
  /// Columns 1 to 8, and rows 0 to 9.
  static constexpr WrittenSquare at(int row, int column) {
    return WrittenSquare(100 + 10 * column + row);
  }

  constexpr bool is_algebraic() const { return code_ >= 100; }
  constexpr int number() const { return code_; }
  constexpr int row() const { return code_ % 10; }
  constexpr int column() const { return (code_ - 100) / 10; }

 private:
  constexpr explicit WrittenSquare(int code) : code_(static_cast<std::uint8_t>(code)) {}

  std::uint8_t code_ = 0;
};

struct Token {
  enum class Kind : std::uint8_t {
    end,
    tag,
    bad_tag,
    fen,  ///< With no tag around it.
    comment,
    unclosed_comment,
    line_note,   ///< After `%` or `;`.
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
    // Only the lexer gives these two. The scanner settles what they are.
    semicolon,
    bare_number,
  };

  static constexpr std::int16_t unnumbered = -1;

  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// Of a move number. The splitter passes it on to the move that follows.
  std::int16_t number = unnumbered;
  Kind kind = Kind::end;
  bool after_line_end = false;
  bool after_blank_line = false;
  bool has_ellipsis = false;  ///< As in `3...`.
  std::uint8_t square_count = 0;
  std::array<WrittenSquare, Position::max_pieces_per_side + 1> squares{};

  std::span<const WrittenSquare> route() const { return {squares.data(), square_count}; }
  std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
  bool is_stray() const { return kind == Kind::word || kind == Kind::junk; }
  /// How many parentheses are open after this token, if `before` were. A stray `)` closes none.
  int depth_after(int before) const {
    return before + (kind == Kind::open ? 1 : 0) - (kind == Kind::close && before > 0 ? 1 : 0);
  }
};

}  // namespace damas::pdn
