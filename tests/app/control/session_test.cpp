#include "playing.hpp"
#include "words/status_words.hpp"

namespace damas::play {
namespace {

/// Both kings go out and back, which repeats the position. Light starts on 29, Dark on 4.
void shuffle_kings(Session& session) {
  pick(session, {29, 25});
  reply(session, "4-8");
  pick(session, {25, 29});
  reply(session, "8-4");
}

Session at_third_repetition(Rules rules) {
  Session session(game_at("W:WK29,32:BK4,1", rules));
  shuffle_kings(session);
  shuffle_kings(session);
  return session;
}

Session after_two_moves_each() {
  Session session;
  pick(session, {22, 18});
  reply(session, "9-13");
  pick(session, {25, 22});
  reply(session, "12-16");
  return session;
}

TEST(Turns, TheComputerOpensUnderTheEnglishRules) {
  Session session{Game(Rules::english)};
  EXPECT_EQ(session.phase(), Phase::computer_to_move);
  pick(session, {9});
  EXPECT_THAT(session.notice(), HasSubstr("the computer is thinking"));
  reply(session, "9-13");
  EXPECT_FALSE(session.under_way());
}

TEST(Turns, AMoveFromBeforeAnyChangeNeverLands) {
  const std::vector<std::function<void(Session&)>> changes{
      [](Session& session) { session.start(session.game()); },
      [](Session& session) { session.set_opponent({Level::easy}); },
      [](Session& session) {
        session.undo();
        pick(session, {21, 17});
      }};
  for (const auto& change : changes) {
    Session session;
    pick(session, {22, 18});
    const std::uint64_t ticket = session.ticket();
    change(session);
    session.computer_moved(ticket, move_named(session.game(), "12-16"));
    EXPECT_EQ(session.timeline().length(), 1U);
  }
}

TEST(Endings, BlockingWins) {
  Session session(game_at("W:W29,30:B21"));
  pick(session, {29, 25});
  EXPECT_EQ(session.result(), (Result{Side::light, Ending::blocked}));
  EXPECT_EQ(session.take_announcements().back(), "You win. Dark is blocked and cannot move.");
}

TEST(Endings, ResigningLosesEvenOnTheComputersTurnAndCanBeUndone) {
  Session session;
  pick(session, {22, 18});
  session.resign();
  EXPECT_EQ(status_in_full(session), "The computer wins. Light resigned.");
  session.undo();
  EXPECT_EQ(session.final_result(), std::nullopt);
}

TEST(Draws, TheEnglishRulesEndTheGame) {
  EXPECT_EQ(at_third_repetition(Rules::english).result(), (Result{{}, Ending::repetition}));
}

TEST(Draws, TheHouseRulesOfferOne) {
  Session session = at_third_repetition(Rules::damas);
  EXPECT_EQ(session.draw_on_offer(), Ending::repetition);
  EXPECT_THAT(session.take_announcements().back(), HasSubstr("A draw is on offer"));
  session.claim_draw();
  EXPECT_EQ(session.result(), (Result{{}, Ending::repetition}));
}

TEST(Draws, ADeclinedOneCanBeClaimedButIsOfferedAgainOnlyAfterAMansMove) {
  Session session = at_third_repetition(Rules::damas);
  session.decline_draw();
  shuffle_kings(session);
  EXPECT_EQ(session.draw_on_offer(), std::nullopt);
  EXPECT_EQ(session.draw_to_claim(), Ending::repetition);
  pick(session, {32, 28});
  reply(session, "1-5");
  EXPECT_EQ(session.draw_to_claim(), std::nullopt);
  shuffle_kings(session);
  shuffle_kings(session);
  EXPECT_EQ(session.draw_on_offer(), Ending::repetition);
}

TEST(Draws, MovingDeclinesTheOffer) {
  Session session = at_third_repetition(Rules::damas);
  pick(session, {29, 25});
  EXPECT_EQ(session.phase(), Phase::computer_to_move);
}

TEST(Draws, TheComputerWaitsForTheAnswer) {
  Session session = at_third_repetition(Rules::damas);
  session.set_people(People::dark);
  EXPECT_EQ(session.phase(), Phase::paused);
  session.decline_draw();
  EXPECT_EQ(session.phase(), Phase::computer_to_move);
}

TEST(TakingBack, UndoAndRedoGoBetweenThePersonsTurns) {
  Session session = after_two_moves_each();
  session.undo();
  EXPECT_EQ(session.timeline().ply(), 2U);
  session.undo();
  EXPECT_FALSE(session.can_undo());
  session.redo();
  EXPECT_EQ(session.timeline().ply(), 2U);
  pick(session, {24, 20});
  EXPECT_FALSE(session.can_redo());
  EXPECT_EQ(session.timeline().length(), 3U);
}

TEST(TakingBack, WorksAfterTheGameHasEnded) {
  Session session(game_at("W:W29,30:B21"));
  pick(session, {29, 25});
  session.undo();
  EXPECT_EQ(session.phase(), Phase::person_to_move);
}

TEST(TakingBack, TwoPeopleGoBackOneMoveAtATime) {
  Session session(played(Game(), {"22-18", "9-13"}), People::both);
  session.undo();
  EXPECT_EQ(session.timeline().ply(), 1U);
}

TEST(Jumping, TheComputerWaitsAtAnEarlierPositionUntilAskedToPlayOn) {
  Session session = after_two_moves_each();
  session.go_to(1);
  EXPECT_EQ(session.phase(), Phase::paused);
  session.play_on();
  EXPECT_EQ(session.phase(), Phase::computer_to_move);
  EXPECT_EQ(session.timeline().length(), 1U);
}

TEST(Studying, ThePersonTakesTheSideThatTheyMove) {
  Session session;
  session.study(played(Game(Rules::english), {"11-15", "23-19"}));
  EXPECT_EQ(session.phase(), Phase::person_to_move);
  pick(session, {9, 13});
  EXPECT_EQ(session.people(), People::dark);
  EXPECT_EQ(session.phase(), Phase::computer_to_move);
}

TEST(Asking, ANewGameOrNewRulesAskOnlyIfAGameIsUnderWay) {
  GameController table(Session(), {}, {});
  table.set_rules(Rules::english);
  table.set_rules(Rules::damas);
  EXPECT_EQ(question_on(table), "");
  pick(table.session, {22, 18});
  table.set_level(Level::hard);
  table.set_rules(Rules::english);
  EXPECT_THAT(question_on(table), HasSubstr("will be lost"));
  table.answer(1);
  EXPECT_EQ(table.session.timeline().length(), 1U);
  table.new_game();
  table.answer(0);
  EXPECT_EQ(fen_of(table.session), to_fen(start_position(Rules::damas)));
}

TEST(SettingUp, ImpossiblePositionsAreExplained) {
  GameController table(Session(), {}, {});
  table.begin_setup();
  table.pick(Square(17));
  EXPECT_EQ(table.session.notice(), "Light cannot have more than 12 pieces.");
  table.pick(Square(1));
  EXPECT_THAT(table.session.notice(), HasSubstr("it would be a king"));
  table.setup = play::Setup{parse_fen("W:W21:B")};
  table.finish_setup(false);
  EXPECT_EQ(table.session.notice(), "Each side needs at least one piece.");
  table.setup = play::Setup{parse_fen("B:W25,30:B21")};
  table.finish_setup(false);
  EXPECT_THAT(table.session.notice(), HasSubstr("blocked"));
  table.pick(Square(30));
  table.finish_setup(false);
  EXPECT_EQ(fen_of(table.session), "B:W25:B21");
}

}  // namespace
}  // namespace damas::play
