#pragma once

#include <string>

#include "app.hpp"
#include "ui/builder.hpp"

namespace damas::desktop {

/// The board in its frame, in `box`, which is square.
void board_view(Builder& ui, const Rect& box, App& app);

/// The position and the last move's marks, as the bytes of a PNG file.
std::string board_picture(const play::Table& table);

const Palette& palette_for(const play::Preferences& preferences);

}  // namespace damas::desktop
