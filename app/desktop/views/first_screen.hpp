#pragma once

#include "control/match_controller.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

/// All that a newcomer needs: how to play, the level, the rules, a new game and the lessons.
void first_screen(Builder& ui, Rect& area, const play::GameInPlay& game,
                  play::MatchController& match, DialogSlot& slot, const play::Task& show_lessons);

}  // namespace damas::desktop
