#pragma once

#include "control/controllers.hpp"
#include "desktop/dialogs/dialog_slot.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The task of a lesson or a puzzle, the verdict on the last try, and the ways on and out.
void exercise_card(Builder& ui, Rect& area, play::ExerciseController& exercise,
                   const play::Messages& messages, const play::Task& show_lessons);

}  // namespace damas::desktop
