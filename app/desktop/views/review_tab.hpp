#pragma once

#include "desktop/app.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The graph of who stood better, and the moves that turned the game.
void review_tab(Builder& ui, Rect page, App& app);

}  // namespace damas::desktop
