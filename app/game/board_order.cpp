#include "game/board_order.hpp"

namespace damas::play {

Square BoardOrder::neighbour(Square square, Arrow arrow) const {
  const int index = index_of(square);
  const int place_in_row = index % 4;
  switch (arrow) {
    case Arrow::left:
      return square_at(place_in_row > 0 ? index - 1 : index);
    case Arrow::right:
      return square_at(place_in_row < 3 ? index + 1 : index);
    case Arrow::up:
      return square_at(index >= 4 ? index - 4 : index);
    case Arrow::down:
      return square_at(index < 28 ? index + 4 : index);
    case Arrow::row_start:
      return square_at(index - place_in_row);
    case Arrow::row_end:
      break;
  }
  return square_at(index - place_in_row + 3);
}

std::optional<Square> BoardOrder::next_option(const MoveEntry& choice, Square square,
                                              bool backwards) const {
  const std::vector<Square> options = choice.piece() ? choice.destinations() : choice.movable();
  for (int distance = 1; distance <= Square::count; ++distance) {
    const int ahead = backwards ? Square::count - distance : distance;
    const Square next = square_at((index_of(square) + ahead) % Square::count);
    if (contains(options, next)) {
      return next;
    }
  }
  return std::nullopt;
}

}  // namespace damas::play
