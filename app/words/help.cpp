#include "words/help.hpp"

#include "words/rules_help.hpp"
#include "words/translation.hpp"

namespace damas::play {
namespace {

HelpSection the_house_rule() {
  return {tr("The house rule"),
          {{"", tr("Under the official English rules a capture is compulsory and Dark moves first. "
                   "Under the house rules you may always decline a capture, and Light moves "
                   "first.")}}};
}

HelpSection the_levels() {
  return {tr("The levels"),
          {{tr("Easy"), tr("Plays any legal move, at random.")},
           {tr("Medium"), tr("Captures as many pieces as it can. Failing that, it tries to leave "
                             "you nothing to capture.")},
           {tr("Hard"), tr("Looks ahead for half a second and plays the best move it finds. You "
                           "can change its strength and its time in the Play menu.")}}};
}

HelpSection the_keyboard() {
  return {
      tr("The keyboard"),
      {{tr("Tab, Shift+Tab"), tr("The next or previous square, and then the other controls.")},
       {tr("Arrow keys"), tr("The nearest square in that direction. The squares in play are eight "
                             "rows of four; Home and End go to the ends of a row.")},
       {tr("Enter, Space"), tr("Pick the piece, or move it to this square.")},
       {tr("Escape"), tr("Drop the choice, or take back an unfinished chain.")},
       {tr("N, Shift+N"), tr("The next or previous piece that can move, or square that the "
                             "chosen piece can go to.")},
       {"L", tr("Repeat the last move.")},
       {"P", tr("Read out where all the pieces are.")},
       {"F6", tr("Jump between the board and the controls.")},
       {"F10", tr("Open the menus, which show every other shortcut.")},
       {tr("Ctrl+plus, Ctrl+minus"), tr("Larger or smaller text.")}}};
}

HelpSection a_solved_game() {
  return {tr("Checkers is solved"),
          {{"", tr("Jonathan Schaeffer's team at the University of Alberta computed from 1989, and "
                   "published in 2007, that perfect play draws under the standard rules (Schaeffer "
                   "et al., “Checkers Is Solved”, Science, 2007). That proof does not cover the "
                   "house rule.")}}};
}

}  // namespace

std::vector<HelpSection> help_sections(Rules rules) {
  return {how_to_play(rules), captures_under(rules), draws_under(rules), the_house_rule(),
          the_levels(),       the_keyboard(),        a_solved_game()};
}

}  // namespace damas::play
