#pragma once

#include "desktop/app.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// Whichever dialogs are open, with any question on top.
void dialogs(Builder& ui, App& app);

}  // namespace damas::desktop
