#pragma once

#include "control/coach_controller.hpp"
#include "control/learning_controller.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The graph of who stood better, and the moves that turned the game.
void review_tab(Builder& ui, Rect page, play::GameController& controller,
                play::CoachController& coach, play::LearningController& learning);

}  // namespace damas::desktop
