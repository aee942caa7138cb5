#pragma once

#include "desktop/app.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The tabs for the moves, the review and the analysis, with buttons to step through the game. It
/// fills what is left of `area`.
void side_panel(Builder& ui, Rect& area, App& app);

}  // namespace damas::desktop
