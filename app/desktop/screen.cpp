#include "desktop/screen.hpp"

#include "desktop/dialogs/question_dialog.hpp"
#include "desktop/menus/menus.hpp"
#include "desktop/ui/scrolling.hpp"
#include "desktop/views/board.hpp"
#include "desktop/views/first_screen.hpp"
#include "desktop/views/last_move.hpp"
#include "desktop/views/setup_tools.hpp"
#include "desktop/views/side_panel.hpp"
#include "desktop/views/status_card.hpp"

namespace damas::desktop {
namespace {

double scale_for(const Rect& window, double text_scale) {
  // Text stops shrinking while it is still easy to read, and stops growing while the menu bar fits.
  // It grows more slowly than the window, which leaves a large one room to show more.
  constexpr double smallest = 0.87;
  constexpr double growth = 0.75;
  const double fitted = std::min(window.w / design_size.x, window.h / design_size.y);
  const double largest = std::max(smallest, std::min(window.w / 440, window.h / 260));
  return std::min(std::max(std::min(fitted, std::pow(fitted, growth)), smallest) * text_scale,
                  largest);
}

bool shows_panel(const play::Controllers& control) {
  return control.game.preferences.panel != play::Panel::none && !control.setup.is_active();
}

/// The state of the game, and under it the first screen or else the side panel. While a position
/// is set up, the tools for that.
void side_column(Builder& ui, Rect& area, App& app) {
  play::Controllers& control = app.control;
  if (control.setup.is_active()) {
    setup_tools(ui, area, control.setup, control.game);
    return;
  }
  status_card(ui, area, control.game, control.match, control.coach);
  gap(ui, area, 14);
  if (shows_panel(control)) {
    side_panel(ui, area, control.game, control.coach, control.analysis);
  } else {
    first_screen(ui, area, control.game.game(), control.match, app.dialog);
  }
}

/// The board with the last move under it, and the side column, centred together in `area`.
void board_and_column(Builder& ui, const Rect& area, App& app) {
  const double gutter = std::min(ui.px(24), std::max(ui.px(18), std::round(area.w / 32)));
  const double spacing = ui.px(12);
  const double room = area.w - std::min(ui.px(330), std::round(area.w * 0.42)) - gutter;
  const auto footer_at = [&](double width) {
    return std::min(last_move_height(ui, width), std::round(area.h * 0.3));
  };
  const double footer = footer_at(std::min(room, area.h - spacing - footer_at(room)));
  const double board = std::max(1.0, std::min(room, area.h - spacing - footer));
  const double widest_side = ui.px(shows_panel(app.control) ? 680 : 440);
  const double side_width = std::min(widest_side, area.w - board - gutter);
  const double height = std::min(area.h, std::max(board + spacing + footer, ui.px(650)));

  Rect rest = area.centred(board + gutter + side_width, height);
  const Rect side = rest.cut_right(side_width);
  rest.cut_right(gutter);
  board_view(ui, rest.cut_top(board), app.control.board, app.board);
  rest.cut_top(spacing);
  if (!app.control.setup.is_active()) {
    last_move_view(ui, rest.cut_top(std::min(rest.h, last_move_height(ui, board))),
                   app.control.game);
  }
  scrolled(ui, side, "side", play::tr("Controls"),
           [&app](Builder& inner, Rect& column) { side_column(inner, column, app); });
}

/// Whichever dialogs are open, with any question on top.
void dialogs(Builder& ui, App& app) {
  play::GameImporter& importer = app.control.importer;
  if (importer.reading()) {
    reading_dialog(ui, importer);
  } else if (app.dialog.is_open()) {
    app.dialog.show(ui);
  } else if (importer.choosing) {
    games_dialog(ui, importer, app.chooser, app.control.game.messages);
  }
  question_dialog(ui, app.control.game.questions);
}

}  // namespace

Scene screen_of(App& app, UiState& state, const Rect& window) {
  const play::Preferences& preferences = app.control.game.preferences;
  Builder ui(state, palette_for(app.control.board), scale_for(window, preferences.text_scale),
             window);
  ui.set_default_focus(id_of(app.board.cursor()));
  ui.decorate("window", {Box{window, 0, ui.palette().window}});
  Rect area = window;
  const Rect bar = area.cut_top(ui.px(36));
  board_and_column(ui, area.inset(ui.px(18), std::min(ui.px(16), std::round(area.h / 36))), app);
  menu_bar(ui, bar, menus_of(app), app.menus);
  dialogs(ui, app);
  return ui.finish();
}

}  // namespace damas::desktop
