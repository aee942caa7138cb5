#pragma once

// The rules written slowly and plainly, on rows and columns. This file and its source include
// nothing from the kernel, so that the two cannot share a mistake.

#include <array>
#include <string>
#include <vector>

namespace reference {

/// Both run from 1 to 8. Row 1 is Light's home row, and column 1 is on Light's left.
struct Place {
  int row;
  int column;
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

std::vector<Move> legal_moves(const Board& board, bool capture_is_compulsory);

/// The dark squares in the order of their numbers.
const std::vector<Place>& dark_squares();
int number_of(Place place);
std::string fen(const Board& board);

}  // namespace reference
