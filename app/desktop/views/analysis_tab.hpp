#pragma once

#include "control/analysis_controller.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// Who stands better, the best lines, and the buttons that go with them.
void analysis_tab(Builder& ui, Rect& area, play::AnalysisController& control, play::Wording wording,
                  const play::Task& show_settings);

}  // namespace damas::desktop
