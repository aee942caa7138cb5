#pragma once

#include "control/coach_controller.hpp"
#include "control/match_controller.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// Whose turn it is or who won, the pieces and clocks, and the few commands that suit the moment.
void status_card(Builder& ui, Rect& area, play::GameController& controller,
                 play::MatchController& match, play::CoachController& coach);

/// The answer to the last pick or command, if there is one.
void notice(Builder& ui, Rect& area, const play::Messages& messages);

}  // namespace damas::desktop
