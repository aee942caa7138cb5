#include <gtest/gtest.h>

#include "damas/fen.hpp"
#include "hub/hub_level.hpp"

namespace damas::hub {
namespace {

TEST(HubText, ALineHasFlagsAndQuotedValues) {
  const HubLine line{"go", {{"think", ""}, {"a", "1"}, {"b", "x = y"}, {"c", ""}}};
  EXPECT_EQ(parse_hub_line("  go think a = 1\tb=\"x = y\" c=\"\"\r"), line);
  EXPECT_EQ(parse_hub_line(to_string(line)), line);
}

TEST(HubText, ACaptureNamesItsEndsThenItsVictimsInAnyOrder) {
  const Game game(Rules::damas, parse_fen("W:WK11:B6,7"));
  EXPECT_EQ(to_string(parse_hub_move("11x9x7x6", game)), "11x2x9");
  EXPECT_EQ(to_hub(parse_hub_move("11x9x6x7", game)), "11x9x6x7");
  for (const char* wrong : {"11x2x9", "11x9", "11", "", "11-", "11x9x6x7x7", "99999999999-1"}) {
    EXPECT_THROW(parse_hub_move(wrong, game), Error) << wrong;
  }
}

TEST(HubText, AClockIsSharedOutAndNeverSpent) {
  using namespace std::chrono_literals;
  const auto time = [](const char* text) {
    return parse_hub_level(parse_hub_line(text), {}).time;
  };
  EXPECT_EQ(time("level move-time=0.25"), 250ms);
  EXPECT_EQ(time("level moves=10 time=5"), 500ms);
  EXPECT_EQ(time("level time=25 inc=2"), 3s);
  EXPECT_EQ(time("level moves=1 time=1"), 800ms);
  // The increment comes before the move.
  EXPECT_EQ(time("level time=0 inc=1"), 800ms);
  EXPECT_EQ(time("level moves=1 time=1 inc=5"), 4800ms);
  EXPECT_EQ(time("level time=-0.5 inc=1"), 400ms);
  EXPECT_EQ(time("level time=-3"), 0s);
  EXPECT_GT(time("level move-time=1e300"), 24h);
}

TEST(HubScore, IsReadFromAnInfoLineIfItMakesSense) {
  EXPECT_EQ(score_in_info("info depth=3 score=-0.29 pv=\"22-17 11-15\""), -29);
  EXPECT_EQ(score_in_info("info score=+2"), 200);
  EXPECT_EQ(score_in_info("info score=1e300"), 100'000);
  for (const char* text :
       {"info depth=3", "info score=", "info score=1,5", "info score=nan", "info score=1 pv=\""}) {
    EXPECT_EQ(score_in_info(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace damas::hub
