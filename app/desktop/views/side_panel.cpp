#include "desktop/views/side_panel.hpp"

#include "damas/notation.hpp"
#include "desktop/ui/scrolling.hpp"
#include "desktop/ui/text.hpp"
#include "desktop/ui/widgets.hpp"
#include "desktop/views/review_tab.hpp"
#include "words/analysis_words.hpp"
#include "words/move_words.hpp"
#include "words/record_words.hpp"
#include "words/status_words.hpp"

namespace damas::desktop {
namespace {

using play::Panel;
using play::tr;

Shapes cross_icon(Point centre, double size, Colour ink) {
  const double reach = size * 0.4;
  const Pen pen{ink, size / 6};
  return {Path{{centre + Point{-reach, -reach}, centre + Point{reach, reach}}, pen},
          Path{{centre + Point{reach, -reach}, centre + Point{-reach, reach}}, pen}};
}

/// A chevron that points right if `way` is 1 and left if it is -1, with a bar for "to the end".
auto step_icon(double way, bool to_the_end) {
  return [way, to_the_end](Point centre, double size, Colour ink) {
    const auto at = [&](double x, double y) {
      return centre + Point{(x - (to_the_end ? 0.2 : 0)) * way, y} * size;
    };
    const Pen pen{ink, size / 6};
    Shapes shapes{Path{{at(-0.25, -0.5), at(0.25, 0), at(-0.25, 0.5)}, pen}};
    if (to_the_end) {
      shapes.emplace_back(Path{{at(0.65, -0.5), at(0.65, 0.5)}, pen});
    }
    return shapes;
  };
}

void tab_row(Builder& ui, Rect& area, Panel& panel) {
  const auto tab = [&panel](std::string id, std::string name, Panel page) {
    return Button{std::move(id), std::move(name), [&panel, page] { panel = page; }, panel == page};
  };
  Rect tabs = area;
  const Rect close = tabs.cut_right(ui.px(36)).cut_top(ui.px(36));
  tabs.cut_right(ui.px(6));
  Element& group = ui.add("tabs", Role::tab_list, tr("Side panel"), tabs);
  ui.within([&] {
    button_row(ui, tabs,
               {tab("tab.moves", tr("Moves"), Panel::moves),
                tab("tab.review", tr("Review"), Panel::review),
                tab("tab.analysis", tr("Analysis"), Panel::analysis)},
               Role::tab);
  });
  group.box.h = area.cut_top(tabs.y - area.y).h;
  button(ui, close,
         {"panel.hide", tr("Hide the side panel"), [&panel] { panel = Panel::none; }, false, true,
          cross_icon});
}

void stepping_buttons(Builder& ui, Rect& area, play::GameController& controller) {
  const std::size_t ply = controller.game().cursor().ply();
  const std::size_t last = controller.game().cursor().line_length();
  const auto step = [&](std::string id, std::string name, std::size_t target, double way,
                        bool far) {
    return Button{
        std::move(id),
        std::move(name),
        [&controller, target] { controller.go_to(controller.game().cursor().node_at(target)); },
        false,
        way < 0 ? ply > 0 : ply < last,
        step_icon(way, far)};
  };
  button_row(ui, area,
             {step("step.first", tr("First position"), 0, -1, true),
              step("step.back", tr("Previous position"), ply - 1, -1, false),
              step("step.on", tr("Next position"), ply + 1, 1, false),
              step("step.last", tr("Last position"), last, 1, true)});
  gap(ui, area, 6);
  button_row(ui, area,
             {{"play-on", tr("Play on from here"),
               [&controller] { controller.run(&play::GameInPlay::play_on); }, false,
               can_play_on(controller.game())}});
}

Row move_row(const Game& game, std::size_t ply, play::Wording wording) {
  if (ply == 0) {
    return {tr("Start"), wording.notation ? "" : tr("Before the first move")};
  }
  const Move& move = game.moves()[ply - 1];
  const std::string heading = play::move_heading(game, ply - 1);
  if (wording.notation) {
    return {heading + "   " + to_string(move, wording.rules)};
  }
  return {heading, play::move_in_brief(move, wording), play::move_effects(move)};
}

bool has_comments(const play::GameCursor& cursor) {
  const GameTree& tree = cursor.tree();
  const auto has_one = [&tree](play::Node node) { return !tree.comment(node).empty(); };
  return has_one(GameTree::root) || std::ranges::any_of(tree.line_to(cursor.line_end()), has_one);
}

void record_notes(Builder& ui, Rect& page, const play::GameInPlay& game) {
  const play::GameHeading heading = play::heading_from(game.tree().tags());
  const std::string players = play::players_in_words(heading, game.tree().rules());
  const std::string details = play::joined(
      " · ", {play::event_and_date(heading), play::result_in_words(game.tree().result())});
  const double line = line_height(ui.font(small_size));
  const Content title = [&](Builder& inner, Rect& area) {
    if (!players.empty()) {
      readable(inner, area, "record.players", players, Tone::heading);
    }
    if (!details.empty()) {
      readable(inner, area, "record.event", details, Tone::quiet);
    }
  };
  if (const double height = ui.height_of(page.w, title); height > 0) {
    scrolled(ui, page.cut_top(std::min(height, 3.5 * line)), "record", tr("Game"), title);
    gap(ui, page, 12);
  }
  if (has_comments(game.cursor())) {
    const std::string comment = play::comment_shown(game);
    const std::string id = "comment." + std::to_string(game.cursor().ply());
    scrolled(ui, page.cut_bottom(std::round(page.h * 0.36)), id, tr("Comment"),
             [&](Builder& inner, Rect& area) {
               readable(inner, area, "record.comment",
                        comment.empty() ? tr("No comment on this position.") : comment,
                        comment.empty() ? Tone::quiet : Tone::small);
             });
    page.cut_bottom(ui.px(12));
  }
}

void moves_tab(Builder& ui, Rect page, play::GameController& controller) {
  const play::GameCursor& cursor = controller.game().cursor();
  if (controller.game().mode() == play::Mode::studying) {
    record_notes(ui, page, controller.game());
  }
  const auto move_to = [&controller, &cursor](std::size_t ply) {
    // The row itself says what the move was.
    controller.run_silently(
        [&](play::GameInPlay& game) { return game.go_to(cursor.node_at(ply)); });
    controller.messages.announce(play::comment_shown(controller.game()));
  };
  list(ui, page,
       {.id = "moves",
        .name = tr("Moves"),
        .count = cursor.line_length() + 1,
        .current = cursor.ply(),
        .has_details = !controller.preferences.notation,
        .row = [line = cursor.tree().game_at(cursor.line_end()), wording = controller.wording()](
                   std::size_t ply) { return move_row(line, ply, wording); },
        .move_to = move_to});
}

void analysis_tab(Builder& ui, Rect& area, const std::optional<play::Analysis>& analysis,
                  play::Wording wording) {
  if (!analysis) {
    readable(ui, area, "analysis.verdict", tr("The game has ended here."));
    return;
  }
  readable(ui, area, "analysis.verdict", play::verdict_in_words(*analysis), Tone::heading);
  if (const std::string score = play::score_in_words(*analysis); !score.empty()) {
    gap(ui, area, 6);
    readable(ui, area, "analysis.score", score, Tone::small);
  }
  if (analysis->search) {
    gap(ui, area, 12);
    label(ui, area, "analysis.caption",
          analysis->finished ? tr("Best line") : tr("Best line so far"), Tone::quiet);
    gap(ui, area, 4);
    readable(ui, area, "analysis.line", play::line_in_words(*analysis, wording), Tone::small);
  }
}

}  // namespace

void side_panel(Builder& ui, Rect& area, play::GameController& controller,
                play::CoachController& coach, play::AnalysisController& analysis) {
  tab_row(ui, area, controller.preferences.panel);
  gap(ui, area, 12);
  const Content steps = [&controller](Builder& inner, Rect& rest) {
    gap(inner, rest, 12);
    stepping_buttons(inner, rest, controller);
  };
  const Rect page = area.cut_top(std::max(ui.px(270), area.h - ui.height_of(area.w, steps)));
  if (controller.preferences.panel == Panel::moves) {
    moves_tab(ui, page, controller);
  } else if (controller.preferences.panel == Panel::review) {
    review_tab(ui, page, controller, coach);
  } else {
    scrolled(ui, page, "analysis", tr("Analysis"), [&](Builder& inner, Rect& rest) {
      analysis_tab(inner, rest, analysis.analysis(), controller.wording());
    });
  }
  steps(ui, area);
}

}  // namespace damas::desktop
