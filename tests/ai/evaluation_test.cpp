#include "evaluation.hpp"

#include <gtest/gtest.h>

#include "board_geometry.hpp"
#include "damas/levels.hpp"
#include "games.hpp"
#include "score.hpp"

namespace damas::ai_test {
namespace {

int evaluation_of(const Position& position, Rules rules) {
  return with_rule_set(rules, [&]<class RuleSet>(RuleSet /*rule_set*/) {
    return position.side_to_move() == Side::light
               ? evaluate<RuleSet, Side::light>(boards_of(position))
               : evaluate<RuleSet, Side::dark>(boards_of(position));
  });
}

TEST(Evaluation, IsTheSameWithTheColoursExchanged) {
  Random random(3);
  for (const Rules rules : both_rules) {
    for (int i = 0; i < 10; ++i) {
      Game game(rules);
      play_out(game, [&](const Game& now) { return easy_move(now, random); });
      for (const Position& position : game.positions()) {
        const Boards boards = boards_of(position);
        const Position mirrored =
            position_of({turned(boards.own), turned(boards.enemy), turned(boards.kings)},
                        opponent(position.side_to_move()));
        ASSERT_EQ(evaluation_of(position, rules), evaluation_of(mirrored, rules))
            << to_fen(position);
      }
    }
  }
}

TEST(Evaluation, AManIsWorthAboutAHundredAndMoreOnAnEmptyBoard) {
  for (const Rules rules : both_rules) {
    const int early = evaluation_of(parse_fen("W:W21-32:B1-11"), rules);
    EXPECT_NEAR(early, man_score, 30);
    EXPECT_GT(evaluation_of(parse_fen("W:W30-32:B1,2"), rules), early);
  }
}

TEST(Evaluation, TheLargestLeadIsNoForcedWin) {
  for (const Rules rules : both_rules) {
    EXPECT_LT(evaluation_of(parse_fen("W:WK9-20:B1"), rules), decisive_score / 2);
  }
}

}  // namespace
}  // namespace damas::ai_test
