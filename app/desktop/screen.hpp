#pragma once

#include "desktop/app.hpp"
#include "desktop/ui/scene.hpp"

namespace damas::desktop {

/// The size at which a unit is one pixel.
inline constexpr Point design_size{960, 720};

/// The whole window, laid out to fit `window`.
Scene screen_of(App& app, UiState& state, const Rect& window);

}  // namespace damas::desktop
