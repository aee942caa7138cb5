#include "desktop/dialogs/help_dialog.hpp"
#include "desktop/menus/menus.hpp"
#include "words/move_words.hpp"

namespace damas::desktop {

Menu help_menu(App& app) {
  using play::tr;
  play::GameController& controller = app.control.game;
  const auto repeat = [&controller] {
    controller.messages.announce(last_move_in_words(controller.game(), controller.wording()));
  };
  const auto about = [&app] { open_help_dialog(app.dialog, app.control.game.rules()); };
  return {tr("Help"),
          {{tr("Repeat the last move"), repeat, {'l'}},
           {tr("Read out the position"), [&app] { app.control.board.read_out_position(); }, {'p'}},
           separator(),
           {tr("About this game"), about, {FL_F + 1}}}};
}

}  // namespace damas::desktop
