#include "desktop/views/screen.hpp"

#include "desktop/views/board.hpp"
#include "desktop/views/dialogs.hpp"
#include "desktop/views/last_move.hpp"
#include "desktop/views/menu_bar.hpp"
#include "desktop/views/side_column.hpp"

namespace damas::desktop {
namespace {

double scale_for(const Rect& window, double text_scale) {
  // Text stops shrinking while it is still easy to read, and stops growing while the menu bar fits.
  constexpr double smallest = 0.87;
  const double fitted = std::min(window.w / design_size.x, window.h / design_size.y);
  const double largest = std::max(smallest, std::min(window.w / 440, window.h / 260));
  return std::min(std::max(fitted, smallest) * text_scale, largest);
}

/// The board with the last move under it, and the side column, centred together in `area`.
void lay_out_table(Builder& ui, const Rect& area, App& app) {
  const double gutter = std::min(ui.px(24), std::max(ui.px(18), std::round(area.w / 32)));
  const double spacing = ui.px(12);
  const double widest_side = ui.px(330);
  const double room = area.w - std::min(widest_side, std::round(area.w * 0.42)) - gutter;
  const auto footer_at = [&](double width) {
    return std::min(last_move_height(ui, width), std::round(area.h * 0.3));
  };
  const double footer = footer_at(std::min(room, area.h - spacing - footer_at(room)));
  const double board = std::max(1.0, std::min(room, area.h - spacing - footer));
  const double side_width = std::min(widest_side, area.w - board - gutter);
  const double height = std::min(area.h, std::max(board + spacing + footer, ui.px(650)));

  Rect table = area.centred(board + gutter + side_width, height);
  const Rect side = table.cut_right(side_width);
  table.cut_right(gutter);
  board_view(ui, table.cut_top(board), app);
  table.cut_top(spacing);
  last_move_view(ui, table.cut_top(std::min(table.h, last_move_height(ui, board))), app);
  side_column(ui, side, app);
}

}  // namespace

Scene screen_of(App& app, UiState& state, const Rect& window) {
  Builder ui(state, palette_for(app.preferences()), scale_for(window, app.preferences().text_scale),
             window);
  ui.set_default_focus(id_of(app.cursor));
  ui.decorate("window", {Box{window, 0, ui.palette().window}});
  Rect area = window;
  const Rect bar = area.cut_top(ui.px(36));
  lay_out_table(ui, area.inset(ui.px(18), std::min(ui.px(16), std::round(area.h / 36))), app);
  menu_bar(ui, bar, app);
  dialogs(ui, app);
  return ui.finish();
}

}  // namespace damas::desktop
