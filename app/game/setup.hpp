#pragma once

#include <cstdint>
#include <optional>

#include "damas/error.hpp"
#include "damas/rules.hpp"

namespace damas::play {

/// A position being set up, piece by piece.
struct Setup {
  Position position;
  /// What a pick puts down. With nothing, a pick empties the square.
  std::optional<Piece> piece = Piece{};

  /// Puts `piece` on `square`, or takes it off if it is already there. Throws `PositionError` if
  /// the board cannot hold it.
  void pick(Square square) {
    position = position.with(square, position.piece_at(square) == piece ? std::nullopt : piece);
  }
};

enum class Unplayable : std::uint8_t { side_has_no_piece, side_to_move_is_blocked };

/// Why no game can start from `position`, if none can.
std::optional<Unplayable> why_unplayable(const Position& position, Rules rules);

}  // namespace damas::play
