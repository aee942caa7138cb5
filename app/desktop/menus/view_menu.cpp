#include "desktop/menus/menus.hpp"

namespace damas::desktop {

std::vector<MenuItem> text_size_items(App& app) {
  using play::tr;
  const auto by = [&app](int steps) {
    return [&app, steps] { app.control.game.change_text_size(steps); };
  };
  return {{tr("Larger text"), by(1), ctrl_key('+')},
          {tr("Smaller text"), by(-1), ctrl_key('-')},
          {tr("Normal text"), by(0), ctrl_key('0')}};
}

Menu view_menu(App& app) {
  using play::Panel;
  using play::tr;
  play::Preferences& shown = app.control.game.preferences;
  const auto theme = [&shown](std::string name, play::Colours which) {
    const bool is_on = shown.colours == which;
    return MenuItem{std::move(name),
                    [&shown, is_on, which] { shown.colours = is_on ? play::Colours::calm : which; },
                    {},
                    true,
                    Role::check_menu_item,
                    is_on};
  };
  const bool has_panel = shown.panel != Panel::none;
  Menu menu{tr("View"),
            {{tr("Side panel"),
              [&shown, has_panel] { shown.panel = has_panel ? Panel::none : Panel::moves; },
              {FL_F + 9},
              !app.control.setup.is_active(),
              Role::check_menu_item,
              has_panel},
             check_item(tr("The board alone"), shown.board_alone, {FL_F + 11}),
             check_item(tr("Turn the board"), shown.turned, ctrl_key('t')),
             check_item(tr("Square numbers"), shown.square_numbers),
             check_item(tr("Moves in standard notation"), shown.notation),
             separator(),
             check_item(tr("Brief speech"), shown.brief, {'v'}),
             check_item(tr("Sounds"), shown.sounds),
             separator(),
             theme(tr("Dark theme"), play::Colours::dark),
             theme(tr("High contrast"), play::Colours::high_contrast),
             check_item(tr("Animation"), shown.animation)}};
  std::ranges::copy(text_size_items(app), std::back_inserter(menu.items));
  menu.items.push_back(separator());
  for (const play::Language& language : play::languages()) {
    menu.items.push_back(radio_item(language.name, language.code == play::current_language(),
                                    [code = language.code] { play::set_language(code); }));
  }
  return menu;
}

}  // namespace damas::desktop
