#include "pdn/game_start.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "pdn/scanner.hpp"
#include "pdn/tags.hpp"

namespace damas::pdn {
namespace {

using Kind = Token::Kind;

/// More of a line is not looked at, so that a file on one line takes linear time.
constexpr std::size_t longest_labelled_line = 512;

/// Those outside parentheses, where a title may quote an opening.
std::vector<Token> tokens_up_to(const Lexer& lexer, const Token& first, std::size_t end) {
  Lexer line = lexer.until(end);
  Scanner scanner(line);
  std::vector<Token> tokens;
  int depth = 0;
  for (Token token = scanner.token(first.begin); token.kind != Kind::end;
       token = scanner.after(token, depth > 0)) {
    const int before = std::exchange(depth, token.depth_after(depth));
    if (before == 0 && depth == 0) {
      tokens.push_back(token);
    }
  }
  return tokens;
}

/// A FEN or the move numbered 1, or else a first move that has no number.
std::span<const Token> from_first_move(std::span<const Token> line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    const bool is_first = line[at].kind == Kind::move_number && line[at].number == 1 &&
                          at + 1 < line.size() && line[at + 1].kind == Kind::move;
    if (is_first || line[at].kind == Kind::fen) {
      return line.subspan(at);
    }
  }
  const auto move = std::ranges::find(line, Kind::move, &Token::kind);
  const bool has_label = move != line.begin() && (move - 1)->kind != Kind::move_number;
  return {has_label ? move : line.end(), line.end()};
}

/// What follows a result, or starts again from move 1, is another game and says nothing of this
/// one.
std::span<const Token> first_game_of(std::span<const Token> moves) {
  for (std::size_t at = 1; at < moves.size(); ++at) {
    const Token& token = moves[at];
    if (moves[at - 1].kind == Kind::result || token.kind == Kind::tag || token.kind == Kind::fen ||
        (token.kind == Kind::move_number && token.number == 1 && !token.has_ellipsis)) {
      return moves.first(at);
    }
  }
  return moves;
}

/// Whether moves after a label are a game, and not part of a title. `below` starts the next line.
/// Only what starts a line can be the title of a game under it.
bool is_game(std::span<const Token> moves, const Token& below, bool starts_line) {
  const auto count = std::ranges::count(moves, Kind::move, &Token::kind);
  const bool has_result = moves.back().kind == Kind::result;
  const bool heads_tags = starts_line && (below.kind == Kind::tag || below.kind == Kind::fen);
  if (moves.front().kind == Kind::move_number) {
    const bool is_title = heads_tags && !below.after_blank_line;
    return has_result || ((count > 1 || !moves.back().is_stray()) && !is_title);
  }
  const bool goes_on =
      below.kind == Kind::move || (below.kind == Kind::move_number && below.number > 1);
  const bool heads_a_game =
      heads_tags || (starts_line && below.kind == Kind::move_number && below.number == 1);
  const bool stands_alone = count > 2 && !heads_a_game;
  return count > 1 && moves[1].kind != Kind::word &&
         (has_result || (!moves.back().is_stray() && (goes_on || stands_alone)));
}

}  // namespace

bool starts_game(Lexer& lexer, const Token& token) {
  const std::string_view text = token.in(lexer.text());
  if (token.kind == Kind::tag || token.kind == Kind::fen || token.kind == Kind::setup) {
    return token.kind != Kind::setup || text.starts_with("/FEN");
  }
  if (token.kind == Kind::bad_tag) {
    return lexer.tag_starts(token.begin) || is_known_tag(tag_name(text));
  }
  Scanner scanner(lexer);
  Token next = token.kind == Kind::open ? scanner.after(token, true) : token;
  if (next.kind == Kind::move) {
    next = scanner.after(next);
    return next.kind != Kind::word || next.after_line_end;
  }
  if (next.kind != Kind::move_number || next.number == Token::unnumbered) {
    return false;
  }
  next = scanner.after(next);
  // In `Game 2. 1. 9-14`, the game starts at the second number.
  if ((next.kind == Kind::move_number && next.number != 1) || next.kind == Kind::comment ||
      next.kind == Kind::junk) {
    next = scanner.after(next);
  }
  return next.kind == Kind::move;
}

std::optional<Token> game_after_label(Lexer& lexer, const Token& first) {
  const std::size_t end = lexer.line(first, longest_labelled_line).end;
  const std::vector<Token> line = tokens_up_to(lexer, first, end);
  const std::span<const Token> moves = from_first_move(line);
  if (moves.empty()) {
    return std::nullopt;
  }
  Scanner scanner(lexer);
  const Token start = scanner.token(moves.front().begin);
  const std::span<const Token> game = first_game_of(moves);
  const bool runs_on = end - first.begin >= longest_labelled_line && game.size() == moves.size() &&
                       std::ranges::count(game, Kind::move, &Token::kind) > 2;
  const bool starts_line =
      first.after_line_end || lexer.text().find_first_not_of(" \t") == first.begin;
  const bool found =
      start.kind == Kind::fen || runs_on || is_game(game, scanner.token(end), starts_line);
  return found && starts_game(lexer, start) ? std::optional(start) : std::nullopt;
}

}  // namespace damas::pdn
