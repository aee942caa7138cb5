#pragma once

#include "control/controllers.hpp"
#include "desktop/dialogs/dialog_slot.hpp"
#include "desktop/ui/input_router.hpp"
#include "desktop/views/explorer.hpp"
#include "desktop/views/scoresheet_view.hpp"

namespace damas::desktop {

/// What the side panel remembers.
struct PanelState {
  /// Gives the focus to the scoresheet when a recorded game is opened, and to the review's list
  /// when that is ready, so that the arrows step.
  void settle(const play::Controllers& control, InputRouter& router);

  SheetCache sheet;
  ExplorerState explorer;
  std::uint64_t game = 0;
  bool showed_remarks = false;
};

/// The tabs for the moves, the review and the analysis, with buttons to step through the game. It
/// fills what is left of `area`.
void side_panel(Builder& ui, Rect& area, play::Controllers& control, PanelState& state,
                DialogSlot& slot);

}  // namespace damas::desktop
