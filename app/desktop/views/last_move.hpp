#pragma once

#include "control/game_controller.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The height to keep under the board at `width`, whatever the last move was.
double last_move_height(const Builder& ui, double width);

/// The last move in words, and the legend of its marks.
void last_move_view(Builder& ui, const Rect& box, const play::GameController& controller);

}  // namespace damas::desktop
