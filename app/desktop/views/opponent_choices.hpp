#pragma once

// How the computer plays, as groups of radio buttons.

#include <string>

#include "control/match_controller.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

void level_choices(Builder& ui, Rect& area, const std::string& id, play::MatchController& match);
// These two are disabled unless the level is Hard.
void strength_choices(Builder& ui, Rect& area, const std::string& id, play::MatchController& match);
void thinking_time_choices(Builder& ui, Rect& area, const std::string& id,
                           play::MatchController& match);

}  // namespace damas::desktop
