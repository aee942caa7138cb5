#pragma once

#include "desktop/ui/shapes.hpp"
#include "words/help.hpp"

namespace damas::desktop {

/// A small board in `box`, which is square, with an arrow for the move.
Shapes diagram_shapes(const Palette& palette, const Rect& box, const play::Diagram& diagram);

}  // namespace damas::desktop
