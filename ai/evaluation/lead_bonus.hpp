#pragma once

// The network learns from hasty games, which often fail to win an ending with a piece more, and in
// which all large leads end alike. Left to it, the side ahead would neither trade nor close in.

#include <algorithm>

#include "damas/position.hpp"
#include "evaluation/material.hpp"

namespace damas {

/// Grows with each step that a hunter takes towards the nearest prey.
constexpr int pursuit(Bitboard hunters, Bitboard prey) {
  constexpr int reach = 6;
  constexpr int per_step = 3;
  int closeness = 0;
  prey |= neighbours(prey);
  for (int distance = 2; distance <= reach; ++distance) {
    prey |= neighbours(prey);
    closeness += count_squares(hunters & prey);
  }
  return per_step * closeness;
}

/// Where an exchange can be declined, three kings last forty moves against four in most quiet
/// positions. Larger endings with one piece more are not solved, and are taken to be alike.
constexpr bool may_hold_out(Boards boards, int lead, const MoveRules& rules) {
  return !rules.capture_is_compulsory && lead == 1 && (boards.enemy & ~boards.kings) == 0 &&
         count_squares(boards.enemy) >= 3;
}

/// For the side that owns more of `boards`, and to which the network gives `score`.
constexpr int leaders_bonus(Boards boards, int lead, int score, const MoveRules& rules) {
  constexpr int per_piece_gone = 3;
  constexpr int most_pieces_in_a_chase = 10;
  // While men remain, a lead that the network thinks little of may be the other side's sacrifice.
  constexpr int least_score = 50;
  constexpr int full_trust = 64;
  const Bitboard all = boards.own | boards.enemy;
  // A flying king cannot be cornered, so it often holds out against more kings.
  const bool can_chase = !rules.kings_fly;
  const int trust = can_chase && boards.kings == all
                        ? full_trust
                        : std::clamp(score - least_score, 0, full_trust);
  const int pieces = count_squares(all);
  int bonus = per_piece_gone * lead * (2 * Position::max_pieces_per_side - pieces);
  if (can_chase && pieces <= most_pieces_in_a_chase) {
    bonus += pursuit(boards.own & boards.kings, boards.enemy);
  }
  bonus = bonus * trust / full_trust;
  // What is left still leads the kings on, but promises no win.
  constexpr int shrinkage = 6;
  return may_hold_out(boards, lead, rules) ? (score + bonus) / shrinkage - score : bonus;
}

/// What to add to the network's `score` for the side to move.
constexpr int lead_bonus(Boards boards, int score, const MoveRules& rules) {
  const int lead = piece_lead(boards);
  if (lead == 0) {
    return 0;
  }
  return lead > 0 ? leaders_bonus(boards, lead, score, rules)
                  : -leaders_bonus(swapped(boards), -lead, -score, rules);
}

}  // namespace damas
