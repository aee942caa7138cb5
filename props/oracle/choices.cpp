#include "choices.hpp"

namespace damas::oracle {

Position Choices::position() {
  Position position = Position().with_side_to_move(flag() ? Side::dark : Side::light);
  for (std::size_t left = below(25); left > 0; --left) {
    const std::size_t code = below(128);
    position = with_piece_if_room(position, all_squares[code % 32],
                                  {code / 32 % 2 == 0 ? Side::light : Side::dark, code >= 64});
  }
  return position;
}

Position with_piece_if_room(const Position& position, Square square, Piece piece) {
  if (position.piece_at(square) ||
      position.piece_count(piece.side) == Position::max_pieces_per_side) {
    return position;
  }
  piece.is_king = piece.is_king || square.row() == (piece.side == Side::light ? 8 : 1);
  return position.with(square, piece);
}

}  // namespace damas::oracle
