#include <gmock/gmock.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <filesystem>
#include <fstream>

#include "cli/match/match_score.hpp"
#include "damas/pdn.hpp"
#include "program.hpp"

namespace damas::cli_test {
namespace {

using testing::HasSubstr;

const std::string own_engine = "hub:'" DAMAS_CLI "' hub";

/// A Hub engine that does `action` when it is asked for a move.
std::string engine_that(const std::string& action) {
  return "hub,time=1:while read c rest; do case $c in hub) echo wait;; init) echo ready;; "
         "ping) echo pong;; go) " +
         action + ";; esac; done";
}

TEST(MatchScore, EloFollowsTheLogisticCurve) {
  EXPECT_DOUBLE_EQ(cli::elo_of_share(0.5), 0);
  EXPECT_NEAR(cli::elo_of_share(10.0 / 11), 400, 1e-9);
  EXPECT_EQ(cli::elo_of_share(0), -INFINITY);
}

TEST(MatchScore, TheIntervalIsTakenOverPairs) {
  cli::MatchScore cancelling;
  cli::MatchScore agreeing;
  for (int i = 0; i < 200; ++i) {
    cancelling.add_pair(2, 0);
    agreeing.add_pair(i % 2 * 2, i % 2 * 2);
  }
  ASSERT_EQ(cancelling.wins(), agreeing.wins());
  EXPECT_NEAR(agreeing.share_interval().high, 0.5 + 1.96 * 0.5 / std::sqrt(200), 1e-3);
  EXPECT_LT(cancelling.share_interval().high, 0.51);
  EXPECT_GT(cancelling.share_interval().high, 0.5);
}

TEST(MatchCommand, ASeedGivesTheSameResultOnAnyNumberOfThreads) {
  const auto result = [](const char* parallel) {
    std::vector<std::string> lines =
        run_cli({"match", "medium", "hard,strength=1", "--games", "8", "--parallel", parallel})
            .lines();
    lines.resize(5);  // The rest are times.
    return lines;
  };
  EXPECT_THAT(result("1")[1], HasSubstr("games: 8,"));
  EXPECT_EQ(result("1"), result("3"));
}

TEST(MatchCommand, PlaysEachOpeningWithBothColoursAndWritesIt) {
  const std::string path = testing::TempDir() + "match-" + std::to_string(getpid()) + ".pdn";
  const Finished run = run_cli({"match", own_engine, "easy", "--games", "4", "--depth", "4",
                                "--rules", "english", "--pdn", path});
  EXPECT_THAT(run.out, HasSubstr("games: 4, wins 4, draws 0, losses 0"));
  std::ifstream file(path);
  PdnReader reader(file);
  std::vector<Position> openings;
  while (const std::optional<PdnGame> record = reader.next()) {
    const bool light = openings.size() % 2 == 0;
    EXPECT_EQ(tag_value(*record, light ? "White" : "Black"), own_engine);
    EXPECT_EQ(record->result, light ? PdnResult::light_wins : PdnResult::dark_wins);
    const Game game = to_game(*record);
    EXPECT_TRUE(game.outcome());
    openings.push_back(game.positions()[6]);
  }
  std::filesystem::remove(path);
  ASSERT_EQ(openings.size(), 4U);
  EXPECT_EQ(openings[0], openings[1]);
  EXPECT_NE(openings[1], openings[2]);
}

TEST(MatchCommand, AdjudicatesOnAHubEnginesScoresAndSaysSo) {
  const std::string path = testing::TempDir() + "judged-" + std::to_string(getpid()) + ".pdn";
  const Finished run = run_cli({"match", own_engine, "hard,depth=1", "--games", "2", "--depth",
                                "12", "--rules", "english", "--adjudicate", "--pdn", path});
  EXPECT_THAT(run.out, HasSubstr("games: 2, wins 2,"));
  std::ifstream file(path);
  const std::optional<PdnGame> record = PdnReader(file).next();
  std::filesystem::remove(path);
  ASSERT_TRUE(record);
  EXPECT_EQ(tag_value(*record, "Termination"), "adjudication");
  // With this many left, it was not the tables that ended it.
  const Position last = to_game(*record).position();
  EXPECT_GT(last.piece_count(Side::light) + last.piece_count(Side::dark), 4);
}

TEST(MatchCommand, AFaultyEngineForfeitsTheGameAndNotTheMatch) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {engine_that("exit 1"), "ended without an answer"},
      {engine_that("echo done move=1-32"), "'1-32' is not a legal move"},
      {engine_that("echo done"), "done needs move="},
      {engine_that("echo error message=tired"), "said 'error message=tired'"},
      {"hub:exit 0", "ended without an answer"},
  };
  for (const auto& [engine, cause] : faults) {
    const Finished run = run_cli({"match", "easy", engine, "--games", "2"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, HasSubstr("games: 2, wins 2,"));
    EXPECT_THAT(run.out, HasSubstr("forfeits 2"));
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST(MatchCommand, SilenceAndEndlessChatterBothForfeit) {
  for (const char* action : {"sleep 600", "yes info"}) {
    const Finished run =
        run_cli({"match", "easy", engine_that(action), "--games", "2", "--grace", "100"});
    EXPECT_THAT(run.out, HasSubstr("games: 2, wins 2,"));
    EXPECT_THAT(run.err, HasSubstr("did not answer in time"));
  }
}

TEST(MatchCommand, ASequentialTestEndsAsSoonAsItIsClear) {
  const Finished stronger =
      run_cli({"match", "medium", "easy", "--games", "1000", "--sprt", "0,100"});
  EXPECT_THAT(stronger.last_line(), HasSubstr("sprt: 100 accepted"));
  EXPECT_THAT(stronger.out, testing::Not(HasSubstr("games: 1000")));
  EXPECT_THAT(run_cli({"match", "easy", "medium", "--sprt", "0,100"}).last_line(),
              HasSubstr("sprt: 0 accepted"));
}

TEST(MatchCommand, CtrlCStopsAGameInProgress) {
  const Finished run =
      run_cli({"match", engine_that("kill -INT $PPID"), "easy", "--grace", "600000"});
  EXPECT_EQ(run.status, 128 + SIGINT);
  EXPECT_THAT(run.err, testing::Not(HasSubstr("forfeits")));
}

TEST(MatchCommand, NamesWhatItRefuses) {
  expect_refusals({
      {{"match", "easy", "expert"}, "'expert' is not a player"},
      {{"match", "easy", "hub:"}, "'hub:' is not a player"},
      {{"match", "easy", "hard,speed=3"}, "'speed=3' is not a setting"},
      {{"match", "easy", "hard,depth=x"}, "'x' is not a whole number"},
      {{"match", "easy", "easy", "--games", "3"}, "must be even"},
      {{"match", "easy", "easy", "--sprt", "5,0"}, "two rising Elo differences"},
      {{"match", "easy", "easy", "--pdn", "/dev/full"}, "No space left"},
  });
}

}  // namespace
}  // namespace damas::cli_test
