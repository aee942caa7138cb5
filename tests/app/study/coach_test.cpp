#include "playing.hpp"
#include "words/analysis_words.hpp"
#include "words/coach_words.hpp"

namespace damas::play {
namespace {

std::string hint_at(const std::string& fen, Rules rules = Rules::damas) {
  const Game game = game_at(fen, rules);
  return hint_in_words(hint_from(game, Engine(1).search(game, {.depth = 8, .analysis = true})),
                       {rules});
}

TEST(Hints, GiveTheStrongestReasonThatTheSearchSupports) {
  EXPECT_EQ(hint_at("W:W29,30:B21"),
            "Hint: move from row 1, column 1 to row 2, column 2. It wins the game in 1 move.");
  EXPECT_THAT(hint_at("W:W22,29-32:B1-4,18"), HasSubstr("It wins 1 piece."));
  EXPECT_THAT(hint_at("W:W22,29-32:B1,2,11,12,18"), HasSubstr("It wins 2 pieces."));
  EXPECT_THAT(hint_at("W:W22,29-32:B1-4,18", Rules::english), HasSubstr("only move"));
  EXPECT_THAT(hint_at("W:W21-32:B1-12"), HasSubstr("best position"));
}

TEST(Hints, NameACrowningARescueAndAnExchangeForWhatTheyAre) {
  const auto reason = [](const std::string& fen, std::initializer_list<const char*> line) {
    const Game game = played(game_at(fen), line);
    return hint_from(game_at(fen),
                     {.line = {game.moves().begin(), game.moves().end()}, .plies_to_end = {}})
        .reason;
  };
  EXPECT_EQ(reason("W:W6,30:B3,4", {"6-1"}), Hint::Reason::crowns);
  EXPECT_EQ(reason("W:W18,30:B9,14", {"18-15"}), Hint::Reason::saves_piece);
  EXPECT_EQ(reason("W:W18,30:B9,14", {"30-25"}), Hint::Reason::best_found);
  EXPECT_EQ(reason("W:W22,30:B4,8,11,18", {"22x15", "11x18"}), Hint::Reason::trades);
}

TEST(Standing, IsPutInWordsByItsSizeAndSign) {
  EXPECT_EQ(standing_in_words(-29), "The game is level.");
  EXPECT_EQ(standing_in_words(59), "Light stands a little better.");
  EXPECT_EQ(standing_in_words(-60), "Dark stands much better.");
  EXPECT_EQ(standing_in_words(150), "Light is winning.");
}

TEST(CoachThread, AnalysisGivesTheExactResultOfASmallEndingSlow) {
  Program program(GameInPlay(game_at("W:WK3,24,K26:B6")), {.panel = Panel::analysis});
  const std::optional<Analysis>& analysis = program.analysis.analysis();
  program.run_until([&] { return analysis && analysis->search; });
  EXPECT_THAT(verdict_in_words(analysis.value_or(Analysis{})),
              HasSubstr("Light wins in 4 moves. The endgame tables make this exact"));
}

TEST(CoachThread, AReviewCanBeStoppedAndFindsTheMoveThatGaveAPieceAway) {
  const Game game = played(game_at("W:W22,29-32:B1-4,14"), {"22-17", "14x21"});
  Program program(game, {People::both});
  program.coach.review_game();
  program.coach.cancel_review();
  EXPECT_FALSE(program.coach.is_reviewing());
  program.coach.review_game();
  program.run_until([&] { return !program.coach.is_reviewing(); });
  const std::vector<TurningPoint> points =
      program.coach.review().value_or(Review{game}).turning_points();
  ASSERT_EQ(points.size(), 1U);
  EXPECT_EQ(points[0].index, 0U);
  program.go_to_ply(0);
  EXPECT_EQ(program.board.marks().advice, points[0].better);
  program.match.start(Game());
  program.settle({});
  EXPECT_FALSE(program.coach.review().has_value());
}

}  // namespace
}  // namespace damas::play
