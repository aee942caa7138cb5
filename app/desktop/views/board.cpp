#include "desktop/views/board.hpp"

#include <numbers>

#include "desktop/ui/paint.hpp"
#include "desktop/ui/text.hpp"
#include "desktop/views/art.hpp"
#include "game/board_marks.hpp"
#include "words/status_words.hpp"

namespace damas::desktop {
namespace {

/// Where the squares are on the screen.
struct Grid {
  Grid(const Rect& box, play::BoardOrder shown)
      : frame(box),
        size(std::max(1.0, std::floor(box.w / 8.8))),
        squares(box.centred(8 * size, 8 * size)),
        order(shown) {}

  Rect cell(int row, int column) const {
    return {squares.x + size * order.x_of_column(column), squares.y + size * order.y_of_row(row),
            size, size};
  }
  Rect cell(Square square) const { return cell(square.row(), square.column()); }

  /// How far the pointer may slip during a click before it is a drag.
  double slack() const { return size * 0.12; }

  Rect frame;
  double size;
  Rect squares;
  play::BoardOrder order;
};

Shapes frame_shapes(const Palette& palette, const Grid& grid) {
  Shapes shapes{Box{grid.frame, grid.size * 0.16, palette.frame},
                Box{grid.squares, 0, palette.light_square}};
  const Font font{std::max(9.0, std::round(grid.size * 0.22)), true};
  const double margin = grid.squares.x - grid.frame.x;
  for (int n = 1; n <= 8; ++n) {
    const Rect cell = grid.cell(n, n);
    for (const Rect& edge : {Rect{grid.frame.x, cell.y, margin, cell.h},
                             Rect{cell.x, grid.squares.bottom(), cell.w, margin}}) {
      shapes.emplace_back(Text{edge, std::to_string(n), font, palette.coordinates, Align::centre});
    }
  }
  return shapes;
}

void draw_square_number(Shapes& shapes, const Palette& palette, const Rect& cell, Square square) {
  const Font font{std::max(8.0, std::round(cell.w * 0.17)), true};
  const std::string number = std::to_string(square.number());
  const Rect corner{cell.x, cell.y, text_width(number, font) + cell.w * 0.07, cell.w * 0.22};
  shapes.emplace_back(Box{corner, 0, palette.dark_square});
  shapes.emplace_back(Text{corner, number, font, palette.square_number, Align::centre});
}

Shapes square_shapes(const play::GameController& table, const Rect& cell, Square square,
                     const play::BoardMarks& marks, std::optional<Piece> piece) {
  const Palette& palette = palette_for(table.preferences);
  Shapes shapes{Box{cell, 0, palette.dark_square}};
  const auto mark_if = [&](bool applies, Mark mark) {
    if (applies) {
      draw_mark(shapes, palette, cell, mark);
    }
  };
  if (const std::optional<Move>& last = marks.last_move) {
    mark_if(last->from() == square, Mark::started);
    mark_if(last->to() == square, Mark::stopped);
    mark_if(play::contains(last->captured(), square), Mark::captured);
  }
  if (table.preferences.square_numbers) {
    draw_square_number(shapes, palette, cell, square);
  }
  if (piece) {
    // A king that has gone round in a circle stands on its own dashed circle.
    const bool on_circle = marks.last_move && marks.last_move->from() == square;
    draw_piece(shapes, palette, on_circle ? cell.inset(cell.w * 0.08) : cell, *piece);
  }
  mark_if(marks.chosen == square, Mark::chosen);
  mark_if(play::contains(marks.destinations, square), Mark::destination);
  mark_if(play::contains(marks.must_capture, square), Mark::can_capture);
  mark_if(play::contains(marks.threatened, square), Mark::threatened);
  return shapes;
}

/// The piece that stands still on `square`: not one that is being dragged, moved or captured.
std::optional<Piece> resting_piece(const App& app, Square square) {
  if (app.frame) {
    const play::Hop& hop = app.frame->hop;
    return hop.from == square || hop.captured == square ? std::nullopt
                                                        : hop.before.piece_at(square);
  }
  const bool dragged = app.drag && app.drag->at && app.table.session.choice().piece() == square;
  return dragged ? std::nullopt : app.table.position().piece_at(square);
}

Shapes moving_pieces(const Palette& palette, const Grid& grid, const App& app) {
  Shapes shapes;
  const auto draw_from = [&](const Position& position, Square square, Rect cell, double lift) {
    if (const std::optional<Piece> piece = position.piece_at(square)) {
      draw_piece(shapes, palette, cell, *piece, lift);
    }
  };
  const std::optional<Square> chosen = app.table.session.choice().piece();
  if (app.frame) {
    const auto& [hop, progress] = *app.frame;
    if (hop.captured) {
      const double shrunk = std::max(0.0, progress - 0.5) * grid.size;
      draw_from(hop.before, *hop.captured, grid.cell(*hop.captured).inset(shrunk), 0);
    }
    const Point from = grid.cell(hop.from).centre();
    const Point at = from + (grid.cell(hop.to).centre() - from) * progress;
    const double lift = std::sin(std::numbers::pi * progress) * (hop.captured ? 1.6 : 0.6);
    draw_from(hop.before, hop.from, Rect::around(at, grid.size / 2), lift);
  } else if (app.drag && app.drag->at && chosen) {
    draw_from(app.table.position(), *chosen, Rect::around(*app.drag->at, grid.size / 2), 1);
  }
  return shapes;
}

Shapes advice_arrow(const Palette& palette, const Grid& grid, const std::optional<Move>& advice) {
  Shapes shapes;
  if (advice) {
    std::vector<Point> points;
    for (const Square square : advice->route()) {
      points.push_back(grid.cell(square).centre());
    }
    draw_arrow(shapes, palette, points, grid.size);
  }
  return shapes;
}

void drop_dragged_piece(App& app, const Grid& grid, Point at) {
  const std::optional<Drag> drag = std::exchange(app.drag, std::nullopt);
  for (const Square square : all_squares) {
    // A quick flick may arrive as a press and a release with no motion between them.
    if (drag && (at - drag->start).length() > grid.slack() && grid.cell(square).contains(at) &&
        square != app.session().choice().piece()) {
      app.focus_square(square);
      app.table.pick(square);
      app.session().take_hops();  // The hand has already carried the piece there.
    }
  }
}

void take_pointer(Element& element, App& app, const Grid& grid, Square square) {
  element.on_press = [&app, square](Point at, int /*clicks*/) {
    if (app.session().choice().piece() != square) {
      app.table.pick(square);
    }
    app.drag = app.session().choice().piece() == square ? std::optional(Drag{at}) : std::nullopt;
  };
  element.on_drag = [&app, slack = grid.slack()](Point at) {
    if (app.drag && (app.drag->at || (at - app.drag->start).length() > slack)) {
      app.drag->at = at;
    }
  };
  element.on_release = [&app, grid](Point at) { drop_dragged_piece(app, grid, at); };
}

bool move_cursor(App& app, const Key& key) {
  using play::Arrow;
  for (const auto& [code, arrow] : {std::pair(FL_Left, Arrow::left),
                                    {FL_Right, Arrow::right},
                                    {FL_Up, Arrow::up},
                                    {FL_Down, Arrow::down},
                                    {FL_Home, Arrow::row_start},
                                    {FL_End, Arrow::row_end}}) {
    if (key.is(code)) {
      app.focus_square(app.preferences().board.neighbour(app.cursor, arrow));
      return true;
    }
  }
  return false;
}

void add_squares(Builder& ui, const Grid& grid, App& app) {
  const play::BoardMarks marks = play::marks_on(app.table);
  // While pieces are still on their way, the marks would point at the wrong things.
  const play::BoardMarks drawn = app.frame ? play::BoardMarks{} : marks;
  Shapes focus;
  for (int index = 0; index < Square::count; ++index) {
    const Square square = grid.order.square_at(index);
    Element& element = ui.add(id_of(square), Role::square,
                              play::square_name(app.table, marks, square), grid.cell(square));
    element.focusable = true;
    element.chosen = marks.chosen == square;
    element.activate = [&app, square] { app.table.pick(square); };
    element.shapes =
        square_shapes(app.table, element.box, square, drawn, resting_piece(app, square));
    take_pointer(element, app, grid, square);
    if (ui.shows_focus(element)) {
      draw_mark(focus, ui.palette(), element.box, Mark::focus);
    }
  }
  ui.decorate("board.focus", focus);
  ui.decorate("board.advice", advice_arrow(ui.palette(), grid, drawn.advice));
}

/// The result, across the board. The side column says the same to screen readers.
void add_banner(Builder& ui, const Grid& grid, App& app) {
  if (!app.session().result() || app.frame || app.banner_dismissed || app.table.setup ||
      app.preferences().panel != play::Panel::none) {
    return;
  }
  const std::string headline = play::status_of(app.session()).headline;
  const Font font{std::round(grid.size * 0.42), true};
  const Rect box =
      grid.squares.centred(std::min(grid.squares.w, text_width(headline, font) + grid.size * 1.2),
                           std::round(grid.size));
  Element& banner = ui.add("board.banner", Role::decoration, "", box);
  const Palette& palette = ui.palette();
  banner.shapes = {Box{box, box.h / 2, palette.frame, {palette.highlight, grid.size * 0.04}},
                   Text{box, headline, font, palette.mark, Align::centre}};
  banner.activate = [&app] { app.banner_dismissed = true; };
}

}  // namespace

const Palette& palette_for(const play::Preferences& preferences) {
  return preferences.high_contrast ? high_contrast_palette : calm_palette;
}

void board_view(Builder& ui, const Rect& box, App& app) {
  const Grid grid(box, app.preferences().board);
  Element& board = ui.add("board", Role::panel, play::tr("Board"), box);
  board.shapes = frame_shapes(ui.palette(), grid);
  board.on_key = [&app](const Key& key) { return move_cursor(app, key); };
  ui.within([&] { add_squares(ui, grid, app); });
  ui.decorate("board.moving", moving_pieces(ui.palette(), grid, app));
  add_banner(ui, grid, app);
}

std::string board_picture(const play::GameController& table) {
  constexpr Rect whole{0, 0, 1056, 1056};
  const Palette& palette = palette_for(table.preferences);
  const Grid grid(whole, table.preferences.board);
  const play::BoardMarks marks{.last_move = play::marks_on(table).last_move};
  UiState state;
  Builder ui(state, palette, 1, whole);
  ui.decorate("corners", {Box{whole, 0, palette.frame}});
  ui.decorate("frame", frame_shapes(palette, grid));
  for (const Square square : all_squares) {
    ui.decorate(id_of(square), square_shapes(table, grid.cell(square), square, marks,
                                             table.position().piece_at(square)));
  }
  return to_png(painted(ui.finish(), whole));
}

}  // namespace damas::desktop
