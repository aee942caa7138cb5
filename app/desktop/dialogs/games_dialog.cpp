#include "desktop/dialogs/games_dialog.hpp"

#include "desktop/ui/dialog.hpp"
#include "desktop/ui/scrolling.hpp"
#include "words/record_words.hpp"

namespace damas::desktop {
namespace {

using play::tr;

Row game_row(const play::Collection& games, std::size_t index) {
  const play::ListedGame& game = games.listed(index);
  const std::string players = play::players_in_words(game.heading, game.rules);
  const std::string event = play::event_and_date(game.heading);
  return {std::to_string(index + 1) + ". " + (players.empty() ? event : players),
          players.empty() ? "" : event,
          game.has_error ? tr("Has an error") : play::result_in_words(game.result)};
}

}  // namespace

void games_dialog(Builder& ui, play::GameImporter& importer, GameChooser& chooser,
                  play::Messages& messages) {
  play::Collection& games = *importer.collection;
  const auto choose = [&importer, &games](std::size_t row) {
    if (row < games.matches().size()) {
      importer.choose(games.matches()[row]);
    }
  };
  const auto count = [&games] {
    return play::trn("{count} game", "{count} games", static_cast<int>(games.matches().size()));
  };
  const auto refilter = [&messages, &games, &chooser, count] {
    const std::size_t before = games.matches().size();
    games.filter(chooser.filter.text);
    chooser.row = 0;
    messages.announce(games.matches().size() != before ? count() : "");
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
              {open, {"games.cancel", tr("Cancel"), [&importer] { importer.choosing = false; }}},
              chooser.row > 0 ? "games.list/" : "games.filter",
              680,
              470});
}

void reading_dialog(Builder& ui, play::GameImporter& importer) {
  const Content body = [&importer](Builder& inner, Rect& area) {
    label(inner, area, "reading.name", importer.reading().value_or(""));
  };
  dialog(ui, {"reading",
              tr("Reading the games…"),
              body,
              {{"reading.cancel", tr("Cancel"), [&importer] { importer.cancel_reading(); }}},
              "reading.cancel"});
}

}  // namespace damas::desktop
