#pragma once

#include <string>

#include "desktop/app.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The board in its frame, in `box`, which is square.
void board_view(Builder& ui, const Rect& box, App& app);

/// The position and the last move's marks, as the bytes of a PNG file.
std::string board_picture(const play::GameController& table);

const Palette& palette_for(const play::Preferences& preferences);

}  // namespace damas::desktop
