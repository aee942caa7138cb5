#include "game/board_order.hpp"

#include <algorithm>
#include <cassert>

#include "notation/squares.hpp"

namespace damas::play {

int BoardOrder::index_of(Square square) const {
  const Place place = place_of(square, rules);
  return 4 * y_of_row(place.row) + x_of_column(place.column) / 2;
}

Square BoardOrder::square_at(int index) const {
  assert(index >= 0 && index < Square::count);
  return *std::ranges::find(all_squares, index, [this](Square it) { return index_of(it); });
}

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

std::optional<Square> BoardOrder::next_option(const MoveEntry& entry, Square square,
                                              bool backwards) const {
  const std::vector<Square> options = entry.piece() ? entry.destinations() : entry.movable();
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
