#include "search/transposition_table.hpp"

#include <gtest/gtest.h>

#include <set>

#include "damas/game.hpp"

namespace damas::ai_test {
namespace {

constexpr std::size_t one_bucket = 32;

TEST(Hash, TellsApartPositionsThatDifferByOnePiece) {
  const Game game;
  const Boards start = boards_of(game.position());
  for (const Square square : all_squares) {
    const Bitboard bit = bit_of(square);
    const Boards without{start.own & ~bit, start.enemy & ~bit, 0};
    std::set<std::uint64_t> hashes;
    for (const std::uint32_t context : {0U, 1U}) {
      hashes.insert(hash_of(without, context));
      for (const Bitboard king : {Bitboard{0}, bit}) {
        hashes.insert(hash_of({without.own | bit, without.enemy, king}, context));
        hashes.insert(hash_of({without.own, without.enemy | bit, king}, context));
      }
    }
    EXPECT_EQ(hashes.size(), 10U) << square.number();
  }
}

TEST(TranspositionTable, GivesBackWhatWasStoredAndNothingElse) {
  TranspositionTable table(one_bucket);
  table.store(1, {-29990, TranspositionTable::max_depth, Bound::upper, 62});
  const TranspositionTable::Entry entry = table.find(1, 2);
  EXPECT_EQ(entry.score, -29990);
  EXPECT_EQ(entry.depth, TranspositionTable::max_depth);
  EXPECT_EQ(entry.bound, Bound::upper);
  EXPECT_EQ(entry.move, 62U);
  EXPECT_EQ(table.find(2, 2).bound, Bound::none);
}

TEST(TranspositionTable, AMoveThatDoesNotFitIsForgottenNotChanged) {
  TranspositionTable table(one_bucket);
  table.store(1, {0, 1, Bound::lower, 70});
  EXPECT_EQ(table.find(1, 1).move, TranspositionTable::no_move);
}

TEST(TranspositionTable, ASearchOfOnePlyPushesOutNoDeeperOneAndStillGuidesTheNext) {
  TranspositionTable table(one_bucket);
  for (const std::uint64_t hash : {1U, 2U, 3U, 4U}) {
    table.store(hash, {0, 2, Bound::exact});
  }
  table.store(5, {0, 1, Bound::lower, 7});
  EXPECT_EQ(table.find(1, 2).depth, 2);
  EXPECT_EQ(table.find(5, 1).move, 7U);
  EXPECT_EQ(table.find(5, 2).move, 7U);
  EXPECT_EQ(table.find(6, 1).bound, Bound::none);
}

TEST(TranspositionTable, TheShallowestEntryGivesWayUnlessAnotherIsOld) {
  TranspositionTable table(one_bucket);
  table.store(1, {0, 30, Bound::exact});
  table.age();
  for (const int depth : {5, 3, 7, 8, 9}) {
    table.store(static_cast<std::uint64_t>(depth), {0, depth, Bound::exact});
  }
  EXPECT_EQ(table.find(1, 2).bound, Bound::none);
  EXPECT_EQ(table.find(3, 2).bound, Bound::none);
  EXPECT_EQ(table.find(5, 2).depth, 5);
}

}  // namespace
}  // namespace damas::ai_test
