#include "pdn/scanner.hpp"

#include <algorithm>
#include <utility>

namespace damas::pdn {

Token Scanner::token(std::size_t at, bool in_variation) {
  Token found = lexer_.token(at);
  while (found.kind == Kind::semicolon) {
    if (starts_note(found, in_variation)) {
      found.end = static_cast<std::uint32_t>(note_end(found, in_variation));
      found.kind = Kind::line_note;
      return found;
    }
    const Token separator = std::exchange(found, lexer_.token(found.end));
    found.after_line_end = found.after_line_end || separator.after_line_end;
    found.after_blank_line = found.after_blank_line || separator.after_blank_line;
  }
  if (found.kind == Kind::bare_number) {
    return settled_number(found, in_variation);
  }
  return found.kind == Kind::open && !in_variation ? settled_parenthesis(found) : found;
}

Token Scanner::settled_number(Token number, bool in_variation) {
  Token next = lexer_.token(number.end);
  std::uint32_t end = number.end;
  if (next.kind == Kind::semicolon ||
      (next.kind == Kind::close && next.begin == end && !in_variation)) {
    end = next.end;
    next = lexer_.token(end);
  }
  const bool is_dots = next.kind == Kind::move_number && next.number == Token::unnumbered;
  const bool is_number =
      (next.kind == Kind::move || is_dots) && (!next.after_line_end || end > number.end);
  number.kind = is_number ? Kind::move_number : Kind::junk;
  number.end = is_number ? end : number.end;
  return number;
}

Token Scanner::settled_parenthesis(Token open) {
  const Token inside = lexer_.token(open.end);
  if (inside.kind != Kind::result) {
    return open;
  }
  const Token close = lexer_.token(inside.end);
  const Token next = lexer_.token(close.end);
  const bool game_goes_on =
      next.kind == Kind::move || (next.kind == Kind::move_number && next.number > 1);
  if (close.kind == Kind::close && !game_goes_on) {
    open.kind = Kind::result;
    open.end = close.end;
  }
  return open;
}

bool Scanner::numbers_a_move(const Token& first, bool in_variation) {
  const Token number =
      first.kind == Kind::bare_number ? settled_number(first, in_variation) : first;
  return number.kind == Kind::move_number && number.number != Token::unnumbered &&
         lexer_.token(number.end).kind == Kind::move;
}

/// A note holds words. Where a numbered move comes first, they may only be a remark after the last
/// move; it is then a note if the next line goes back to that number.
bool Scanner::starts_note(const Token& semicolon, bool in_variation) {
  const Token first = lexer_.token(semicolon.end);
  const bool numbered = numbers_a_move(first, in_variation);
  if (first.after_line_end || (first.kind != Kind::move && !numbered)) {
    return !first.after_line_end && (first.is_stray() || first.kind == Kind::bare_number);
  }
  bool has_words = false;
  Token next = first;
  for (int depth = 0;
       next.kind != Kind::end && next.kind != Kind::semicolon && !next.after_line_end &&
       next.kind != Kind::result && next.kind != Kind::tag && (depth >= 0 || !in_variation);
       next = lexer_.token(next.end)) {
    has_words = has_words || (next.kind == Kind::word && depth <= 0);
    depth += (next.kind == Kind::open ? 1 : 0) - (next.kind == Kind::close ? 1 : 0);
  }
  const bool goes_back = next.after_line_end && numbers_a_move(next, in_variation) &&
                         next.number <= first.number && next.number > 1;
  return numbered ? goes_back : has_words;
}

/// A note runs to the end of its line, but leaves a last result, the `)` of its variation, and
/// numbered moves that another `;` parts from it.
std::size_t Scanner::note_end(const Token& semicolon, bool in_variation) {
  constexpr std::size_t longest_read = 1024;
  Lexer line = lexer_.until(lexer_.line_end(semicolon.end, longest_read));
  Token last = semicolon;
  std::size_t before_last = semicolon.end;
  int depth = 0;
  for (Token next = line.token(last.end); next.kind != Kind::end; next = line.token(next.end)) {
    depth += (next.kind == Kind::open ? 1 : 0) - (next.kind == Kind::close ? 1 : 0);
    if ((depth < 0 && in_variation) ||
        (next.kind == Kind::semicolon &&
         Scanner(line).numbers_a_move(line.token(next.end), in_variation))) {
      return last.end;
    }
    before_last = std::exchange(last, next).end;
  }
  const std::size_t end = lexer_.line_end(semicolon.end);
  return last.kind == Kind::result && end - semicolon.end < longest_read ? before_last : end;
}

}  // namespace damas::pdn
