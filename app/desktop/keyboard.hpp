#pragma once

#include "desktop/app.hpp"

namespace damas::desktop {

/// Gives a key to the shortcut or the element that it belongs to.
void handle_key(App& app, const Key& key);

}  // namespace damas::desktop
