#pragma once

// The rules written slowly and plainly, on rows and columns. This file and its sources include
// nothing from the kernel, so that the two cannot share a mistake.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reference {

/// Both run from 1 to 8. Row 1 is Light's home row, and a1 is in play.
struct Place {
  int row;
  int column;

  friend bool operator==(Place, Place) = default;
};

struct Board {
  /// `w` and `b` are light and dark men, `W` and `B` kings, and 0 is empty.
  std::array<std::array<char, 8>, 8> cells{};
  bool light_to_move = true;

  char at(Place place) const;
  void put(Place place, char piece);
};

struct Move {
  std::vector<Place> route;
  std::vector<Place> captured;
  bool crowns = false;
  Board after;
};

// Below, `rules` is a rule set's name. An unknown one throws.

/// Every way to move a piece, before compulsion and precedence. Routes that differ only in where a
/// king lands on its way straight on are all here.
std::vector<Move> all_routes(const Board& board, std::string_view rules);

/// Whether the king lands right behind its victim wherever it goes straight on to another.
bool is_written_form(const Move& move);

/// One number for each test of precedence, in their order: pieces, by a king, kings, early kings.
/// A test that `rules` does not make gives 0. Only the highest may be played.
std::array<int, 4> merit(const Board& board, const Move& move, std::string_view rules);

std::vector<Move> legal_moves(const Board& board, std::string_view rules);

struct Draws {
  bool by_repetition = false;
  bool by_quiet_moves = false;
  /// How many more moves the stronger side has, where an ending is being counted.
  std::optional<int> moves_left;
  bool may_play_on = false;
};

/// The draw rules at the last position of a game.
Draws draws(const std::vector<Board>& history, std::string_view rules);

/// The dark squares in the order of their English numbers.
const std::vector<Place>& dark_squares();
int number_of(Place place);
std::string fen(const Board& board);

}  // namespace reference
