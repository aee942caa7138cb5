#include "words/help.hpp"

#include "words/translation.hpp"

namespace damas::play {
namespace {

HelpSection how_to_play() {
  return {tr("How to play"),
          {{"", tr("Pick one of your pieces, then the square it goes to, or drag it there. A man "
                   "steps one square diagonally forward. You win when the other side has no piece "
                   "left, or none that can move.")},
           {"", tr("To capture, jump over an enemy piece to the empty square behind it. A piece "
                   "that has captured must go on capturing while it can. Enter such a chain one "
                   "jump at a time; where it branches, you choose.")},
           {"", tr("A man that reaches the far row is crowned, and the move ends there. A king "
                   "steps and captures one square diagonally, forward or back.")},
           {"", tr("The computer's last move stays on the board: a dashed circle where it started, "
                   "a double frame where it stopped, and a cross on each square where it "
                   "captured.")}}};
}

HelpSection the_house_rule() {
  return {tr("The house rule"),
          {{"", tr("Under the official English rules a capture is compulsory and Dark moves first. "
                   "Under the house rules you may always decline a capture, and Light moves "
                   "first.")},
           {"", tr("When a position occurs for the third time, or each side makes 40 moves with no "
                   "capture and no man moved, the English rules end the game in a draw. The house "
                   "rules offer you the draw, and you may play on.")}}};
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
  return {tr("The keyboard"),
          {{tr("Tab, Shift+Tab"), tr("The next or previous square, and then the other controls.")},
           {tr("Arrow keys"), tr("The nearest dark square in that direction. The squares are eight "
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

std::vector<HelpSection> help_sections() {
  return {how_to_play(), the_house_rule(), the_levels(), the_keyboard(), a_solved_game()};
}

}  // namespace damas::play
