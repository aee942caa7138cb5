#pragma once

// Dealings with FLTK that are not about what the window shows.

#include <FL/Fl_Window.H>

#include "desktop/ui/scene.hpp"

namespace damas::desktop {

/// Opens the display, or ends the program with a plain message if there is none.
void start_toolkit();

/// `design`, made smaller to fit a small screen or larger to suit a large one.
Point first_window_size(Point design);
void set_window_icon(Fl_Window& window);
/// Paints the part of the window that FLTK has asked for.
void draw_scene(const Scene& scene, const Fl_Window& window);

/// The key event that FLTK is handling.
Key key_of_event();

}  // namespace damas::desktop
