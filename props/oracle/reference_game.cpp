// reference_game RULES SEED: a whole game of random moves by the reference alone, for a test to
// play in the window. Each ply is a line of tab-separated lists of squares:
//
//     the route, the pieces captured, then Light's and Dark's pieces after it (`Kc3` is a king)
//
// The last line is `light`, `dark` or `draw`. Squares are as Light sees that rule set's board:
// `a` is column 1.

#include <cstdio>
#include <exception>
#include <random>

#include "reference.hpp"

namespace reference {
namespace {

Board start_board(std::string_view rules) {
  Board board;
  board.light_to_move = rules != "english" && rules != "pool";
  for (const Place place : dark_squares()) {
    if (place.row <= 3 || place.row >= 6) {
      board.put(place, place.row <= 3 ? 'w' : 'b');
    }
  }
  return board;
}

std::string name_of(Place place, std::string_view rules) {
  const bool mirrored = rules == "spanish" || rules == "portuguese" || rules == "italian";
  const int letter = mirrored ? 'h' + 1 - place.column : 'a' - 1 + place.column;
  return static_cast<char>(letter) + std::to_string(place.row);
}

std::string names_of(const std::vector<Place>& places, std::string_view rules) {
  std::string text;
  for (const Place place : places) {
    text += (text.empty() ? "" : " ") + name_of(place, rules);
  }
  return text;
}

std::string pieces_of(const Board& board, char man, char king, std::string_view rules) {
  std::string text;
  for (const Place place : dark_squares()) {
    if (board.at(place) == man || board.at(place) == king) {
      text += text.empty() ? "" : " ";
      text += (board.at(place) == king ? "K" : "") + name_of(place, rules);
    }
  }
  return text;
}

/// Returns the result.
const char* print_plies(std::string_view rules, std::mt19937_64 random) {
  for (std::vector<Board> history{start_board(rules)};;) {
    const std::vector<Move> moves = legal_moves(history.back(), rules);
    if (moves.empty()) {
      return history.back().light_to_move ? "dark" : "light";
    }
    if (const Draws met = draws(history, rules);
        !met.may_play_on && (met.by_repetition || met.by_quiet_moves || met.moves_left == 0)) {
      return "draw";
    }
    const Move& move = moves[random() % moves.size()];
    std::printf("%s\t%s\t%s\t%s\n", names_of(move.route, rules).c_str(),
                names_of(move.captured, rules).c_str(),
                pieces_of(move.after, 'w', 'W', rules).c_str(),
                pieces_of(move.after, 'b', 'B', rules).c_str());
    history.push_back(move.after);
  }
}

}  // namespace
}  // namespace reference

int main(int argc, char** argv) {
  try {
    if (argc == 3) {
      std::puts(reference::print_plies(argv[1], std::mt19937_64(std::stoull(argv[2]))));
      return 0;
    }
  } catch (const std::exception&) {
    std::fprintf(stderr, "'%s' is no rule set, or '%s' is no number\n", argv[1], argv[2]);
  }
  std::fputs("usage: reference_game RULES SEED\n", stderr);
  return 2;
}
