#pragma once

#include "control/learning_controller.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

/// The lessons, with those that have been done, and after them the puzzles.
void open_learn_dialog(DialogSlot& slot, play::LearningController& learning);

}  // namespace damas::desktop
