#include "reference.hpp"

#include <algorithm>
#include <cstddef>
#include <map>

namespace reference {
namespace {

struct Variant {
  bool compulsory = true;
  bool backward_captures = false;
  bool kings_safe_from_men = false;
  bool long_kings = false;
  bool crowned_in_passing = false;
  /// 1 for each test that the rule set makes, in the order of `merit`.
  std::array<int, 4> tests{};
};

const Variant& variant_named(std::string_view name) {
  static const std::map<std::string_view, Variant> variants = {
      {"damas", {.compulsory = false}},
      {"english", {}},
      {"spanish", {.long_kings = true, .tests = {1, 0, 1, 0}}},
      {"portuguese", {.long_kings = true, .tests = {1, 0, 1, 0}}},
      {"italian", {.kings_safe_from_men = true, .tests = {1, 1, 1, 1}}},
      {"russian", {.backward_captures = true, .long_kings = true, .crowned_in_passing = true}},
      {"brazilian", {.backward_captures = true, .long_kings = true, .tests = {1, 0, 0, 0}}},
      {"pool", {.backward_captures = true, .long_kings = true}},
  };
  return variants.at(name);
}

constexpr char no_piece = 0;
/// A piece that has been jumped, and stands until the move ends.
constexpr char jumped = 'x';

constexpr std::array<Place, 4> directions = {{{1, -1}, {1, 1}, {-1, -1}, {-1, 1}}};

bool is_light(char piece) { return piece == 'w' || piece == 'W'; }
bool is_king(char piece) { return piece == 'W' || piece == 'B'; }
bool is_ahead(char piece, Place direction) { return direction.row == (is_light(piece) ? 1 : -1); }

bool on_board(Place place) {
  return place.row >= 1 && place.row <= 8 && place.column >= 1 && place.column <= 8;
}

Place beyond(Place place, Place direction) {
  return {place.row + direction.row, place.column + direction.column};
}

Place direction_of(Place from, Place to) {
  return {to.row > from.row ? 1 : -1, to.column > from.column ? 1 : -1};
}

/// The free places in a line beyond `place`, at most `most` of them.
std::vector<Place> free_line(const Board& board, Place place, Place direction, std::size_t most) {
  std::vector<Place> line;
  for (Place next = beyond(place, direction);
       line.size() < most && on_board(next) && board.at(next) == no_piece;
       next = beyond(next, direction)) {
    line.push_back(next);
  }
  return line;
}

std::size_t reach_of(char piece, const Variant& variant) {
  return is_king(piece) && variant.long_kings ? 7 : 1;
}

/// What `piece` is once it stands on `place`, if it is crowned there.
char crowned_on(char piece, Place place) {
  if (piece == 'w' && place.row == 8) {
    return 'W';
  }
  return piece == 'b' && place.row == 1 ? 'B' : piece;
}

/// A move under way. `move.after` has the piece lifted off the board.
struct Underway {
  Move move;
  char piece;
};

/// Puts the piece down, clears its victims away and passes the turn.
Move finished(Underway underway) {
  Move& move = underway.move;
  const char landed = crowned_on(underway.piece, move.route.back());
  move.crowns = move.crowns || landed != underway.piece;
  for (const Place victim : move.captured) {
    move.after.put(victim, no_piece);
  }
  move.after.put(move.route.back(), landed);
  move.after.light_to_move = !move.after.light_to_move;
  return move;
}

bool may_take(char piece, char victim, const Variant& variant) {
  return victim != no_piece && victim != jumped && is_light(victim) != is_light(piece) &&
         !(variant.kings_safe_from_men && is_king(victim) && !is_king(piece));
}

/// The move one hop longer towards `direction`, once for each free square behind the victim.
std::vector<Underway> hops(const Underway& so_far, Place direction, const Variant& variant) {
  const Board& board = so_far.move.after;
  const Place here = so_far.move.route.back();
  const std::size_t reach = reach_of(so_far.piece, variant);
  const std::vector<Place> run_up = free_line(board, here, direction, reach - 1);
  const Place victim = beyond(run_up.empty() ? here : run_up.back(), direction);
  if (!(is_king(so_far.piece) || variant.backward_captures || is_ahead(so_far.piece, direction)) ||
      !on_board(victim) || !may_take(so_far.piece, board.at(victim), variant)) {
    return {};
  }
  std::vector<Underway> found;
  for (const Place landing : free_line(board, victim, direction, reach)) {
    Underway& longer = found.emplace_back(so_far);
    longer.move.route.push_back(landing);
    longer.move.captured.push_back(victim);
    longer.move.after.put(victim, jumped);
    if (variant.crowned_in_passing && crowned_on(longer.piece, landing) != longer.piece) {
      longer.piece = crowned_on(longer.piece, landing);
      longer.move.crowns = true;
    }
  }
  return found;
}

/// Adds every way to go on capturing to the end.
void add_chains(const Underway& so_far, const Variant& variant, std::vector<Move>& moves) {
  for (const Place direction : directions) {
    const std::vector<Underway> landings = hops(so_far, direction, variant);
    const std::size_t before = moves.size();
    for (const Underway& landed : landings) {
      add_chains(landed, variant, moves);
    }
    if (moves.size() == before) {  // It may stop only if no landing square leads on.
      for (const Underway& landed : landings) {
        moves.push_back(finished(landed));
      }
    }
  }
}

void add_steps(const Underway& lifted, const Variant& variant, std::vector<Move>& moves) {
  for (const Place direction : directions) {
    if (is_king(lifted.piece) || is_ahead(lifted.piece, direction)) {
      for (const Place next : free_line(lifted.move.after, lifted.move.route.front(), direction,
                                        reach_of(lifted.piece, variant))) {
        Underway step = lifted;
        step.move.route.push_back(next);
        moves.push_back(finished(step));
      }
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

std::vector<Move> all_routes(const Board& board, std::string_view rules) {
  const Variant& variant = variant_named(rules);
  std::vector<Move> moves;
  for (const Place place : dark_squares()) {
    const char piece = board.at(place);
    if (piece != no_piece && is_light(piece) == board.light_to_move) {
      Underway lifted{{{place}, {}, false, board}, piece};
      lifted.move.after.put(place, no_piece);
      add_chains(lifted, variant, moves);
      add_steps(lifted, variant, moves);
    }
  }
  return moves;
}

bool is_written_form(const Move& move) {
  for (std::size_t stop = 1; stop + 1 < move.route.size(); ++stop) {
    const Place direction = direction_of(move.route[stop - 1], move.route[stop]);
    if (direction == direction_of(move.route[stop], move.route[stop + 1]) &&
        move.route[stop] != beyond(move.captured[stop - 1], direction)) {
      return false;
    }
  }
  return true;
}

std::array<int, 4> merit(const Board& board, const Move& move, std::string_view rules) {
  int kings = 0;
  int early_kings = 0;  // In binary, a digit to a victim. It is compared only at equal lengths.
  for (const Place victim : move.captured) {
    const int king = is_king(board.at(victim)) ? 1 : 0;
    kings += king;
    early_kings = 2 * early_kings + king;
  }
  const int by_a_king = !move.captured.empty() && is_king(board.at(move.route.front())) ? 1 : 0;
  const std::array<int, 4>& tests = variant_named(rules).tests;
  return {tests[0] * static_cast<int>(move.captured.size()), tests[1] * by_a_king, tests[2] * kings,
          tests[3] * early_kings};
}

std::vector<Move> legal_moves(const Board& board, std::string_view rules) {
  std::vector<Move> moves = all_routes(board, rules);
  bool must_capture = false;
  std::array<int, 4> best{};
  for (const Move& move : moves) {
    must_capture = must_capture || (!move.captured.empty() && variant_named(rules).compulsory);
    best = std::max(best, merit(board, move, rules));
  }
  std::erase_if(moves, [&](const Move& move) {
    return (must_capture && move.captured.empty()) || merit(board, move, rules) < best ||
           !is_written_form(move);
  });
  return moves;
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
