#pragma once

#include "app.hpp"
#include "ui/builder.hpp"

namespace damas::desktop {

void setup_tools(Builder& ui, Rect& area, App& app, play::Setup& setup);

}  // namespace damas::desktop
