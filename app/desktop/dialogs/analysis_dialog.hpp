#pragma once

#include "control/analysis_controller.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

/// How many lines the analysis shows, and how many threads it may use.
void open_analysis_dialog(DialogSlot& slot, play::AnalysisController& analysis);

}  // namespace damas::desktop
