#pragma once

#include "control/controllers.hpp"
#include "desktop/dialogs/dialog_slot.hpp"
#include "desktop/ui/input_router.hpp"
#include "desktop/views/explorer.hpp"
#include "desktop/views/scoresheet_view.hpp"

namespace damas::desktop {

/// What the side panel remembers.
struct PanelState {
  /// Gives the scoresheet the focus when a recorded game is opened, so that the arrows step.
  void settle(const play::GameController& controller, InputRouter& router);

  SheetCache sheet;
  ExplorerState explorer;
  std::uint64_t game = 0;
};

/// The tabs for the moves, the review and the analysis, with buttons to step through the game. It
/// fills what is left of `area`.
void side_panel(Builder& ui, Rect& area, play::Controllers& control, PanelState& state,
                DialogSlot& slot);

}  // namespace damas::desktop
