#include "study/hint.hpp"

#include <algorithm>

#include "words/move_words.hpp"

namespace damas::play {
namespace {

constexpr int man_value = 100;
constexpr int king_bonus = 30;

int piece_lead(const Position& position, Side side) {
  return position.piece_count(side) - position.piece_count(opponent(side));
}

/// The lead in pieces once the first exchange in `line` is over. A gain that comes much later is
/// not something that a person would credit to this move.
int lead_after_exchange(Position position, const Moves& line) {
  constexpr std::size_t quiet_plies_allowed = 2;
  const Side side = position.side_to_move();
  std::size_t quiet = 0;
  for (const Move& move : line) {
    quiet = move.is_capture() ? 0 : quiet + 1;
    if (quiet > quiet_plies_allowed) {
      break;
    }
    position = after(position, move);
  }
  return piece_lead(position, side);
}

/// The pieces gained, as far as both the line and the score bear it out.
int pieces_won(const Position& position, const SearchResult& search) {
  const Side side = position.side_to_move();
  const int lead = piece_lead(position, side);
  const int kings = position.king_count(side) - position.king_count(opponent(side));
  const int rise = search.score - man_value * lead - king_bonus * kings;
  return std::min(lead_after_exchange(position, search.line) - lead,
                  (rise + man_value / 2) / man_value);
}

bool saves_a_piece(const Game& game, const SearchResult& search) {
  const Position& position = game.position();
  const Side side = position.side_to_move();
  return !threatened(position, side, game.rules()).empty() &&
         threatened(after(position, search.line.front()), side, game.rules()).empty() &&
         lead_after_exchange(position, search.line) >= piece_lead(position, side);
}

std::string reason_in_words(const Hint& hint) {
  switch (hint.reason) {
    case Hint::Reason::wins_game:
      return trn("It wins the game in {count} move.", "It wins the game in {count} moves.",
                 hint.count);
    case Hint::Reason::only_move:
      return tr("It is the only move.");
    case Hint::Reason::holds_out:
      return tr("The game is lost against best play, and this holds out longest.");
    case Hint::Reason::wins_pieces:
      return trn("It wins {count} piece.", "It wins {count} pieces.", hint.count);
    case Hint::Reason::crowns:
      return tr("It crowns a king.");
    case Hint::Reason::saves_piece:
      return tr("It saves a piece that could be captured.");
    case Hint::Reason::trades:
      return tr("It exchanges pieces.");
    case Hint::Reason::best_found:
      break;
  }
  return tr("It leads to the best position that the computer can find.");
}

}  // namespace

Hint hint_from(const Game& game, const SearchResult& search) {
  const Move move = search.line.front();
  if (search.plies_to_end.value_or(0) > 0) {
    return {move, Hint::Reason::wins_game, (search.plies_to_end.value_or(0) + 1) / 2};
  }
  if (game.legal_moves().size() == 1) {
    return {move, Hint::Reason::only_move};
  }
  if (search.plies_to_end) {
    return {move, Hint::Reason::holds_out};
  }
  if (const int won = pieces_won(game.position(), search); won > 0) {
    return {move, Hint::Reason::wins_pieces, won};
  }
  if (move.crowns()) {
    return {move, Hint::Reason::crowns};
  }
  if (saves_a_piece(game, search)) {
    return {move, Hint::Reason::saves_piece};
  }
  const bool answered = search.line.size() > 1 && search.line[1].is_capture();
  return {move, move.is_capture() && answered ? Hint::Reason::trades : Hint::Reason::best_found};
}

std::string hint_in_words(const Hint& hint) {
  const auto route = hint.move.route();
  const std::string stops = square_list(route.subspan(1, route.size() - 2));
  return paragraph(
      {tr("Hint: move from {from} to {to}.",
          {{"from", place(hint.move.from())}, {"to", place(hint.move.to())}}),
       stops.empty() ? "" : tr("The chain goes through: {squares}.", {{"squares", stops}}),
       reason_in_words(hint)});
}

}  // namespace damas::play
