#include "game/animation.hpp"
#include "game/board_marks.hpp"
#include "playing.hpp"
#include "words/move_words.hpp"

namespace damas::play {
namespace {

TEST(Picking, APickThenADestinationMakesTheMove) {
  Session session;
  pick(session, {22});
  EXPECT_THAT(session.choice().destinations(), ElementsAre(Square(17), Square(18)));
  pick(session, {18});
  EXPECT_EQ(to_string(session.game().moves().back()), "22-18");
  EXPECT_EQ(session.phase(), Phase::computer_to_move);
}

TEST(Picking, AnotherOwnPieceChangesTheChoiceAndEscapeDropsIt) {
  Session session;
  pick(session, {22, 24});
  EXPECT_EQ(session.choice().piece(), Square(24));
  session.drop_choice();
  EXPECT_EQ(session.choice().piece(), std::nullopt);
}

TEST(Picking, ARefusedPickChangesNothingAndSaysWhy) {
  const auto refusal = [](std::initializer_list<int> squares) {
    Session session(game_at("W:W22,25,29:B1,11,18"));
    pick(session, squares);
    EXPECT_TRUE(session.notice_is_refusal());
    EXPECT_EQ(session.timeline().length(), 0U);
    EXPECT_EQ(session.take_announcements().back(), session.notice());
    return session.notice();
  };
  EXPECT_EQ(refusal({29}), "That piece is blocked.");
  EXPECT_THAT(refusal({1}), HasSubstr("Pick a light one"));
  EXPECT_THAT(refusal({16}), HasSubstr("That square is empty"));
  EXPECT_THAT(refusal({25, 30}), HasSubstr("It can go to: row 3, column 1."));
  EXPECT_THAT(refusal({22, 8}), HasSubstr("one jump at a time"));
}

TEST(Picking, ACompulsoryCaptureNamesThePiecesThatCanMakeIt) {
  Session session(game_at("W:W22,23,32:B18", Rules::english));
  pick(session, {32});
  EXPECT_EQ(
      session.notice(),
      "A capture is compulsory here. These pieces can make it: row 3, column 3; row 3, column 5.");
  EXPECT_THAT(session.pointed_out(), ElementsAre(Square(22), Square(23)));
  pick(session, {22, 17});
  EXPECT_THAT(session.notice(), HasSubstr("compulsory"));
}

TEST(Picking, AChainNeitherStopsNorPassesToAnotherPiece) {
  Session session(game_at("W:W22,31:B1,11,18"));
  pick(session, {22, 15, 31, 15, 10});
  EXPECT_EQ(session.choice().piece(), Square(15));
  EXPECT_THAT(session.notice(), HasSubstr("The chain must go on"));
  EXPECT_EQ(to_fen(session.choice().shown()), "W:W15,31:B1,11");
  pick(session, {8});
  EXPECT_EQ(fen_of(session), "B:W8,31:B1");
}

TEST(Picking, EscapeTakesAnUnfinishedChainBack) {
  Session session(game_at("W:W22,31:B11,18"));
  pick(session, {22, 15});
  session.drop_choice();
  EXPECT_EQ(to_fen(session.choice().shown()), "W:W22,31:B11,18");
}

TEST(Picking, AKingMayCircleBackToItsOwnSquare) {
  Session session(game_at("W:WK22:B4,9,10,17,18"));
  pick(session, {22, 15, 6, 13, 22});
  EXPECT_EQ(fen_of(session), "B:WK22:B4");
  EXPECT_EQ(session.take_hops().size(), 4U);
}

TEST(LastMove, TheComputersMoveStaysMarkedUntilItsNext) {
  Session session(game_at("W:W18,26,32:B1,14"));
  EXPECT_EQ(last_move_in_words(session), "The computer has not moved yet.");
  pick(session, {32, 28});
  EXPECT_EQ(last_move_in_words(session), "The computer has not moved yet.");
  reply(session, "14x23x30");
  const std::string words =
      "The computer moved from row 5, column 3 to row 1, column 3. The move captured 2 pieces: row "
      "4, column 4; row 2, column 4. The man was crowned and is now a king.";
  EXPECT_EQ(last_move_in_words(session), words);
  pick(session, {28, 24});
  EXPECT_EQ(last_move_in_words(session), words);
}

TEST(SquareNames, GiveTheRowTheColumnThePieceAndTheMarks) {
  GameController table(Session(game_at("W:W21:BK1,17")), {.mark_threats = true}, {});
  table.pick(Square(21));
  const auto name = [&table](int square) {
    return square_name(table, marks_on(table), Square(square));
  };
  EXPECT_EQ(name(21), "Row 3, column 1, light man, chosen");
  EXPECT_EQ(name(1), "Row 8, column 2, dark king");
  EXPECT_EQ(name(14), "Row 5, column 3, empty, can move here");
}

TEST(Threats, AreThePiecesThatTheOpponentCouldCapture) {
  EXPECT_THAT(threatened(parse_fen("W:W18,26,28:B14"), Side::light, Rules::damas),
              ElementsAre(Square(18), Square(26)));
}

TEST(Arrows, MoveOneRowOrOneDarkSquareAndTheOppositeArrowLeadsBack) {
  for (const BoardOrder order : {BoardOrder{false}, BoardOrder{true}}) {
    for (const Square square : all_squares) {
      const int x = order.x_of_column(square.column());
      const int y = order.y_of_row(square.row());
      const Square down = order.neighbour(square, Arrow::down);
      const Square right = order.neighbour(square, Arrow::right);
      EXPECT_EQ(order.y_of_row(down.row()), std::min(y + 1, 7));
      EXPECT_EQ(order.x_of_column(right.column()), x < 6 ? x + 2 : x);
      EXPECT_TRUE(down == square || order.neighbour(down, Arrow::up) == square);
      EXPECT_TRUE(right == square || order.neighbour(right, Arrow::left) == square);
    }
  }
}

TEST(NextOption, GoesRoundThePiecesThatCanMoveAndThenTheDestinations) {
  Session session;
  const BoardOrder order;
  EXPECT_EQ(order.next_option(session.choice(), Square(24), false), Square(21));
  EXPECT_EQ(order.next_option(session.choice(), Square(23), true), Square(22));
  pick(session, {22});
  EXPECT_EQ(order.next_option(session.choice(), Square(22), false), Square(17));
}

TEST(Animation, ShowsEachHopInTurnAndThenStops) {
  const Game game = game_at("W:W22:B11,18");
  const Animation::Time start;
  Animation animation;
  animation.add(hops_of(game.position(), move_named(game, "22x15x8")), start);
  const auto shown = [&](int half_hops) {
    const auto frame = animation.frame_at(start + Animation::hop_time * half_hops / 2);
    return frame ? to_fen(frame->hop.before) + " " + std::to_string(frame->progress) : "";
  };
  EXPECT_EQ(shown(1), "W:W22:B11,18 0.500000");
  EXPECT_EQ(shown(2), "W:W15:B11 0.000000");
  EXPECT_EQ(shown(4), "");
}

}  // namespace
}  // namespace damas::play
