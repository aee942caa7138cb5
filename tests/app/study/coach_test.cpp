#include "game/board_marks.hpp"
#include "playing.hpp"

namespace damas::play {
namespace {

std::string hint_at(const std::string& fen, Rules rules = Rules::damas) {
  const Game game = game_at(fen, rules);
  return hint_in_words(hint_from(game, Engine(1).search(game, {.depth = 8, .analysis = true})));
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

TEST(WorkerThread, AReplyFromACancelledJobIsDropped) {
  Loop loop;
  Worker worker(loop.post());
  std::vector<int> replies;
  const auto job = [&replies](int number) {
    return [&replies, number](const Worker::Link& link) {
      link.reply([&replies, number] { replies.push_back(number); });
    };
  };
  worker.start(job(1));
  const Task stale = loop.next();
  worker.start(job(2));
  stale();
  loop.next()();
  EXPECT_THAT(replies, ElementsAre(2));
}

TEST(ComputerThread, ASeedRepeatsTheGame) {
  const auto game_with = [](std::uint64_t seed) {
    Loop loop;
    GameController table(Session(Game(), People::light, {Level::easy}, seed), {}, loop.post());
    for (int move = 0; move < 5; ++move) {
      const Move first = table.session.game().legal_moves().front();
      std::ranges::for_each(first.route(), [&table](Square square) { table.pick(square); });
      loop.run_until(table, [&] { return table.session.phase() != Phase::computer_to_move; });
    }
    return fen_of(table.session);
  };
  EXPECT_EQ(game_with(7), game_with(7));
  EXPECT_NE(game_with(7), game_with(8));
}

TEST(ComputerThread, AChangeOfLevelEndsASearchThatWouldTakeAnHour) {
  Loop loop;
  const Opponent slow{Level::hard, full_strength, std::chrono::hours(1)};
  GameController table(Session(Game(), People::dark, slow), {}, loop.post());
  table.settle();
  table.set_level(Level::easy);
  loop.run_until(table, [&] { return table.session.phase() == Phase::person_to_move; });
  EXPECT_EQ(table.session.timeline().length(), 1U);
}

TEST(CoachThread, AnalysisGivesTheExactResultOfASmallEndingSlow) {
  Loop loop;
  GameController table(Session(game_at("W:WK3,24,K26:B6")), {.panel = Panel::analysis},
                       loop.post());
  const std::optional<Analysis>& analysis = table.coach.analysis();
  loop.run_until(table, [&] { return analysis && analysis->search; });
  EXPECT_THAT(verdict_in_words(analysis.value_or(Analysis{})),
              HasSubstr("Light wins in 4 moves. The endgame tables make this exact"));
}

TEST(CoachThread, AReviewCanBeStoppedAndFindsTheMoveThatGaveAPieceAway) {
  Loop loop;
  const Game game = played(game_at("W:W22,29-32:B1-4,14"), {"22-17", "14x21"});
  GameController table(Session(game, People::both), {}, loop.post());
  table.review_game();
  table.coach.cancel_review();
  EXPECT_FALSE(table.coach.is_reviewing());
  table.review_game();
  loop.run_until(table, [&] { return !table.coach.is_reviewing(); });
  const std::vector<TurningPoint> points =
      table.coach.review().value_or(Review{game}).turning_points();
  ASSERT_EQ(points.size(), 1U);
  EXPECT_EQ(points[0].index, 0U);
  table.go_to(0);
  EXPECT_EQ(marks_on(table).advice, points[0].better);
  table.session.start(Game());
  table.settle();
  EXPECT_FALSE(table.coach.review().has_value());
}

}  // namespace
}  // namespace damas::play
