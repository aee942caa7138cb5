#pragma once

#include <FL/Fl_Window.H>

#include "desktop/ui/scene.hpp"

namespace damas::desktop {

/// Paints the part of the window that FLTK has asked for.
void draw_scene(const Scene& scene, const Fl_Window& window);
void set_window_icon(Fl_Window& window);

}  // namespace damas::desktop
