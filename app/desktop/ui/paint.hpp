#pragma once

#include <cairo.h>

#include <memory>
#include <string>
#include <vector>

#include "desktop/ui/scene.hpp"

namespace damas::desktop {

using Image = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// The part of `scene` inside `area`, which must lie on whole pixels.
Image painted(const Scene& scene, const Rect& area);

/// The bytes of a PNG file.
std::string to_png(const Image& image);

/// The areas in which the two scenes look different.
std::vector<Rect> differences(const Scene& before, const Scene& after);

}  // namespace damas::desktop
