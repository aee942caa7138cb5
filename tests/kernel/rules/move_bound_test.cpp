#include "rules/movegen.hpp"
#include "support.hpp"

namespace damas::test {
namespace {

int chains_of_king(Square start, Bitboard enemies) {
  int chains = 0;
  for_each_capture<Side::light>({bit_of(start), enemies, bit_of(start)},
                                [&chains](Boards, NoTrail) { ++chains; });
  return chains;
}

TEST(MoveBound, TheConstantIsWhatTheProofGives) {
  EXPECT_EQ(most_chains_of_one_piece(), max_chains_per_piece);
}

// The proof says that taking enemies away never adds a chain. This tries every case.
TEST(MoveBound, NoChoiceOfEnemiesGivesAKingMoreChains) {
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
  EXPECT_EQ(most, max_chains_per_piece);
}

}  // namespace
}  // namespace damas::test
