#pragma once

#include "damas/rules.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

/// "About this game", as it is played under `rules`.
void open_help_dialog(DialogSlot& slot, Rules rules);

}  // namespace damas::desktop
