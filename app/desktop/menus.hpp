#pragma once

// Every command, with its name and its shortcut. The menu bar and the keyboard both work from this.

#include <string>
#include <vector>

#include "desktop/app.hpp"

namespace damas::desktop {

struct MenuItem {
  std::string name;  ///< Empty for a separator.
  play::Task action{};
  Key shortcut{};
  bool enabled = true;
  Role role = Role::menu_item;
  bool checked = false;
};

struct Menu {
  std::string name;  ///< Alt with its first letter opens it.
  std::vector<MenuItem> items;
};

std::vector<Menu> menus_of(App& app);
/// The commands that also work while a dialog is open.
std::vector<MenuItem> commands_in_dialogs(App& app);

}  // namespace damas::desktop
