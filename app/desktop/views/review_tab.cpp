#include "desktop/views/review_tab.hpp"

#include "damas/notation.hpp"
#include "desktop/ui/scrolling.hpp"
#include "desktop/ui/text.hpp"
#include "desktop/ui/widgets.hpp"
#include "words/coach_words.hpp"
#include "words/move_words.hpp"

namespace damas::desktop {
namespace {

using play::tr;

/// In a variation, where it left the main line.
std::size_t ply_on_main_line(const play::GameCursor& cursor) {
  play::Node node = cursor.at();
  while (!cursor.tree().on_main_line(node)) {
    node = cursor.tree().parent(node);
  }
  return cursor.tree().ply(node);
}

play::Node main_line_node(const play::GameController& controller, std::size_t ply) {
  return play::GameCursor(controller.game().tree(), GameTree::root).node_at(ply);
}

void show_ply(play::GameController& controller, std::size_t ply) {
  const play::Node node = main_line_node(controller, ply);
  controller.run_silently([node](play::GameInPlay& game) { return game.go_to(node); });
}

/// Light's share of the height grows from the bottom as its lead does.
struct Plot {
  Rect box;
  const play::Review& review;

  double x_of(std::size_t ply) const {
    return box.x +
           box.w * static_cast<double>(ply) / static_cast<double>(review.game.moves().size());
  }
  Point point_of(std::size_t ply) const {
    const double lead = review.appraisals[ply].for_light / (1.1 * play::Appraisal::decisive);
    return {x_of(ply), box.centre().y - lead * box.h / 2};
  }
};

Shapes graph_shapes(const Builder& ui, const Plot& plot, std::size_t ply) {
  const Palette& palette = ui.palette();
  const Rect& box = plot.box;
  Shapes shapes{Box{box.inset(-ui.px(1)), 0, palette.hover, {palette.outline, ui.px(1)}}};
  std::vector<Point> curve;
  for (std::size_t i = 0; i < plot.review.appraisals.size(); ++i) {
    curve.push_back(plot.point_of(i));
  }
  if (curve.size() > 1) {
    shapes.emplace_back(
        Box{{box.x, box.y, curve.back().x - box.x, box.h}, 0, palette.dark_piece.body});
    curve.push_back({curve.back().x, box.bottom()});
    curve.push_back({box.x, box.bottom()});
    shapes.emplace_back(Path{curve, {}, palette.light_piece.body});
  }
  const double middle = box.centre().y;
  shapes.emplace_back(
      Path{{{box.x, middle}, {box.right(), middle}}, {palette.played_square, ui.px(1)}});
  shapes.emplace_back(
      Box{{plot.x_of(ply) - ui.px(1.5), box.y, ui.px(3), box.h}, 0, palette.played_square});
  for (const play::TurningPoint& point : plot.review.turning_points()) {
    shapes.emplace_back(
        Disc{plot.point_of(point.index), ui.px(4), palette.highlight, {palette.ink, ui.px(1.4)}});
  }
  return shapes;
}

void graph(Builder& ui, const Rect& box, play::GameController& controller,
           const play::Review& review) {
  const std::size_t ply = ply_on_main_line(controller.game().cursor());
  const std::size_t last = review.game.moves().size();
  const std::string standing = ply < review.appraisals.size()
                                   ? play::standing_in_words(review.appraisals[ply].for_light)
                                   : "";
  Element& element = ui.add("review/graph", Role::image,
                            play::paragraph({tr("Graph of who stood better."), standing}), box);
  element.shapes = graph_shapes(ui, {box.inset(ui.px(1)), review}, ply);
  element.focusable = true;
  focus_ring(ui, element, box);
  element.on_drag = [&controller, box, last](Point at) {
    const double share = std::clamp((at.x - box.x) / box.w, 0.0, 1.0);
    show_ply(controller, static_cast<std::size_t>(std::round(share * static_cast<double>(last))));
  };
  element.on_press = [drag = element.on_drag](Point at, int /*clicks*/) { drag(at); };
  element.on_key = [&controller, ply](const Key& key) {
    if (key.is(FL_Right) || (key.is(FL_Left) && ply > 0)) {
      controller.go_to(main_line_node(controller, key.is(FL_Left) ? ply - 1 : ply + 1));
    }
    return key.is(FL_Left) || key.is(FL_Right);
  };
}

Row turning_row(const play::Review& review, const play::TurningPoint& point,
                play::Wording wording) {
  const std::string heading = play::move_heading(review.game, point.index);
  const std::string cost = point.loss >= 180 ? tr("Blunder") : tr("Mistake");
  if (wording.notation) {
    return {heading + "   " + to_string(review.game.moves()[point.index], wording.rules),
            tr("Better: {move}", {{"move", to_string(point.better, wording.rules)}}), cost};
  }
  return {heading,
          tr("Better: {from} to {to}", {{"from", play::place(point.better.from(), wording)},
                                        {"to", play::place(point.better.to(), wording)}}),
          cost};
}

std::string move_played(const Move& move, play::Wording wording) {
  return tr("The move played was from {from} to {to}. The arrow shows a better one.",
            {{"from", play::place(move.from(), wording)}, {"to", play::place(move.to(), wording)}});
}

void turning_list(Builder& ui, Rect box, play::GameController& controller,
                  const play::Review& review) {
  const std::vector<play::TurningPoint> points = review.turning_points();
  if (points.empty()) {
    return;
  }
  const std::size_t ply = ply_on_main_line(controller.game().cursor());
  const auto next = std::ranges::lower_bound(points, ply, {}, &play::TurningPoint::index);
  const std::size_t current =
      std::min(static_cast<std::size_t>(next - points.begin()), points.size() - 1);
  const bool is_shown = points[current].index == ply;
  const std::string played =
      is_shown ? move_played(review.game.moves()[ply], controller.wording()) : "";
  Rect note = box.cut_bottom(is_shown ? text_height(played, ui.font(small_size), box.w) : 0);
  box.cut_bottom(is_shown ? ui.px(8) : 0);
  list(ui, box,
       {.id = "review.turns",
        .name = tr("Moves that turned the game"),
        .count = points.size(),
        .current = current,
        .has_details = true,
        .row = [&review, points, wording = controller.wording()](
                   std::size_t i) { return turning_row(review, points[i], wording); },
        .move_to = [&controller, points](std::size_t i) { show_ply(controller, points[i].index); },
        .current_is_chosen = is_shown});
  if (is_shown) {
    readable(ui, note, "review.played", played, Tone::small);
  }
}

}  // namespace

void review_tab(Builder& ui, Rect page, play::GameController& controller,
                play::CoachController& coach) {
  const std::optional<play::Review>& review = coach.review();
  if (review) {
    graph(ui, page.cut_top(ui.px(72)), controller, *review);
    gap(ui, page, 10);
  }
  readable(ui, page, "review.summary",
           review ? play::review_summary(*review)
                  : tr("A review shows who stood better, and the moves that turned the game."),
           Tone::small);
  gap(ui, page, 10);
  if (!review || !review->complete()) {
    button_row(
        ui, page,
        {coach.is_reviewing()
             ? Button{"review/run", tr("Stop the review"), [&coach] { coach.cancel_review(); }}
             : Button{"review/run", tr("Review the game"), [&coach] { coach.review_game(); }, true,
                      coach.can_review()}});
    gap(ui, page, 10);
  }
  if (review) {
    turning_list(ui, page, controller, *review);
  }
}

}  // namespace damas::desktop
