#include "desktop/menus/menus.hpp"

namespace damas::desktop {

Menu coach_menu(App& app) {
  using play::tr;
  play::Controllers& control = app.control;
  const bool playing = !control.setup.is_active();
  const play::GameCursor& cursor = control.game.game().cursor();
  const std::size_t ply = cursor.ply();
  const std::size_t last = cursor.line_length();
  const auto going_to = [&control, &cursor](std::size_t target) {
    return [&control, &cursor, target] { control.game.go_to(cursor.node_at(target)); };
  };
  return {
      tr("Coach"),
      {{tr("Hint"), [&control] { control.coach.ask_for_hint(); }, ctrl_key('h'),
        playing && control.coach.can_hint()},
       check_item(tr("Mark pieces that can be captured"), control.game.preferences.mark_threats),
       separator(),
       {tr("Review the game"), [&control] { control.coach.review_game(); }, ctrl_key('r'),
        playing && control.coach.can_review()},
       {tr("Analyse the position"), [&control] { control.analysis.show(); }, ctrl_key('a'),
        playing},
       separator(),
       {tr("First position"), going_to(0), alt_key(FL_Home), playing && ply > 0},
       {tr("Previous position"), going_to(ply - 1), alt_key(FL_Left), playing && ply > 0},
       {tr("Next position"), going_to(ply + 1), alt_key(FL_Right), playing && ply < last},
       {tr("Last position"), going_to(last), alt_key(FL_End), playing && ply < last}}};
}

}  // namespace damas::desktop
