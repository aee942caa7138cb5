#pragma once

#include "control/match_controller.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

/// Every rule set by its players' name for it, with a line on what sets it apart.
void open_rules_dialog(DialogSlot& slot, play::MatchController& match, Rules current);

}  // namespace damas::desktop
