#include "rules/movegen.hpp"
#include "support.hpp"

namespace damas::test {
namespace {

int chains_of_king(Square start, Bitboard enemies) {
  int chains = 0;
  for_each_chain<rule_book::english.moves, Side::light>({bit_of(start), enemies, bit_of(start)},
                                                        [&chains](Boards, NoTrail) { ++chains; });
  return chains;
}

// A short king's jumps keep to eight squares and pass over nine others. Any piece on the eight
// only prunes its routes, so every choice among the nine is every case that matters.
TEST(MoveBound, NoChoiceOfEnemiesGivesAShortKingMoreChains) {
  int most = 0;
  for (const Square start : all_squares) {
    const Bitboard jumpable = squares_where([start](Square square) {
      return (square.row() + start.row()) % 2 != 0 && square.row() > 1 && square.row() < 8 &&
             square.column() > 1 && square.column() < 8;
    });
    for (Bitboard enemies = jumpable; enemies != 0; enemies = (enemies - 1) & jumpable) {
      most = std::max(most, chains_of_king(start, enemies));
    }
  }
  EXPECT_EQ(most, max_short_chains_per_piece);
}

}  // namespace
}  // namespace damas::test
