#include "train/table_check.hpp"

#include <gtest/gtest.h>

#include "../games.hpp"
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

TEST(SlowTableCheck, AllFivePieceTablesAddUpToTheReferenceTotals) {
  for (const Rules rules : ai_test::both_rules) {
    LargeEndgames endgames(rules);
    TableReport total;

    for (const Material start : {Material{{3, 0}, {2, 0}}, Material{{4, 0}, {1, 0}}}) {
      ASSERT_TRUE(endgames.solve(start));
      for (const Material material : reachable_from(start, 5, 5)) {
        total += check_table(endgames, material, 1000);
      }
    }
    using ai_test::Row;
    const std::vector<Row> rows = ai_test::rows_of("five-piece-totals.tsv", rules);
    EXPECT_EQ(rows.at(0), (Row{std::string(to_string(rules)), "5", std::to_string(total.wins),
                               std::to_string(total.draws), std::to_string(total.losses),
                               std::to_string(std::max(total.longest_win, total.longest_loss))}));
    EXPECT_EQ(total.wrong, 0U);
  }
}

}  // namespace
}  // namespace damas::train
