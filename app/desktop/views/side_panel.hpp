#pragma once

#include "control/analysis_controller.hpp"
#include "control/coach_controller.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The tabs for the moves, the review and the analysis, with buttons to step through the game. It
/// fills what is left of `area`.
void side_panel(Builder& ui, Rect& area, play::GameController& controller,
                play::CoachController& coach, play::AnalysisController& analysis);

}  // namespace damas::desktop
