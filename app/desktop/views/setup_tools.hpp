#pragma once

#include "control/setup_controller.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

void setup_tools(Builder& ui, Rect& area, play::SetupController& setup,
                 const play::GameController& controller);

}  // namespace damas::desktop
