#pragma once

#include <cstdint>

#include "rules/bitboard.hpp"
#include "rules/rule_book.hpp"

namespace damas {

/// How a chain stands under a `Precedence`: only those of the highest rank may be played. Each
/// criterion has a field of bits, and an earlier criterion has higher bits.
using Rank = std::uint32_t;

namespace rank_bits {
inline constexpr int pieces = 20;
inline constexpr int by_a_king = 16;
inline constexpr int kings = 12;
/// The bits from here down say which victims were kings, the first victim highest.
inline constexpr int first_victim = Position::max_pieces_per_side - 1;
}  // namespace rank_bits

/// The rank of a chain that is one hop longer. `kings` are those of both sides, before the move.
constexpr Rank rank_after_hop(Precedence precedence, Rank rank, Bitboard kings, Bitboard from,
                              Bitboard victim) {
  const bool takes_king = (kings & victim) != 0;
  const Rank earlier_victims = rank >> rank_bits::pieces;
  if (precedence.with_a_king && earlier_victims == 0 && (kings & from) != 0) {
    rank |= Rank{1} << rank_bits::by_a_king;
  }
  if (precedence.most_kings && takes_king) {
    rank += Rank{1} << rank_bits::kings;
  }
  if (precedence.earliest_king && takes_king) {
    rank |= Rank{1} << rank_bits::first_victim >> earlier_victims;
  }
  return precedence.most_pieces ? rank + (Rank{1} << rank_bits::pieces) : rank;
}

}  // namespace damas
