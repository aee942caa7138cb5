#include "desktop/menus.hpp"

#include "control/game_exporter.hpp"
#include "damas/fen.hpp"
#include "desktop/views/file_dialog.hpp"
#include "words/move_words.hpp"
#include "words/status_words.hpp"

namespace damas::desktop {
namespace {

using play::Panel;
using play::People;
using play::tr;

const MenuItem separator{};

MenuItem check_item(std::string name, bool& value, Key shortcut = {}) {
  return {std::move(name),       [&value] { value = !value; },
          std::move(shortcut),   true,
          Role::check_menu_item, value};
}

MenuItem radio_item(std::string name, bool checked, play::Task action) {
  return {std::move(name), std::move(action), {}, true, Role::radio_menu_item, checked};
}

MenuItem quit_item(App& app) { return {tr("Quit"), app.host.quit, ctrl_key('q')}; }

std::vector<MenuItem> text_size_items(App& app) {
  return {{tr("Larger text"), [&app] { app.table.change_text_size(1); }, ctrl_key('+')},
          {tr("Smaller text"), [&app] { app.table.change_text_size(-1); }, ctrl_key('-')},
          {tr("Normal text"), [&app] { app.table.change_text_size(0); }, ctrl_key('0')}};
}

void copy_position(App& app) {
  app.host.copy(to_fen(app.table.setup ? app.table.position() : app.session().game().position()));
  app.session().tell([] { return tr("The position has been copied as FEN."); });
}

void copy_game(App& app) {
  app.host.copy(play::game_text(app.table));
  app.session().tell([] { return tr("The game has been copied as PDN."); });
}

Menu game_menu(App& app) {
  using Purpose = FileDialog::Purpose;
  const bool playing = !app.table.setup;
  const auto asking_for = [&app](Purpose purpose) {
    return [&app, purpose] { open_file_dialog(app, purpose); };
  };
  return {tr("Game"),
          {{tr("New game"), [&app] { app.table.new_game(); }, ctrl_key('n')},
           {tr("Set up a position"), [&app] { app.table.begin_setup(); }, ctrl_key('u'), playing},
           separator,
           {tr("Open a game file…"), asking_for(Purpose::open), ctrl_key('o')},
           {tr("Choose another game from the file…"), [&app] { app.games.choosing = true; },
            ctrl_key('l'), app.games.collection != nullptr},
           {tr("Export the game…"), asking_for(Purpose::export_game), ctrl_key('s'), playing},
           {tr("Export a picture of the board…"), asking_for(Purpose::export_picture),
            ctrl_shift_key('s')},
           separator,
           {tr("Copy the game (PDN)"), [&app] { copy_game(app); }, ctrl_key('c'), playing},
           {tr("Copy the position (FEN)"), [&app] { copy_position(app); }, ctrl_shift_key('c')},
           {tr("Paste a game or position"), app.host.paste, ctrl_key('v')},
           separator,
           quit_item(app)}};
}

Menu play_menu(App& app) {
  play::Session& session = app.session();
  const auto side = [&](std::string name, People people) {
    return radio_item(std::move(name), session.people() == people,
                      [&app, people] { app.table.set_people(people); });
  };
  const auto rules = [&](Rules choice) {
    return radio_item(play::rules_name(choice), session.game().rules() == choice,
                      [&app, choice] { app.table.set_rules(choice); });
  };
  Menu menu{
      tr("Play"),
      {{tr("Undo"), [&session] { session.undo(); }, ctrl_key('z'), session.can_undo()},
       {tr("Redo"), [&session] { session.redo(); }, ctrl_key('y'), session.can_redo()},
       {tr("Play on from here"), [&session] { session.play_on(); }, ctrl_key('p'),
        session.can_play_on()},
       {tr("Claim the draw"), [&session] { session.claim_draw(); }, ctrl_key('d'),
        session.draw_to_claim().has_value()},
       {tr("Resign…"), [&app] { app.table.resign(); }, {}, session.can_resign()},
       separator,
       side(tr("Play as Light"), People::light),
       side(tr("Play as Dark"), People::dark),
       side(tr("Two people"), People::both),
       separator,
       rules(Rules::damas),
       rules(Rules::english),
       separator,
       {tr("Level and strength…"), [&app] { app.dialog = Dialog::opponent; }, ctrl_key('k')}}};
  for (MenuItem& item : menu.items) {
    item.enabled = item.enabled && !app.table.setup;
  }
  return menu;
}

Menu coach_menu(App& app) {
  play::GameController& table = app.table;
  const bool playing = !table.setup;
  const std::size_t ply = table.session.timeline().ply();
  const std::size_t last = table.session.timeline().length();
  const auto going_to = [&table](std::size_t target) {
    return [&table, target] { table.go_to(target); };
  };
  return {
      tr("Coach"),
      {{tr("Hint"), [&table] { table.coach.ask_for_hint(); }, ctrl_key('h'),
        playing && table.coach.can_hint()},
       check_item(tr("Mark pieces that can be captured"), table.preferences.mark_threats),
       separator,
       {tr("Review the game"), [&table] { table.review_game(); }, ctrl_key('r'),
        playing && table.coach.can_review()},
       {tr("Analyse the position"), [&table] { table.analyse_position(); }, ctrl_key('a'), playing},
       separator,
       {tr("First position"), going_to(0), alt_key(FL_Home), playing && ply > 0},
       {tr("Previous position"), going_to(ply - 1), alt_key(FL_Left), playing && ply > 0},
       {tr("Next position"), going_to(ply + 1), alt_key(FL_Right), playing && ply < last},
       {tr("Last position"), going_to(last), alt_key(FL_End), playing && ply < last}}};
}

Menu view_menu(App& app) {
  play::Preferences& shown = app.preferences();
  const bool has_panel = shown.panel != Panel::none;
  Menu menu{tr("View"),
            {{tr("Side panel"),
              [&shown, has_panel] { shown.panel = has_panel ? Panel::none : Panel::moves; },
              {FL_F + 9},
              !app.table.setup,
              Role::check_menu_item,
              has_panel},
             check_item(tr("Turn the board"), shown.board.turned, ctrl_key('t')),
             check_item(tr("Square numbers"), shown.square_numbers),
             check_item(tr("Moves in standard notation"), shown.notation),
             separator,
             check_item(tr("High contrast"), shown.high_contrast),
             check_item(tr("Animation"), shown.animation)}};
  std::ranges::copy(text_size_items(app), std::back_inserter(menu.items));
  menu.items.push_back(separator);
  for (const play::Language& language : play::languages()) {
    menu.items.push_back(radio_item(language.name, language.code == play::current_language(),
                                    [code = language.code] { play::set_language(code); }));
  }
  return menu;
}

Menu help_menu(App& app) {
  play::Session& session = app.session();
  return {tr("Help"),
          {{tr("Repeat the last move"),
            [&session] { session.announce(play::last_move_in_words(session)); },
            {'l'}},
           {tr("Read out the position"), [&app] { app.table.read_out_position(); }, {'p'}},
           separator,
           {tr("About this game"), [&app] { app.dialog = Dialog::about; }, {FL_F + 1}}}};
}

}  // namespace

std::vector<Menu> menus_of(App& app) {
  return {game_menu(app), play_menu(app), coach_menu(app), view_menu(app), help_menu(app)};
}

std::vector<MenuItem> commands_in_dialogs(App& app) {
  std::vector<MenuItem> items = text_size_items(app);
  items.push_back(quit_item(app));
  items.push_back({"", app.host.paste, ctrl_key('v')});
  return items;
}

}  // namespace damas::desktop
