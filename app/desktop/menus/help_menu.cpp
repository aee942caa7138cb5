#include "desktop/dialogs/help_dialog.hpp"
#include "desktop/menus/menus.hpp"

namespace damas::desktop {

Menu help_menu(App& app) {
  using play::tr;
  const auto about = [&app] { open_help_dialog(app.dialog, app.control.game.rules()); };
  return {tr("Help"), {{tr("About this game"), about, {FL_F + 1}}}};
}

}  // namespace damas::desktop
