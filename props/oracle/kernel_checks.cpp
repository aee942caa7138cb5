#include <algorithm>

#include "checks.hpp"
#include "damas/fen.hpp"
#include "damas/game.hpp"

namespace damas::oracle {
namespace {

std::string move_summary(const reference::Move& move) {
  std::string text;
  for (const auto* places : {&move.route, &move.captured}) {
    for (const reference::Place place : *places) {
      text += std::to_string(reference::number_of(place)) + " ";
    }
    text += "| ";
  }
  return text + (move.crowns ? "crowns " : "") + reference::fen(move.after);
}

std::string move_summary(const Position& position, const Move& move) {
  std::string text;
  for (const std::span<const Square> squares : {move.route(), move.captured()}) {
    for (const Square square : squares) {
      text += std::to_string(square.number()) + " ";
    }
    text += "| ";
  }
  return text + (move.crowns() ? "crowns " : "") + to_fen(after(position, move));
}

std::string sorted_lines(std::vector<std::string> lines) {
  std::ranges::sort(lines);
  std::string text;
  for (const std::string& line : lines) {
    text += line + "\n";
  }
  return text;
}

/// The pieces that a capture or a man's move would change: the men, and the number of kings.
std::string irreversible_part(const Position& position) {
  std::string text = std::to_string(position.king_count(Side::dark)) + "," +
                     std::to_string(position.king_count(Side::light));
  for (const Square square : all_squares) {
    const std::optional<Piece> piece = position.piece_at(square);
    text += !piece || piece->is_king ? '.' : piece->side == Side::light ? 'w' : 'b';
  }
  return text;
}

std::optional<Ending> expected_draw(const Game& game) {
  const std::span<const Position> positions = game.positions();
  if (std::ranges::count(positions, game.position()) >= 3) {
    return Ending::repetition;
  }
  const bool forty_moves = positions.size() > 80 && irreversible_part(positions.last(81).front()) ==
                                                        irreversible_part(game.position());
  return forty_moves ? std::optional(Ending::forty_moves) : std::nullopt;
}

void check_outcome(const Game& game) {
  const Side mover = game.position().side_to_move();
  const bool english = game.rules() == Rules::english;
  std::optional<Outcome> expected;
  std::optional<Ending> draw;
  if (reference::legal_moves(to_reference(game.position()), english).empty()) {
    const bool has_pieces = game.position().piece_count(mover) > 0;
    expected = Outcome{has_pieces ? Ending::blocked : Ending::no_pieces, opponent(mover)};
  } else if (draw = expected_draw(game); draw && english) {
    expected = Outcome{*draw, std::nullopt};
  }
  require(game.draw_by_rule() == draw, "a draw rule is met just when the history says so");
  require(game.outcome() == expected, "the outcome follows from the history");
}

}  // namespace

reference::Board to_reference(const Position& position) {
  reference::Board board;
  board.light_to_move = position.side_to_move() == Side::light;
  int number = 0;
  for (const reference::Place place : reference::dark_squares()) {
    if (const std::optional<Piece> piece = position.piece_at(Square(++number))) {
      const std::string_view letters = piece->side == Side::light ? "wW" : "bB";
      board.put(place, letters[piece->is_king ? 1 : 0]);
    }
  }
  return board;
}

void check_moves(const Position& position, Rules rules) {
  std::vector<std::string> found;
  for (const Move& move : legal_moves(position, rules)) {
    found.push_back(move_summary(position, move));
  }
  std::vector<std::string> expected;
  for (const reference::Move& move :
       reference::legal_moves(to_reference(position), rules == Rules::english)) {
    expected.push_back(move_summary(move));
  }
  require_same(sorted_lines(found), sorted_lines(expected),
               "the " + std::string(to_string(rules)) + " moves of " + to_fen(position) +
                   " equal the reference's");
}

void check_game(Choices choices) {
  const Rules rules = choices.flag() ? Rules::english : Rules::damas;
  Game game(rules, choices.below(4) == 0 ? start_position(rules) : choices.position());
  for (;;) {
    check_moves(game.position(), rules);
    check_outcome(game);
    const Moves moves = game.legal_moves();
    if (moves.empty() || choices.empty()) {
      return;
    }
    if (const std::size_t choice = choices.below(256); choice >= 248 && !game.moves().empty()) {
      game.undo();
    } else {
      game.play(moves[choice % moves.size()]);
    }
  }
}

void check_fen(std::string_view text) {
  Position position;
  try {
    position = parse_fen(text);
  } catch (const PositionError& error) {
    require(!std::string_view(error.what()).empty(), "a refusal has a message");
    return;
  }
  require(parse_fen(to_fen(position)) == position, "a FEN survives a round trip");
  require_same(to_fen(position), reference::fen(to_reference(position)), "a FEN is canonical");
  check_moves(position, Rules::damas);
}

}  // namespace damas::oracle
