#pragma once

#include "desktop/app.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

void setup_tools(Builder& ui, Rect& area, App& app, play::Setup& setup);

}  // namespace damas::desktop
