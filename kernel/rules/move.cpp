#include "damas/move.hpp"

#include "rules/movegen.hpp"

namespace damas {

std::string to_string(const Move& move) {
  std::string text;
  for (const Square square : move.route()) {
    if (!text.empty()) {
      text += move.is_capture() ? 'x' : '-';
    }
    text += std::to_string(square.number());
  }
  return text;
}

Position after(const Position& position, const Move& move) {
  Bitboard captured = 0;
  for (const Square square : move.captured()) {
    captured |= bit_of(square);
  }
  const Bitboard to = bit_of(move.to());
  const Boards landed = with_piece_moved(boards_of(position), bit_of(move.from()), captured, to);
  return position.side_to_move() == Side::light
             ? position_of(end_turn<Side::light>(landed, to), Side::dark)
             : position_of(end_turn<Side::dark>(landed, to), Side::light);
}

}  // namespace damas
