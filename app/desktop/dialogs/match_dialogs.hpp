#pragma once

// The dialogs that set a game up. In the first two, each choice takes effect at once.

#include "control/match_controller.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

/// The computer's level, strength and time.
void open_opponent_dialog(DialogSlot& slot, play::MatchController& match);
/// Who plays, their names, and the clocks.
void open_players_dialog(DialogSlot& slot, play::MatchController& match);
/// The three-move openings, to choose one or draw it by lot.
void open_ballot_dialog(DialogSlot& slot, play::MatchController& match);

}  // namespace damas::desktop
