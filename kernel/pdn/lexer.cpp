#include "pdn/lexer.hpp"

#include <charconv>
#include "pdn/spelling.hpp"
#include "pdn/tags.hpp"
#include "platform/ascii.hpp"

namespace damas::pdn {
namespace {

constexpr std::array<std::string_view, 2> decimal_halves{"0.5", "0,5"};
constexpr std::array<std::string_view, 1> ellipsis_sign{"…"};
constexpr std::array<std::string_view, 2> half_points{"1/2", "½"};

bool is_strength_mark(char c) { return c == '!' || c == '?'; }

bool ends_word(char c) {
  return c == '\0' || ascii::is_space(c) ||
         std::string_view("{}()[];").find(c) != std::string_view::npos;
}

/// `1-0`, `0-1`, `2-0`, `1-1`, `0-2` and `0-0` look like moves, and no move looks like them.
bool is_score(const Token& token) {
  return token.square_count == 2 && token.squares[0].number() + token.squares[1].number() <= 2;
}

}  // namespace

char Lexer::peek(std::size_t at) {
  if (at < text_.size()) {
    return text_[at];
  }
  saw_end_ = true;
  return '\0';  // The decoder leaves none in the text.
}

template <class Predicate>
std::size_t Lexer::skip(std::size_t at, Predicate holds) {
  while (peek(at) != '\0' && holds(text_[at])) {
    ++at;
  }
  return at;
}

std::size_t Lexer::one_of(std::size_t at, std::span<const std::string_view> spellings) {
  for (const std::string_view spelling : spellings) {
    std::size_t same = 0;
    while (same < spelling.size() && peek(at + same) == spelling[same]) {
      ++same;
    }
    if (same == spelling.size()) {
      return same;
    }
  }
  return 0;
}

std::size_t Lexer::space(std::size_t at) {
  const char c = peek(at);
  if (ascii::is_ascii(c)) {
    return ascii::is_space(c) ? 1 : 0;
  }
  return one_of(at, wide_spaces) + one_of(at, invisible_marks);
}

std::size_t Lexer::skip_invisible(std::size_t at) {
  while (!ascii::is_ascii(peek(at)) && one_of(at, invisible_marks) != 0) {
    at += one_of(at, invisible_marks);
  }
  return at;
}

std::size_t Lexer::separator(std::size_t at) {
  const char c = peek(at);
  if (ascii::is_ascii(c)) {
    return c == '-' || c == 'x' || c == 'X' || c == ':' ? 1 : 0;
  }
  return one_of(at, typographic_dashes) + one_of(at, crosses);
}

std::size_t Lexer::skip_spaces(std::size_t at) {
  while (const std::size_t length = space(at)) {
    at += length;
  }
  return at;
}

std::size_t Lexer::line_end(std::size_t at, std::size_t longest) {
  return skip(at, [&longest](char c) { return c != '\n' && longest-- > 0; });
}

std::size_t Lexer::opening_quote(std::size_t at) {
  if (peek(at) != '[') {
    return 0;
  }
  const std::size_t name = skip_spaces(at + 1);
  if (!ascii::is_letter(peek(name))) {
    return 0;
  }
  const std::size_t quote = skip_spaces(skip(name, is_tag_name_character));
  const std::size_t length = peek(quote) == '"' ? 1 : one_of(quote, typographic_quotes);
  return length == 0 ? 0 : quote + length;
}

std::size_t Lexer::column(std::size_t at, int& number) {
  char letter = ascii::lower(peek(at));
  std::size_t length = 1;
  for (const LookAlike& alike : look_alike_columns) {
    if (!ascii::is_ascii(letter) && one_of(at, {&alike.letter, 1}) != 0) {
      letter = alike.column;
      length = alike.letter.size();
    }
  }
  number = letter - 'a' + 1;
  return letter >= 'a' && letter <= 'h' ? at + length : 0;
}

std::size_t Lexer::square(std::size_t at, WrittenSquare& written) {
  const char first = peek(at);
  int letter = 0;
  const std::size_t first_end = ascii::is_digit(first) ? at + 1 : column(at, letter);
  if (first_end == 0) {
    return 0;
  }
  const std::size_t next = skip_invisible(first_end);
  if (!ascii::is_digit(peek(next))) {
    written = WrittenSquare::numbered(letter == 0 ? first - '0' : 0);
    return letter == 0 ? first_end : 0;
  }
  const int digit = text_[next] - '0';
  written = letter == 0 ? WrittenSquare::numbered((first - '0') * 10 + digit)
                        : WrittenSquare::at(digit, letter);
  return ascii::is_digit(peek(next + 1)) ? 0 : next + 1;
}

std::size_t Lexer::decimal_draw(std::size_t at) {
  const std::size_t first = one_of(at, decimal_halves);
  const std::size_t dash = first == 0 ? 0 : skip_spaces(at + first);
  const std::size_t length = first == 0 ? 0 : separator(dash);
  const std::size_t second = length == 0 ? 0 : skip_spaces(dash + length);
  return length != 0 && one_of(second, decimal_halves) != 0 ? second + first : 0;
}

/// It starts as `W:W` or `B:W`, and has spaces only beside its commas, colons and sides' letters.
std::size_t Lexer::bare_fen(std::size_t at) {
  const auto is_side = [this](std::size_t place) {
    return ascii::lower(peek(place)) == 'w' || ascii::lower(peek(place)) == 'b';
  };
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  const auto is_joint = [](char c) { return c == ',' || c == ':'; };
  at += peek(at) == '"' ? 1U : 0U;
  if (!is_side(at)) {
    return 0;
  }
  const std::size_t colon = skip(at + 1, is_blank);
  if (peek(colon) != ':' || !is_side(skip(colon + 1, is_blank))) {
    return 0;
  }
  int colons = 0;
  for (std::size_t next = at;; next = skip(at, is_blank)) {
    const bool joined = next == at || is_joint(peek(next)) || is_joint(text_[at - 1]) ||
                        (is_side(at - 1) && ascii::is_digit(peek(next)));
    if (ends_word(peek(next)) || !joined) {
      return colons >= 2 ? at : 0;
    }
    colons += text_[next] == ':' ? 1 : 0;
    at = next + 1;
  }
}

std::size_t Lexer::half(std::size_t at) {
  const std::size_t length = one_of(at, half_points);
  return length == 0 || ascii::is_digit(peek(at + length)) ? 0 : at + length;
}

std::size_t Lexer::dots(std::size_t at) {
  std::size_t end = at;
  while (peek(end) == '.' || (!ascii::is_ascii(peek(end)) && one_of(end, ellipsis_sign) != 0)) {
    end += peek(end) == '.' ? 1 : ellipsis_sign[0].size();
  }
  return end == at ? 0 : end;
}

Token Lexer::token(std::size_t at) {
  int line_ends = 0;
  for (;;) {
    const char c = peek(at);
    // Books put commas between moves.
    const std::size_t length = c == ',' ? 1 : space(at);
    if (length == 0) {
      break;
    }
    line_ends += c == '\n' ? 1 : 0;
    at += length;
  }
  Token found;
  found.begin = static_cast<std::uint32_t>(at);
  found.after_line_end = line_ends > 0;
  found.after_blank_line = line_ends > 1;
  const Match matched = match(found);
  found.kind = matched.kind;
  found.end = static_cast<std::uint32_t>(matched.end);
  return found;
}

Token Lexer::line(Token first, std::size_t longest) {
  first.kind = Kind::title_line;
  first.end = first.begin + 1;
  while (first.end - first.begin < longest && peek(first.end) != '\n' && peek(first.end) != '\0' &&
         !tag_starts(first.end)) {
    ++first.end;
  }
  return first;
}

Lexer::Match Lexer::match(Token& token) {
  const std::size_t at = token.begin;
  switch (peek(at)) {
    case '\0':
      return {Kind::end, at};
    case '[':
      return tag(at);
    case '{':
      return comment(at);
    case '%':
      return {Kind::line_note, line_end(at)};
    case ';':
      return {Kind::semicolon, at + 1};
    case '(':
      return parenthesis(at);
    case ')':
      return {Kind::close, at + 1};
    case '}':
    case ']':
      return {Kind::junk, at + 1};
    case '*':
      return star(at);
    case '!':
    case '?':
      return {Kind::glyph, skip(at, is_strength_mark)};
    case '$':
      return ascii::is_digit(peek(at + 1)) ? Match{Kind::glyph, skip(at + 1, ascii::is_digit)}
                                           : word(at);
    case '/': {
      const std::size_t last = skip(at + 1, [](char c) { return c != '/' && c != '\n'; });
      return peek(last) == '/' ? Match{Kind::setup, last + 1} : Match{Kind::junk, last};
    }
    default:
      return move_or_other(token);
  }
}

/// The value ends at a quote that a `]` follows, so quotes that were not escaped do no harm.
Lexer::Match Lexer::tag(std::size_t at) {
  const std::size_t value = opening_quote(at);
  if (value == 0) {
    const std::size_t last = skip(at, [](char c) { return c != ']' && c != '\n'; });
    return {Kind::bad_tag, peek(last) == ']' ? last + 1 : last};
  }
  const bool typographic = text_[value - 1] != '"';
  std::size_t escaped_close = 0;  // As in [Site "C:\"], if the line has no better end.
  bool escaped = false;
  for (at = value; peek(at) != '\n' && peek(at) != '\0'; ++at) {
    const std::size_t quote = text_[at] == '"' ? 1
                              : typographic    ? one_of(at, typographic_quotes)
                                               : 0;
    if (const std::size_t bracket = quote == 0 ? 0 : skip_spaces(at + quote);
        bracket != 0 && peek(bracket) == ']') {
      if (!escaped) {
        return {Kind::tag, bracket + 1};
      }
      escaped_close = bracket + 1;
    }
    escaped = !escaped && text_[at] == '\\';
  }
  return escaped_close != 0 ? Match{Kind::tag, escaped_close} : Match{Kind::bad_tag, at};
}

/// A comment that was never closed must not swallow the games after it. It ends before a line that
/// starts with a tag, unless the next brace after that line is a closing one.
Lexer::Match Lexer::comment(std::size_t at) {
  if (at >= open_comment_.begin && at < open_comment_.end) {
    saw_end_ = saw_end_ || open_comment_.saw_end;
    return {Kind::unclosed_comment, open_comment_.end};
  }
  const std::size_t begin = at;
  std::size_t before_tag = 0;
  for (++at; peek(at) != '}'; ++at) {
    const char c = peek(at);
    if (c == '\0' || (c == '{' && before_tag != 0)) {
      open_comment_ = {begin, before_tag != 0 ? before_tag : at, c == '\0'};
      return {Kind::unclosed_comment, open_comment_.end};
    }
    if (c == '\n' && before_tag == 0 && tag_starts(at + 1)) {
      before_tag = at;
    }
  }
  return {Kind::comment, at + 1};
}

Lexer::Match Lexer::parenthesis(std::size_t at) {
  const std::size_t last = skip(at + 1, is_strength_mark);
  return last > at + 1 && peek(last) == ')' ? Match{Kind::glyph, last + 1}
                                            : Match{Kind::open, at + 1};
}

/// Checkers books star the only good move, as in `11-15* 23-19`. Any other star ends the game.
Lexer::Match Lexer::star(std::size_t at) {
  if (at == 0 || !ascii::is_digit(text_[at - 1])) {
    return {Kind::result, at + 1};
  }
  const std::size_t next = skip_spaces(at + 1);
  const char c = peek(next);
  const bool first_move = c == '1' && peek(next + 1) == '.';
  const bool goes_on = (ascii::is_digit(c) && !first_move) ||
                       std::string_view("{(),*").find(c) != std::string_view::npos;
  return {goes_on ? Kind::glyph : Kind::result, at + 1};
}

Lexer::Match Lexer::move_or_other(Token& token) {
  const std::size_t at = token.begin;
  const std::size_t digits_end = skip(at, ascii::is_digit);
  if (const std::size_t end = peek(at) == '0' ? decimal_draw(at) : 0) {
    return {Kind::result, end};
  }
  const auto read_number = [&] {
    token.number = digits_end > at ? INT16_MAX : Token::unnumbered;  // Stays if it overflows.
    std::from_chars(text_.data() + at, text_.data() + digits_end, token.number);
  };
  const std::size_t first_dot = skip_spaces(digits_end);
  if (const std::size_t end = dots(first_dot)) {
    read_number();
    token.has_ellipsis = end > first_dot + 1;
    const bool has_dash =
        peek(end) == '-' || (!ascii::is_ascii(peek(end)) && one_of(end, typographic_dashes) != 0);
    return {Kind::move_number, has_dash ? end + separator(end) : end};
  }
  if (const Match moved = move(token); moved.kind != Kind::end) {
    return moved;
  }
  if (const std::size_t first = half(at)) {
    const std::size_t dash = skip_spaces(first);
    const std::size_t length = separator(dash);
    const std::size_t second = length == 0 ? 0 : half(skip_spaces(dash + length));
    return {Kind::result, second != 0 ? second : first};
  }
  if (digits_end > at && digits_end <= at + 3 &&
      (ends_word(peek(digits_end)) || peek(digits_end) == ',' || space(digits_end) != 0)) {
    read_number();
    return {Kind::bare_number, digits_end};
  }
  const std::size_t fen_end = bare_fen(at);
  return fen_end != 0 ? Match{Kind::fen, fen_end} : word(at);
}

/// Gives the kind `end` if no move stands here.
Lexer::Match Lexer::move(Token& token) {
  std::size_t count = 0;
  std::size_t end = token.begin;
  WrittenSquare number;
  for (std::size_t next = square(end, number); next != 0; ++count) {
    if (count == token.squares.size()) {
      return word(token.begin);
    }
    token.squares[count] = number;
    end = next;
    const std::size_t mark = skip_spaces(end);
    if (const std::size_t length = separator(mark)) {
      next = square(skip_spaces(mark + length), number);
      if (next == 0 && mark == end && !ascii::is_letter(peek(mark + length))) {
        return word(token.begin);  // The move is cut short, or its last square is mistyped.
      }
    } else {
      next = number.is_algebraic() ? square(end, number) : 0;  // As in `a3b4`.
    }
  }
  token.square_count = static_cast<std::uint8_t>(count);
  if (count < 2) {
    return {Kind::end, 0};
  }
  return {is_score(token) ? Kind::result : Kind::move, end};
}

Lexer::Match Lexer::word(std::size_t at) {
  bool has_digit = false;
  for (; !ends_word(peek(at)) && space(at) == 0; ++at) {
    has_digit = has_digit || ascii::is_digit(text_[at]);
  }
  return {has_digit ? Kind::junk : Kind::word, at};
}

}  // namespace damas::pdn
