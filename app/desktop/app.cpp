#include "desktop/app.hpp"

#include <utility>

namespace damas::desktop {

App::App(const Options& options, Host toolkit)
    : host(std::move(toolkit)),
      control(play::GameInPlay(options.game, options.players), options.preferences, options.seed,
              host.post),
      board(router, control.board.order()),
      menus(router),
      files(control.game, control.importer, control.board, dialog) {
  control.game.save_first = [this](const play::Task& then) {
    files.ask(FilePurpose::export_game, then);
  };
}

void App::settle(bool after_input, play::Time now) {
  control.settle(now);
  board.settle(control.board, after_input, now);
  if (chooser.collection.lock() != control.importer.collection) {
    chooser = {{}, 0, control.importer.collection};
  }
  if (in_dialog()) {
    menus.close();
  }
}

void App::pasted(const std::string& text) {
  const Element* focused = router.scene().find(router.focus());
  if (focused != nullptr && focused->role == Role::entry) {
    router.key({.text = text});
  } else if (!in_dialog()) {
    control.importer.paste(text);
  }
}

bool App::in_dialog() const {
  return control.game.questions.asked() || control.importer.reading() ||
         control.importer.choosing || dialog.is_open();
}

void App::back_out() {
  if (control.game.questions.asked()) {
    control.game.questions.dismiss();
  } else if (control.importer.reading()) {
    control.importer.cancel_reading();
  } else if (in_dialog() || menus.open_index()) {
    control.importer.choosing = false;
    dialog.close();
    menus.close();
  } else {
    control.board.drop_choice();
  }
}

}  // namespace damas::desktop
