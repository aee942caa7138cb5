#include "desktop/dialogs/learn_dialog.hpp"
#include "desktop/menus/menus.hpp"

namespace damas::desktop {

Menu coach_menu(App& app) {
  using play::tr;
  play::Controllers& control = app.control;
  play::CoachController& coach = control.coach;
  play::LearningController& learning = control.learning;
  const std::optional<play::Remark> mistake = coach.mistake_shown();
  const auto with_mistake = [&](auto command) -> play::Task {
    return [&coach, &learning, mistake, command] {
      if (const std::optional<play::Review>& review = coach.review(); review && mistake) {
        (learning.*command)(review->game(), *mistake);
      }
    };
  };
  Menu menu{
      tr("Coach"),
      {{tr("Hint"), [&control] { control.hint(); }, ctrl_key('h'), control.can_hint()},
       check_item(tr("Mark pieces that can be captured"), control.game.preferences.mark_threats),
       separator(),
       {tr("Review the game"), [&coach] { coach.review_game(); }, ctrl_key('r'),
        coach.can_review()},
       {tr("Show why it was a mistake"),
        with_mistake(&play::LearningController::show_why),
        {FL_F + 4},
        mistake.has_value()},
       {tr("Try the move again"),
        with_mistake(&play::LearningController::try_again),
        {FL_F + 5},
        mistake.has_value()},
       {tr("Add the review to the game"),
        [&coach] { coach.add_review_to_game(); },
        {},
        coach.can_add_review()},
       separator(),
       {tr("Lessons and puzzles…"),
        [&app, &learning] { open_learn_dialog(app.dialog, learning); },
        {FL_F + 2}},
       {tr("Next puzzle"), [&learning] { learning.next_puzzle(); }, {FL_F + 3}},
       {tr("Solve the file's problems"),
        [&learning] { learning.start_problems(); },
        {},
        learning.has_problems()},
       {tr("Practise this ending"),
        [&learning] { learning.practise(); },
        {},
        learning.can_practise()},
       {tr("Back to the game"), [&control] { control.exercise.leave(); }, ctrl_key('g'),
        control.exercise.is_active()}}};
  for (MenuItem& item : menu.items) {
    item.enabled = item.enabled && !control.setup.is_active();
  }
  return menu;
}

}  // namespace damas::desktop
