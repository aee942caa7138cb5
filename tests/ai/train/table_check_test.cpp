#include "train/table_check.hpp"

#include <gtest/gtest.h>

#include "rules/rule_book.hpp"

namespace damas::train {
namespace {

TEST(SlowTableCheck, EachScoreFollowsFromThoseOfItsMovesUnderEachKindOfRules) {
  const Material material{{1, 2}, {1, 1}};
  for (const Rules rules : {Rules::damas, Rules::italian, Rules::russian}) {
    LargeEndgames endgames(rules);
    ASSERT_TRUE(endgames.solve(material));
    const TableReport report = check_table(endgames, material, 11);
    EXPECT_GT(report.checked, 1'000'000U);
    EXPECT_EQ(report.wrong, 0U) << to_string(rules);
  }
}

}  // namespace
}  // namespace damas::train
