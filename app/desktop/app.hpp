#pragma once

#include <string>

#include "control/controllers.hpp"
#include "desktop/dialogs/dialog_slot.hpp"
#include "desktop/dialogs/file_dialogs.hpp"
#include "desktop/dialogs/games_dialog.hpp"
#include "desktop/host.hpp"
#include "desktop/options.hpp"
#include "desktop/ui/input_router.hpp"
#include "desktop/views/board_state.hpp"
#include "desktop/views/menu_bar.hpp"
#include "desktop/views/move_line.hpp"
#include "desktop/views/side_panel.hpp"

namespace damas::desktop {

/// The controllers, and what each part of the window has to remember. The screen, the menus and
/// the keyboard see all of it; a view or a dialog is handed only the parts that it needs.
class App {
 public:
  App(const Options& options, Host toolkit);

  /// Lets the controllers and the views' state catch up. Call it after any command.
  void settle(bool after_input, play::Time now);
  void pasted(const std::string& text);
  /// Whether a dialog of any kind is open.
  bool in_dialog() const;
  /// What Escape does.
  void back_out();

  Host host;
  play::Controllers control;
  InputRouter router;
  BoardState board;
  MenuState menus;
  DialogSlot dialog;
  FileDialogs files;
  MoveLine move_line;
  PanelState panel;
  EditedText games_filter;

 private:
  bool was_exercising_ = false;
};

}  // namespace damas::desktop
