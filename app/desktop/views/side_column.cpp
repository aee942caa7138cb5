#include "desktop/views/side_column.hpp"

#include "desktop/ui/scrolling.hpp"
#include "desktop/ui/text.hpp"
#include "desktop/ui/widgets.hpp"
#include "desktop/views/art.hpp"
#include "desktop/views/setup_tools.hpp"
#include "desktop/views/side_panel.hpp"
#include "words/move_words.hpp"
#include "words/status_words.hpp"

namespace damas::desktop {
namespace {

using play::tr;

void piece_counts(Builder& ui, Rect& area, const play::Session& session) {
  const Font font = ui.font(small_size);
  const double icon = ui.px(24);
  Rect row;
  for (const Side side : {Side::light, Side::dark}) {
    const std::string text = play::pieces_left(session, side);
    const double width = std::min(area.w, icon + ui.px(4) + text_width(text, font));
    if (width > row.w) {
      row = area.cut_top(std::max(icon, text_height(text, font, width - icon - ui.px(4))));
    }
    Rect box = side == Side::dark && row.w < area.w ? row.cut_right(width) : row.cut_left(width);
    Element& element =
        ui.add(side == Side::light ? "count.light" : "count.dark", Role::label, text, box);
    draw_piece(element.shapes, ui.palette(), box.cut_left(icon), {side, false});
    element.shapes.emplace_back(
        Text{box.cut_right(box.w - ui.px(4)), text, font, ui.palette().text, Align::left, true});
  }
}

std::vector<Button> status_buttons(App& app) {
  play::Session& session = app.session();
  if (session.draw_on_offer()) {
    return {{"draw.accept", tr("Accept the draw"), [&session] { session.claim_draw(); }, true},
            {"draw.decline", tr("Play on"), [&session] { session.decline_draw(); }}};
  }
  if (session.draw_to_claim()) {
    return {{"draw.claim", tr("Claim the draw"), [&session] { session.claim_draw(); }}};
  }
  if (session.can_play_on() && app.preferences().panel == play::Panel::none) {
    return {{"status.play-on", tr("Play on from here"), [&session] { session.play_on(); }}};
  }
  return {};
}

void status_contents(Builder& ui, Rect& area, App& app) {
  const play::Session& session = app.session();
  const play::Status status = play::status_of(session);
  const std::vector<Button> buttons = status_buttons(app);
  // With a question to answer, F6 should land on its buttons.
  (buttons.empty() ? readable : label)(ui, area, "status", status.headline, Tone::title);
  gap(ui, area, 4);
  // Room is kept for a notice, so that what follows does not jump about.
  const double room_ends = area.y + 2 * line_height(ui.font(small_size));
  if (!status.detail.empty()) {
    label(ui, area, "status.detail", status.detail, Tone::small);
  }
  notice(ui, area, session);
  if (status.detail.empty() && session.notice().empty()) {
    label(ui, area, "status.prompt", play::prompt_for(session), Tone::quiet).role =
        Role::decoration;
  }
  area.cut_top(std::max(0.0, room_ends - area.y));
  gap(ui, area, 8);
  if (!buttons.empty()) {
    button_row(ui, area, buttons);
    gap(ui, area, 10);
  }
  piece_counts(ui, area, session);
}

void status_card(Builder& ui, Rect& area, App& app) {
  const double padding = ui.px(14);
  const Rect top = area;
  Element& backing = ui.decorate("status.card", {});
  Rect inner = area.inset(padding, ui.px(12));
  status_contents(ui, inner, app);
  backing.shapes = card(ui, area.cut_top(inner.y + ui.px(12) - top.y));
}

void settings(Builder& ui, Rect& area, App& app) {
  level_choices(ui, area, "level", app);
  gap(ui, area, 12);
  std::vector<Button> rule_sets;
  for (const Rules rules : {Rules::damas, Rules::english}) {
    rule_sets.push_back({"rules." + std::string(to_string(rules)), play::rules_name(rules),
                         [&app, rules] { app.table.set_rules(rules); },
                         app.session().game().rules() == rules});
  }
  choices(ui, area, "rules", tr("Rules"), rule_sets);
  gap(ui, area, 22);
  button_row(ui, area,
             {{"new-game", tr("New game"), [&app] { app.table.new_game(); },
               app.session().result().has_value()},
              {"about", tr("About this game"), [&app] { app.dialog = Dialog::about; }}});
  gap(ui, area, 10);
  readable(ui, area, "nothing-saved", tr("Nothing is saved unless you export it."), Tone::quiet);
}

void instruction_list(Builder& ui, Rect& area, const play::Session& session) {
  const std::vector<std::string> sentences =
      play::instructions(session.game().rules(), session.people());
  const Font font = ui.font(14);
  const double indent = ui.px(16);
  Element& element = ui.add("instructions", Role::label, play::paragraph(sentences), area);
  element.focusable = true;
  for (const std::string& sentence : sentences) {
    Rect line = area.cut_top(text_height(sentence, font, area.w - indent));
    const Rect margin = line.cut_left(indent);
    element.shapes.emplace_back(Disc{{margin.x + ui.px(5), margin.y + line_height(font) * 0.54},
                                     ui.px(2.5),
                                     ui.palette().accent});
    element.shapes.emplace_back(Text{line, sentence, font, ui.palette().text, Align::left, true});
    element.box.h = area.y - element.box.y;
    gap(ui, area, 7);
  }
  focus_ring(ui, element, element.box);
}

void first_screen(Builder& ui, Rect& area, App& app) {
  instruction_list(ui, area, app.session());
  gap(ui, area, 8);
  const Content bottom = [&app](Builder& inner, Rect& rest) { settings(inner, rest, app); };
  area.cut_top(std::max(0.0, area.h - ui.height_of(area.w, bottom)));
  bottom(ui, area);
}

}  // namespace

void level_choices(Builder& ui, Rect& area, const std::string& id, App& app) {
  std::vector<Button> levels;
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    levels.push_back({id + "." + std::string(to_string(level)), play::level_name(level),
                      [&app, level] { app.table.set_level(level); },
                      app.session().opponent().level == level});
  }
  choices(ui, area, id, tr("Level"), levels);
}

void notice(Builder& ui, Rect& area, const play::Session& session) {
  if (const std::string text = session.notice(); !text.empty()) {
    label(ui, area, "notice", text, session.notice_is_refusal() ? Tone::warning : Tone::small);
  }
}

void side_column(Builder& ui, const Rect& box, App& app) {
  scrolled(ui, box, "side", tr("Controls"), [&app](Builder& inner, Rect& area) {
    if (app.table.setup) {
      setup_tools(inner, area, app, *app.table.setup);
      return;
    }
    status_card(inner, area, app);
    gap(inner, area, 14);
    if (app.preferences().panel == play::Panel::none) {
      first_screen(inner, area, app);
    } else {
      side_panel(inner, area, app);
    }
  });
}

}  // namespace damas::desktop
