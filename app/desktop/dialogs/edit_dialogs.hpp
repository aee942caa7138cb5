#pragma once

#include "control/edit_controller.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

void open_comment_dialog(DialogSlot& slot, play::EditController& edits, const GameTree& tree,
                         GameTree::Margin margin);
void open_tags_dialog(DialogSlot& slot, play::EditController& edits, const play::GameInPlay& game);

}  // namespace damas::desktop
