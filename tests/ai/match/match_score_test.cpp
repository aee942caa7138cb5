#include "match/match_score.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace damas::match {
namespace {

TEST(MatchScore, EloFollowsTheLogisticCurve) {
  EXPECT_DOUBLE_EQ(elo_of_share(0.5), 0);
  EXPECT_NEAR(elo_of_share(10.0 / 11), 400, 1e-9);
  EXPECT_EQ(elo_of_share(0), -INFINITY);
}

TEST(MatchScore, TheIntervalIsTakenOverPairs) {
  MatchScore cancelling;
  MatchScore agreeing;
  for (int i = 0; i < 200; ++i) {
    cancelling.add_pair(2, 0);
    agreeing.add_pair(i % 2 * 2, i % 2 * 2);
  }
  ASSERT_EQ(cancelling.wins(), agreeing.wins());
  EXPECT_NEAR(agreeing.share_interval().high, 0.5 + 1.96 * 0.5 / std::sqrt(200), 1e-3);
  EXPECT_LT(cancelling.share_interval().high, 0.51);
  EXPECT_GT(cancelling.share_interval().high, 0.5);
}

}  // namespace
}  // namespace damas::match
