#pragma once

#include "desktop/app.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The bar, and the open menu if there is one.
void menu_bar(Builder& ui, const Rect& box, App& app);

/// With the focus on its first item.
void open_menu(App& app, std::size_t index);

}  // namespace damas::desktop
