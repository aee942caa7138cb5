#include "words/refusal.hpp"

#include "words/move_words.hpp"

namespace damas::play {
namespace {

Refusal not_your_turn(const Session& session) {
  if (session.phase() == Session::Phase::over) {
    return {[] { return tr("The game is over. Start a new game, or take a move back."); }};
  }
  if (session.phase() == Session::Phase::computer_to_move) {
    return {[] { return tr("Wait a moment: the computer is thinking."); }};
  }
  if (session.draw_on_offer()) {
    return {[] { return tr("First accept the draw or choose to play on."); }};
  }
  return {[] { return tr("It is the computer's turn here. Choose “Play on from here” first."); }};
}

Refusal capture_required(const std::vector<Square>& pieces) {
  return {[pieces] {
            return trn("A capture is compulsory here. This piece can make it: {squares}.",
                       "A capture is compulsory here. These pieces can make it: {squares}.",
                       static_cast<int>(pieces.size()), {{"squares", square_list(pieces)}});
          },
          pieces};
}

/// Whether the rules forbid a move from `from`, to `to` if given, only because a capture is on.
bool only_a_capture_prevents(const Game& game, Square from, std::optional<Square> to) {
  for (const Move& move : legal_moves(game.position(), Rules::damas)) {
    if (move.from() == from && (!to || move.route()[1] == to)) {
      return true;
    }
  }
  return false;
}

Refusal cannot_go_there(const Session& session, Square from, Square to) {
  if (only_a_capture_prevents(session.game(), from, to)) {
    return capture_required(session.choice().movable());
  }
  for (const Move& move : session.game().legal_moves()) {
    if (move.from() == from && contains(move.route(), to)) {
      return {[] { return tr("Enter a chain one jump at a time."); }};
    }
  }
  return {[squares = session.choice().destinations()] {
    return tr("That piece cannot go there. It can go to: {squares}.",
              {{"squares", square_list(squares)}});
  }};
}

Refusal not_your_piece(Side to_move) {
  return {[to_move] {
    return to_move == Side::light ? tr("That piece is dark. Pick a light one.")
                                  : tr("That piece is light. Pick a dark one.");
  }};
}

}  // namespace

Refusal refusal_of_pick(const Session& session, Square square) {
  if (session.phase() != Session::Phase::person_to_move) {
    return not_your_turn(session);
  }
  const MoveEntry& choice = session.choice();
  if (choice.in_chain()) {
    return {[to = choice.destinations()] { return chain_goes_on(to); }};
  }
  const Side to_move = choice.shown().side_to_move();
  const std::optional<Piece> piece = choice.shown().piece_at(square);
  if (piece && piece->side == to_move) {
    return only_a_capture_prevents(session.game(), square, std::nullopt)
               ? capture_required(choice.movable())
               : Refusal{[] { return tr("That piece is blocked."); }};
  }
  if (const std::optional<Square> chosen = choice.piece()) {
    return cannot_go_there(session, *chosen, square);
  }
  if (piece) {
    return not_your_piece(to_move);
  }
  return {[] { return tr("That square is empty. Pick one of your pieces first."); }};
}

std::string chain_goes_on(const std::vector<Square>& destinations) {
  return tr("The chain must go on. Capture again, to: {squares}.",
            {{"squares", square_list(destinations)}});
}

}  // namespace damas::play
