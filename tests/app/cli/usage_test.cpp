#include <gmock/gmock.h>

#include "program.hpp"

namespace damas::cli_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Usage, HelpListsTheSubcommandsAndTheirOptions) {
  const Finished top = run_cli({"--help"});
  EXPECT_EQ(top.status, 0);
  EXPECT_THAT(top.out, AllOf(HasSubstr("moves"), HasSubstr("perft")));

  const Finished perft = run_cli({"perft", "--help"});
  EXPECT_EQ(perft.status, 0);
  EXPECT_THAT(perft.out, AllOf(HasSubstr("--depth N"), HasSubstr("--fen F")));
}

TEST(Usage, VersionIsOneLine) {
  const Finished run = run_cli({"--version"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, testing::MatchesRegex("damas-cli [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Usage, AMistakeIsNamedAndGivesStatusTwo) {
  const std::vector<std::pair<Arguments, std::string>> mistakes = {
      {{}, "a subcommand is required"},
      {{"dance"}, "dance"},
      {{"moves", "--colour"}, "--colour"},
      {{"moves", "--rules"}, "--rules"},
      {{"moves", "--rules", "frisian"}, "--rules: 'frisian' is not a rule set"},
      {{"moves", "--fen", "W:W33:B1"}, "33"},
      {{"moves", "--fen", ""}, "--fen"},
      {{"perft"}, "--depth is required"},
      {{"perft", "--depth", "-1"}, "--depth: '-1' is not a whole number"},
      {{"perft", "--depth", "3x"}, "--depth: '3x' is not a whole number"},
      {{"perft", "--depth", "18446744073709551617"}, "is not a whole number"},
  };
  for (const auto& [arguments, cause] : mistakes) {
    const Finished run = run_cli(arguments);
    EXPECT_EQ(run.status, 2) << cause;
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

TEST(Usage, OutputThatCannotBeWrittenIsAnError) {
  for (const char* argument : {"moves", "--help", "--version"}) {
    const Finished run = Program({argument}, {.out = "/dev/full"}).finish();
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("cannot write to standard output: No space left"));
  }
}

TEST(MovesCommand, DefaultsToTheStartUnderTheHouseRule) {
  EXPECT_THAT(run_cli({"moves"}).lines(),
              ElementsAre("21-17", "22-17", "22-18", "23-18", "23-19", "24-19", "24-20"));
}

TEST(MovesCommand, FollowsTheRuleSetAndPrintsWholeRoutes) {
  EXPECT_EQ(run_cli({"moves", "--fen", "W:WK11:B6,7"}).out, "11x2x9\n11-8\n11-15\n11-16\n");
  EXPECT_EQ(run_cli({"moves", "--fen", "W:WK11:B6,7", "--rules", "english"}).out, "11x2x9\n");
}

TEST(MovesCommand, ReadsAndWritesTheRuleSetsOwnSquares) {
  EXPECT_EQ(run_cli({"moves", "--rules", "russian", "--fen", "W:Wc3:Bd4,f6"}).out, "c3xe5xg7\n");
  EXPECT_EQ(run_cli({"moves", "--rules", "spanish", "--fen", "W:W1:B32"}).out, "1-5\n");
  EXPECT_EQ(run_cli({"moves", "--rules", "italian", "--fen", "W:W32:B1"}).out, "32-28\n");
  EXPECT_EQ(
      run_cli({"perft", "--rules", "brazilian", "--fen", "W:Wa1:Bh8", "--depth", "2", "--divide"})
          .out,
      "a1-b2 1\n1\n");
}

TEST(MovesCommand, ASideThatHasLostHasNoLines) {
  const Finished run = run_cli({"moves", "--fen", "W:W:B1"});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out, "");
}

}  // namespace
}  // namespace damas::cli_test
