#pragma once

#include "control/match_controller.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

/// All that a newcomer needs: how to play, the level, the rules and a new game.
void first_screen(Builder& ui, Rect& area, const play::GameInPlay& game,
                  play::MatchController& match, DialogSlot& slot);

}  // namespace damas::desktop
