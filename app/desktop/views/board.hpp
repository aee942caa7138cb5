#pragma once

#include <string>

#include "desktop/ui/builder.hpp"
#include "desktop/views/board_state.hpp"

namespace damas::desktop {

/// The board in its frame, in `box`, which is square.
void board_view(Builder& ui, const Rect& box, play::BoardController& board, BoardState& state);

/// The position and the last move's marks, as the bytes of a PNG file.
std::string board_picture(const play::BoardController& board);

/// The player's theme, in the colours of the rule set's board.
const Palette& palette_for(const play::BoardController& board);

}  // namespace damas::desktop
