#include "desktop/app.hpp"

#include <utility>

namespace damas::desktop {

App::App(play::Session session, const play::Preferences& preferences, Host toolkit)
    : host(std::move(toolkit)),
      table(std::move(session), preferences, host.post),
      games(table, host.post) {
  // The left end of the near side's front row, where a first move is likely to start.
  constexpr int front_row_start = 20;
  focus_square(preferences.board.square_at(front_row_start));
}

void App::settle(bool after_input, play::Animation::Time now) {
  table.settle();
  const bool moved_on = std::exchange(ticket_, session().ticket()) != session().ticket();
  const std::optional<Square> chosen = session().choice().piece();
  const bool choice_changed = std::exchange(chosen_, chosen) != chosen;
  const std::vector<play::Hop> hops = session().take_hops();
  if (((moved_on || choice_changed) && (after_input || hops.empty())) || table.setup) {
    animation_.skip();
  }
  if (preferences().animation) {
    animation_.add(hops, now);
  }
  frame = animation_.frame_at(now);
  banner_dismissed = banner_dismissed && !moved_on;
  if (!chosen) {
    drag.reset();
  }
  if (chooser.collection.lock() != games.collection) {
    chooser = {{}, 0, games.collection};
  }
  if (in_dialog()) {
    open_menu.reset();
  }
  for (const Square square : all_squares) {
    cursor = router.focus() == id_of(square) ? square : cursor;
  }
}

void App::pasted(const std::string& text) {
  const Element* focused = router.scene().find(router.focus());
  if (focused != nullptr && focused->role == Role::entry) {
    router.key({.text = text});
  } else if (!in_dialog()) {
    games.paste(text);
  }
}

void App::focus_square(Square square) {
  cursor = square;
  router.set_focus(id_of(square));
}

bool App::in_dialog() const {
  return table.question || games.reading() || games.choosing || file_dialog ||
         dialog != Dialog::none;
}

void App::back_out() {
  if (table.question) {
    table.answer(table.question->answers.size() - 1);
  } else if (games.reading()) {
    games.cancel_reading();
  } else if (in_dialog() || open_menu) {
    games.choosing = false;
    file_dialog.reset();
    dialog = Dialog::none;
    open_menu.reset();
  } else {
    banner_dismissed = true;
    table.drop_choice();
  }
}

std::string id_of(Square square) { return "square." + std::to_string(square.number()); }

}  // namespace damas::desktop
