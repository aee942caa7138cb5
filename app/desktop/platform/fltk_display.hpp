#pragma once

#include "desktop/ui/geometry.hpp"

namespace damas::desktop {

/// Ends the program with a plain message if there is no display. Call it before any thread starts.
void open_display();

/// `design`, made smaller to fit a small screen or larger to suit a large one.
Point first_window_size(Point design);

}  // namespace damas::desktop
