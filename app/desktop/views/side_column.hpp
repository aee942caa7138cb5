#pragma once

#include "desktop/app.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// Beside the board: the state of the game, and under it the first screen's instructions and
/// settings or else the side panel. While a position is set up, the tools for that.
void side_column(Builder& ui, const Rect& box, App& app);

/// The answer to the last pick or command, if there is one.
void notice(Builder& ui, Rect& area, const play::Session& session);
/// Easy, Medium and Hard.
void level_choices(Builder& ui, Rect& area, const std::string& id, App& app);

}  // namespace damas::desktop
