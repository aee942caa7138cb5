#include "desktop/views/dialogs.hpp"

#include <set>

#include "desktop/ui/dialog.hpp"
#include "desktop/ui/scrolling.hpp"
#include "desktop/ui/text.hpp"
#include "desktop/views/file_dialog.hpp"
#include "desktop/views/side_column.hpp"
#include "words/help.hpp"
#include "words/status_words.hpp"

namespace damas::desktop {
namespace {

using play::tr;

Button closing_button(App& app, std::string id, std::string name) {
  return {std::move(id), std::move(name), [&app] { app.back_out(); }};
}

void help_entry(Builder& ui, Rect& area, const std::string& id, const play::HelpEntry& entry) {
  if (entry.term.empty()) {
    readable(ui, area, id, entry.text);
    return;
  }
  const Font font = ui.font(body_size);
  const Font bold = ui.font(body_size, true);
  const double term_width = std::round(area.w * 0.27);
  const double term_height = text_height(entry.term, bold, term_width - ui.px(10));
  const double height = text_height(entry.text, font, area.w - term_width);
  const Rect box = area.cut_top(std::max(height, term_height));
  Element& element = ui.add(id, Role::label, entry.term + ": " + entry.text, box);
  element.focusable = true;
  const Colour ink = ui.palette().text;
  element.shapes = {Text{{box.x, box.y, term_width - ui.px(10), term_height},
                         entry.term,
                         bold,
                         ink,
                         Align::left,
                         true},
                    Text{{box.x + term_width, box.y, box.w - term_width, height},
                         entry.text,
                         font,
                         ink,
                         Align::left,
                         true}};
  focus_ring(ui, element, box.inset(-ui.px(2), 0));
}

void about_dialog(Builder& ui, App& app) {
  const Content body = [](Builder& inner, Rect& area) {
    int count = 0;
    const auto next_id = [&count] { return "about." + std::to_string(count++); };
    for (const play::HelpSection& section : play::help_sections()) {
      area.cut_top(count > 0 ? inner.px(20) : 0);
      Element& heading = readable(inner, area, next_id(), section.title, Tone::heading);
      std::get<Text>(heading.shapes.front()).colour = inner.palette().accent;
      for (const play::HelpEntry& entry : section.entries) {
        gap(inner, area, 8);
        help_entry(inner, area, next_id(), entry);
      }
    }
  };
  dialog(ui, {"about.dialog",
              tr("About this game"),
              body,
              {closing_button(app, "about.close", tr("Close"))},
              "about.0",
              720,
              0,
              Role::dialog,
              tr("Help")});
}

void hard_settings(Builder& ui, Rect& area, play::Session& session) {
  const play::Opponent now = session.opponent();
  const auto option = [&session, now](const std::string& id, std::string name,
                                      play::Opponent then) {
    return Button{id, std::move(name), [&session, then] { session.set_opponent(then); },
                  then == now, now.level == Level::hard};
  };
  std::vector<Button> strengths;
  for (int strength = 1; strength <= full_strength; ++strength) {
    strengths.push_back(option("strength." + std::to_string(strength), std::to_string(strength),
                               {now.level, strength, now.thinking_time}));
  }
  choices(ui, area, "strength", tr("Hard's strength"), strengths);
  gap(ui, area, 12);
  std::vector<Button> times;
  // A time given by flag joins the usual ones.
  for (const int milliseconds :
       std::set{100, 500, 2000, 5000, 15000, static_cast<int>(now.thinking_time.count())}) {
    times.push_back(option("time." + std::to_string(milliseconds),
                           play::duration_in_words(milliseconds),
                           {now.level, now.strength, std::chrono::milliseconds(milliseconds)}));
  }
  choices(ui, area, "time", tr("Hard's thinking time"), times);
}

void opponent_dialog(Builder& ui, App& app) {
  const Content body = [&app](Builder& inner, Rect& area) {
    level_choices(inner, area, "opponent.level", app);
    gap(inner, area, 12);
    hard_settings(inner, area, app.session());
    gap(inner, area, 14);
    readable(inner, area, "opponent.note",
             tr("Strength 1 is a little above Medium, and 6 is full strength. The lower strengths "
                "do not see far, and grow careless when ahead."),
             Tone::quiet);
  };
  dialog(ui, {"opponent",
              tr("Level and strength"),
              body,
              {closing_button(app, "opponent.close", tr("Close"))},
              "opponent.level." + std::string(to_string(app.session().opponent().level))});
}

Row game_row(const play::Collection& games, std::size_t index) {
  const play::RecordHeading& heading = games.heading(index);
  return {std::to_string(index + 1) + ". " +
              (heading.players.empty() ? heading.event : heading.players),
          heading.players.empty() ? "" : heading.event, play::result_in_words(heading)};
}

void games_dialog(Builder& ui, App& app) {
  play::Collection& games = *app.games.collection;
  GameChooser& chooser = app.chooser;
  const auto choose = [&app, &games](std::size_t row) {
    if (row < games.matches().size()) {
      app.games.choose(games.matches()[row]);
    }
  };
  const auto count = [&games] {
    return play::trn("{count} game", "{count} games", static_cast<int>(games.matches().size()));
  };
  const auto refilter = [&app, &games, &chooser, count] {
    const std::size_t before = games.matches().size();
    games.filter(chooser.filter.text);
    chooser.row = 0;
    app.session().announce(games.matches().size() != before ? count() : "");
  };
  const Content body = [&](Builder& inner, Rect& area) {
    Element& filter = entry(inner, area, "games.filter", tr("Filter by player, event or year"),
                            chooser.filter, refilter);
    filter.activate = [choose, &chooser] { choose(chooser.row); };
    leads_to_list(inner, filter, "games.list");
    gap(inner, area, 10);
    label(inner, area, "games.count", count(), Tone::quiet);
    gap(inner, area, 5);
    list(inner, area.cut_top(std::max(inner.px(120), area.h)),
         {.id = "games.list",
          .name = tr("Games"),
          .count = games.matches().size(),
          .current = chooser.row,
          .has_details = true,
          .row = [&games](std::size_t row) { return game_row(games, games.matches()[row]); },
          .move_to = [&chooser](std::size_t row) { chooser.row = row; },
          .open = choose,
          .when_empty = tr("No game fits the filter.")});
  };
  const Button open{"games.open", tr("Open"), [choose, &chooser] { choose(chooser.row); }, true,
                    !games.matches().empty()};
  dialog(ui, {"games",
              games.name(),
              body,
              {open, closing_button(app, "games.cancel", tr("Cancel"))},
              chooser.row > 0 ? "games.list/" : "games.filter",
              680,
              470});
}

void reading_dialog(Builder& ui, App& app, const std::string& name) {
  const Content body = [&name](Builder& inner, Rect& area) {
    label(inner, area, "reading.name", name);
  };
  dialog(ui, {"reading",
              tr("Reading the games…"),
              body,
              {closing_button(app, "reading.cancel", tr("Cancel"))},
              "reading.cancel"});
}

void question_dialog(Builder& ui, App& app, const play::Question& question) {
  // With the title in its ids, a question that follows another is new to a screen reader.
  const std::string id = "question." + std::to_string(std::hash<std::string>()(question.title));
  std::vector<Button> answers;
  for (std::size_t index = 0; index < question.answers.size(); ++index) {
    answers.push_back({id + "." + std::to_string(index), question.answers[index].name,
                       [&app, index] { app.table.answer(index); }});
  }
  const Content body = [&](Builder& inner, Rect& area) {
    readable(inner, area, id + ".text", question.text);
  };
  dialog(ui, {id, question.title, body, answers, answers.back().id, 500, 0, Role::alert});
}

}  // namespace

void dialogs(Builder& ui, App& app) {
  if (const std::optional<std::string>& name = app.games.reading()) {
    reading_dialog(ui, app, *name);
  } else if (app.games.choosing) {
    games_dialog(ui, app);
  } else if (app.file_dialog) {
    file_dialog(ui, app, *app.file_dialog);
  } else if (app.dialog == Dialog::about) {
    about_dialog(ui, app);
  } else if (app.dialog == Dialog::opponent) {
    opponent_dialog(ui, app);
  }
  if (app.table.question) {
    question_dialog(ui, app, *app.table.question);
  }
}

}  // namespace damas::desktop
