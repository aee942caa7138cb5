#include "reference.hpp"

#include <cstddef>

namespace reference {
namespace {

constexpr char no_piece = 0;

bool is_light(char piece) { return piece == 'w' || piece == 'W'; }
bool is_king(char piece) { return piece == 'W' || piece == 'B'; }

bool on_board(Place place) {
  return place.row >= 1 && place.row <= 8 && place.column >= 1 && place.column <= 8;
}

bool is_free(const Board& board, Place place) {
  return on_board(place) && board.at(place) == no_piece;
}

Place beyond(Place place, Place direction) {
  return {place.row + direction.row, place.column + direction.column};
}

std::vector<Place> directions_of(char piece) {
  if (is_king(piece)) {
    return {{1, -1}, {1, 1}, {-1, -1}, {-1, 1}};
  }
  const int forward = is_light(piece) ? 1 : -1;
  return {{forward, -1}, {forward, 1}};
}

bool is_crowned_on(char piece, Place place) {
  return (piece == 'w' && place.row == 8) || (piece == 'b' && place.row == 1);
}

/// `move.after` has the piece lifted off the board. This puts it down and passes the turn.
Move finished(Move move, char piece) {
  move.crowns = is_crowned_on(piece, move.route.back());
  const char king = is_light(piece) ? 'W' : 'B';
  move.after.put(move.route.back(), move.crowns ? king : piece);
  move.after.light_to_move = !move.after.light_to_move;
  return move;
}

void add_chains(const Move& so_far, char piece, std::vector<Move>& moves) {
  const Place here = so_far.route.back();
  bool went_on = false;
  for (const Place direction : directions_of(piece)) {
    const Place victim = beyond(here, direction);
    const Place landing = beyond(victim, direction);
    if (!is_free(so_far.after, landing) || so_far.after.at(victim) == no_piece ||
        is_light(so_far.after.at(victim)) == is_light(piece)) {
      continue;
    }
    went_on = true;
    Move longer = so_far;
    longer.route.push_back(landing);
    longer.captured.push_back(victim);
    longer.after.put(victim, no_piece);
    if (is_crowned_on(piece, landing)) {
      moves.push_back(finished(longer, piece));
    } else {
      add_chains(longer, piece, moves);
    }
  }
  if (!went_on && !so_far.captured.empty()) {
    moves.push_back(finished(so_far, piece));
  }
}

void add_steps(const Move& lifted, char piece, std::vector<Move>& moves) {
  for (const Place direction : directions_of(piece)) {
    const Place next = beyond(lifted.route.front(), direction);
    if (is_free(lifted.after, next)) {
      Move step = lifted;
      step.route.push_back(next);
      moves.push_back(finished(step, piece));
    }
  }
}

std::string piece_list(const Board& board, bool light) {
  std::string list;
  for (const Place place : dark_squares()) {
    const char piece = board.at(place);
    if (piece != no_piece && is_light(piece) == light) {
      list += list.empty() ? "" : ",";
      list += is_king(piece) ? "K" : "";
      list += std::to_string(number_of(place));
    }
  }
  return list;
}

}  // namespace

char Board::at(Place place) const {
  return cells.at(static_cast<std::size_t>(place.row - 1))
      .at(static_cast<std::size_t>(place.column - 1));
}

void Board::put(Place place, char piece) {
  cells.at(static_cast<std::size_t>(place.row - 1)).at(static_cast<std::size_t>(place.column - 1)) =
      piece;
}

std::vector<Move> legal_moves(const Board& board, bool capture_is_compulsory) {
  std::vector<Move> captures;
  std::vector<Move> steps;
  for (const Place place : dark_squares()) {
    const char piece = board.at(place);
    if (piece != no_piece && is_light(piece) == board.light_to_move) {
      Move lifted{{place}, {}, false, board};
      lifted.after.put(place, no_piece);
      add_chains(lifted, piece, captures);
      add_steps(lifted, piece, steps);
    }
  }
  if (captures.empty() || !capture_is_compulsory) {
    captures.insert(captures.end(), steps.begin(), steps.end());
  }
  return captures;
}

const std::vector<Place>& dark_squares() {
  static const std::vector<Place> squares = [] {
    std::vector<Place> found;
    for (int row = 8; row >= 1; --row) {
      for (int column = 1; column <= 8; ++column) {
        if (row % 2 == column % 2) {  // The near left corner is dark.
          found.push_back({row, column});
        }
      }
    }
    return found;
  }();
  return squares;
}

int number_of(Place place) {
  int number = 1;
  for (const Place dark : dark_squares()) {
    if (dark.row == place.row && dark.column == place.column) {
      break;
    }
    ++number;
  }
  return number;
}

std::string fen(const Board& board) {
  const std::string to_move = board.light_to_move ? "W" : "B";
  return to_move + ":W" + piece_list(board, true) + ":B" + piece_list(board, false);
}

}  // namespace reference
