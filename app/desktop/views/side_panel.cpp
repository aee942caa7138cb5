#include "desktop/views/side_panel.hpp"

#include "desktop/ui/scrolling.hpp"
#include "desktop/ui/text.hpp"
#include "desktop/ui/widgets.hpp"
#include "desktop/views/review_tab.hpp"
#include "game/record.hpp"
#include "words/move_words.hpp"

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

void tab_row(Builder& ui, Rect& area, App& app) {
  Panel& panel = app.preferences().panel;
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

void stepping_buttons(Builder& ui, Rect& area, App& app) {
  const std::size_t ply = app.session().timeline().ply();
  const std::size_t last = app.session().timeline().length();
  const auto step = [&](std::string id, std::string name, std::size_t target, double way,
                        bool far) {
    return Button{std::move(id),
                  std::move(name),
                  [&app, target] { app.table.go_to(target); },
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
             {{"play-on", tr("Play on from here"), [&app] { app.session().play_on(); }, false,
               app.session().can_play_on()}});
}

Row move_row(const play::GameController& table, std::size_t ply) {
  if (ply == 0) {
    return {tr("Start"), table.preferences.notation ? "" : tr("Before the first move")};
  }
  const Game& game = table.session.timeline().whole();
  const Move& move = game.moves()[ply - 1];
  const std::string heading = play::move_heading(game, ply - 1);
  if (table.preferences.notation) {
    return {heading + "   " + to_string(move)};
  }
  return {heading, play::move_in_brief(move), play::move_effects(move)};
}

bool has_comments(const PdnGame& record) {
  return !comment_text(record.main_line.notes).empty() ||
         std::ranges::any_of(record.main_line.plies,
                             [](const PdnPly& ply) { return !comment_text(ply.notes).empty(); });
}

void record_notes(Builder& ui, Rect& page, const play::GameController& table,
                  const PdnGame& record) {
  const play::RecordHeading heading = play::heading_of(record);
  const std::string details = play::joined(" · ", {heading.event, play::result_in_words(heading)});
  const double line = line_height(ui.font(small_size));
  const Content title = [&](Builder& inner, Rect& area) {
    if (!heading.players.empty()) {
      readable(inner, area, "record.players", heading.players, Tone::heading);
    }
    if (!details.empty()) {
      readable(inner, area, "record.event", details, Tone::quiet);
    }
  };
  if (const double height = ui.height_of(page.w, title); height > 0) {
    scrolled(ui, page.cut_top(std::min(height, 3.5 * line)), "record", tr("Game"), title);
    gap(ui, page, 12);
  }
  if (has_comments(record)) {
    const std::string comment = table.comment();
    const std::string id = "comment." + std::to_string(table.session.timeline().ply());
    scrolled(ui, page.cut_bottom(std::round(page.h * 0.36)), id, tr("Comment"),
             [&](Builder& inner, Rect& area) {
               readable(inner, area, "record.comment",
                        comment.empty() ? tr("No comment on this position.") : comment,
                        comment.empty() ? Tone::quiet : Tone::small);
             });
    page.cut_bottom(ui.px(12));
  }
}

void moves_tab(Builder& ui, Rect page, App& app) {
  play::GameController& table = app.table;
  if (table.record && table.session.is_studying()) {
    record_notes(ui, page, table, *table.record);
  }
  const auto move_to = [&table](std::size_t ply) {
    table.session.go_to(ply);
    table.session.announce(table.comment());  // The row itself says what the move was.
  };
  list(ui, page,
       {.id = "moves",
        .name = tr("Moves"),
        .count = table.session.timeline().length() + 1,
        .current = table.session.timeline().ply(),
        .has_details = !table.preferences.notation,
        .row = [&table](std::size_t ply) { return move_row(table, ply); },
        .move_to = move_to});
}

void analysis_tab(Builder& ui, Rect& area, const play::GameController& table) {
  const std::optional<play::Analysis>& analysis = table.coach.analysis();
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
    readable(ui, area, "analysis.line", play::line_in_words(*analysis, table.preferences.notation),
             Tone::small);
  }
}

}  // namespace

void side_panel(Builder& ui, Rect& area, App& app) {
  tab_row(ui, area, app);
  gap(ui, area, 12);
  const Content steps = [&app](Builder& inner, Rect& rest) {
    gap(inner, rest, 12);
    stepping_buttons(inner, rest, app);
  };
  const Rect page = area.cut_top(std::max(ui.px(270), area.h - ui.height_of(area.w, steps)));
  if (app.preferences().panel == Panel::moves) {
    moves_tab(ui, page, app);
  } else if (app.preferences().panel == Panel::review) {
    review_tab(ui, page, app);
  } else {
    scrolled(ui, page, "analysis", tr("Analysis"),
             [&app](Builder& inner, Rect& rest) { analysis_tab(inner, rest, app.table); });
  }
  steps(ui, area);
}

}  // namespace damas::desktop
